import {bisectRight} from 'd3-array';

/** Fewer searches than this may be absent from the rest of a bin by chance. */
const LEAST_LOST = 10;

/**
 * How much of its first and last bin a log covers: an export cut at 14:03 has seen a twentieth of that hour. The share
 * is that of the searches in the other bins, not of the clock, so that quiet nights and rounded times do not mislead.
 */
export function coverageOfEnds(time: Float64Array, edges: number[], first: number, last: number): [number, number] {
  const end = bisectRight(edges, last) - 1;
  const counts = new Float64Array(end + 1);
  let inner = 0;
  let afterFirst = 0;
  let beforeLast = 0;
  for (let row = 0; row < time.length; row++) {
    if (time[row] < edges[1] || time[row] >= edges[end]) continue;
    const bin = bisectRight(edges, time[row]) - 1;
    const phase = time[row] - edges[bin];
    counts[bin]++;
    inner++;
    if (phase >= first - edges[0]) afterFirst++;
    if (phase <= last - edges[end]) beforeLast++;
  }
  const shareOf = (seen: number, neighbour: number) => {
    // The search that marks the end is always seen, however short the stretch.
    const share = seen / inner + 1 / neighbour;
    return share < 0.95 && neighbour * (1 - share) >= LEAST_LOST ? share : 1;
  };
  return [shareOf(afterFirst, counts[1]), shareOf(beforeLast, counts[end - 1])];
}
