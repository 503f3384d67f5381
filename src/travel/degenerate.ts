import {midRange} from '../stats/vectors.ts';

/** Which entry of θ runs away along a direction of endless ascent, and what that says about the moves. */
export function explainUnbounded(direction: number[], names: string[]): {entry: number; warning: string} {
  const sizes = direction.map(Math.abs);
  const most = Math.max(...sizes);
  // A further factor that takes part is blamed first, since the paper's model may stand without it.
  const further = sizes.findLastIndex((size, j) => j >= 2 && size > most / 10);
  if (further >= 0) {
    const warning = `“${names[further]}” is left out: the moves always, or never, favour it, so its effect has no finite estimate.`;
    return {entry: further, warning};
  }
  const entry = sizes[1] > sizes[0] ? 1 : 0;
  const rises = direction[entry] > 0;
  const extreme = entry ? (rises ? 'most popular' : 'least popular') : rises ? 'nearest' : 'farthest';
  const cause =
    sizes[1 - entry] > most / 4
      ? 'Distance and popularity together predict the moves without fail, so θ has'
      : `Everyone goes to the ${extreme} POI, or all but so, and θ${entry + 1} has`;
  return {entry, warning: `${cause} no finite estimate. Only popularity can be ranked; more moves would settle it.`};
}

/** Why the moves say nothing of some entries of θ. `factors` starts with log popularity. */
export function explainFlat(flat: number[], names: string[], factors: Float64Array[]): string[] {
  if (factors[0].length === 2) return ['With two POIs every move is forced, so θ cannot be estimated.'];
  return flat.map(j => {
    if (j === 0) return 'From each origin every other POI is equally far, so θ1 cannot be estimated.';
    const constant = midRange(factors[j - 1]).half < 1e-12;
    if (j === 1) {
      return constant
        ? 'Every POI is equally popular, so θ2 cannot be estimated. The model uses distance alone.'
        : 'Popularity tells the possible next stops apart no further than distance does, so θ2 cannot be estimated.';
    }
    return `“${names[j]}” is left out: it is ${constant ? 'constant' : 'collinear with the factors before it'}.`;
  });
}
