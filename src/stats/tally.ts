import {bisectLeft} from 'd3-array';

/** Distinct values, ascending, and how often each occurs. */
export interface Tally {
  values: Float64Array;
  counts: Float64Array;
}

export function tally(sample: ArrayLike<number>, weights?: ArrayLike<number>): Tally {
  const sorted = new Float64Array(sample).sort();
  const counts = new Float64Array(sorted.length);
  let distinct = 0;
  for (let i = 0; i < sorted.length; i++) {
    if (!distinct || sorted[i] !== sorted[distinct - 1]) sorted[distinct++] = sorted[i];
    if (!weights) counts[distinct - 1]++;
  }
  if (weights) for (let i = 0; i < sample.length; i++) counts[bisectLeft(sorted, sample[i], 0, distinct)] += weights[i];
  return {values: sorted.subarray(0, distinct), counts: counts.subarray(0, distinct)};
}

/** How many are at least each value, and then a zero. */
export function atLeast(counts: Float64Array): Float64Array {
  const totals = new Float64Array(counts.length + 1);
  for (let i = counts.length - 1; i >= 0; i--) totals[i] = totals[i + 1] + counts[i];
  return totals;
}
