import {bisectLeft, bisectRight} from 'd3-array';

/** The indices within the domain, and one more on each side so that lines reach the edges. */
export function visibleRange(x: ArrayLike<number>, [low, high]: [number, number]): [number, number] {
  return [Math.max(0, bisectLeft(x, low) - 1), Math.min(x.length, bisectRight(x, high) + 1)];
}

/**
 * The points worth drawing: of those in each pixel column, the first, the last, the lowest, the highest and
 * one gap. Every peak survives.
 */
export function thin(y: ArrayLike<number>, [start, end]: [number, number], pixelOf: (i: number) => number): number[] {
  const kept: number[] = [];
  for (let first = start, next = start; first < end; first = next) {
    const column = Math.floor(pixelOf(first));
    let lowest = first;
    let highest = first;
    let gap = first;
    for (next = first + 1; next < end && Math.floor(pixelOf(next)) === column; next++) {
      if (Number.isNaN(y[next])) {
        gap = next;
        continue;
      }
      if (!(y[next] >= y[lowest])) lowest = next;
      if (!(y[next] <= y[highest])) highest = next;
    }
    kept.push(...new Set([first, lowest, highest, gap, next - 1].sort((a, b) => a - b)));
  }
  return kept;
}

/** Of the dots in each square of `cell` pixels, the first, so that a cloud keeps its shape and its outliers. */
export function thinCloud(
  [start, end]: [number, number],
  xOf: (i: number) => number,
  yOf: (i: number) => number,
  cell: number,
): number[] {
  const kept = new Map<number, number>();
  for (let i = end - 1; i >= start; i--) kept.set(Math.round(xOf(i) / cell) * 65536 + Math.round(yOf(i) / cell), i);
  return [...kept.values()];
}
