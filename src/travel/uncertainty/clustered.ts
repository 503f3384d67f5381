import type {Moves} from '../moves.ts';
import type {Sample} from '../sample.ts';

export interface Interval {
  /** The standard error. */
  se: number;
  lower: number;
  upper: number;
}

export const holdsZero = ({lower, upper}: Interval) => lower <= 0 && upper >= 0;

/**
 * The 95% interval of an estimate whose error is the sum of each move's influence, where one party's moves may all
 * err together. Null with fewer than three parties.
 */
export function clusteredInterval(
  estimate: number,
  {first}: Moves,
  sample: Sample,
  influence: (move: number) => number,
): Interval | null {
  let [parties, moves] = [0, 0];
  for (let party = 0; party < sample.length; party++) {
    const count = first[party + 1] - first[party];
    if (count > 0) parties += sample[party];
    moves += sample[party] * count;
  }
  if (parties < 3) return null;

  let [variance, fourth] = [0, 0];
  for (let party = 0; party < sample.length; party++) {
    if (sample[party] === 0) continue;
    let sum = 0;
    for (let move = first[party]; move < first[party + 1]; move++) sum += influence(move);
    // A busy party pulls the estimate toward itself, which hides its error; this is what leaving it out would show.
    const shift = sum / (1 - (first[party + 1] - first[party]) / moves);
    variance += sample[party] * shift ** 2;
    fourth += sample[party] * shift ** 4;
  }
  // Satterthwaite's degrees of freedom: few, where a few parties carry the variance.
  const freedom = Math.min(parties - 1, (3 * variance ** 2) / fourth || Infinity);
  const se = Math.sqrt((variance * (parties - 1)) / parties);
  const half = se * student975(freedom);
  return {se, lower: estimate - half, upper: estimate + half};
}

/** The 97.5% point of Student's t, by its series in 1 / freedom (Abramowitz and Stegun, 26.7.5). */
export const student975 = (freedom: number) =>
  [1.5895, 2.5558, 2.8225, 2.3723, 1.959964].reduce((sum, term) => sum / freedom + term, 0);
