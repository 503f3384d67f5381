/** The times between consecutive rows, shortest first. */
export function gapsOf(time: Float64Array, rows: ArrayLike<number>): Float64Array {
  const gaps = new Float64Array(Math.max(0, rows.length - 1));
  for (let i = 0; i < gaps.length; i++) gaps[i] = time[rows[i + 1]] - time[rows[i]];
  return gaps.sort();
}

/** NaN for no values. */
export const medianOfSorted = (sorted: Float64Array) =>
  (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
