import type {Work} from '../work.ts';

export interface Minimum {
  at: number[];
  value: number;
}

/** Nelder–Mead within bounds, until the simplex's values agree to `tolerance`. */
export function* minimize(
  f: (point: number[]) => number,
  start: number[],
  bounds: (readonly [number, number])[],
  tolerance: number,
): Work<Minimum> {
  const evaluate = (point: number[]): Minimum => {
    const at = point.map((x, i) => Math.min(Math.max(x, bounds[i][0]), bounds[i][1]));
    const value = f(at);
    return {at, value: Number.isNaN(value) ? Infinity : value};
  };
  const origin = evaluate(start);
  const inward = (x: number, i: number) => (x + 1 > bounds[i][1] ? x - 1 : x + 1);
  let simplex = [origin, ...start.map((_, i) => evaluate(origin.at.with(i, inward(origin.at[i], i))))];
  const last = start.length;
  const rounds = 50 * last;
  for (let round = 0; ; round++) {
    simplex.sort((a, b) => a.value - b.value);
    const [best, worst] = [simplex[0], simplex[last]];
    if (round === rounds || !(worst.value - best.value > tolerance)) return best;
    const centre = start.map((_, i) => simplex.slice(0, last).reduce((sum, {at}) => sum + at[i], 0) / last);
    const along = (distance: number) => evaluate(centre.map((x, i) => x + distance * (x - worst.at[i])));
    const reflected = along(1);
    const other =
      reflected.value < best.value ? along(2) : reflected.value < simplex[last - 1].value ? reflected : along(-0.5);
    const next = other.value < reflected.value ? other : reflected;
    if (next.value < worst.value) simplex[last] = next;
    else simplex = simplex.map(({at}) => evaluate(at.map((x, i) => (x + best.at[i]) / 2)));
    yield round / rounds;
  }
}
