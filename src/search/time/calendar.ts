import {bisectRight} from 'd3-array';
import {A_MONDAY, HOUR, MONTH} from './units.ts';
import {toLocal, type Zone} from './zone.ts';

/** Numbers the bins of a wall clock, and gives the reading at which each starts. */
function scaleOf(width: number) {
  if (width < MONTH) {
    return {
      indexOf: (local: number) => Math.floor((local - A_MONDAY) / width),
      startOf: (index: number) => A_MONDAY + index * width,
    };
  }
  const months = Math.round(width / MONTH);
  return {
    indexOf(local: number) {
      const date = new Date(local);
      return Math.floor(((date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth()) / months);
    },
    startOf: (index: number) => Date.UTC(1970, index * months),
  };
}

/**
 * The instants at which bins start on the zone's clock, from the last at or before `from` to the first after `to`.
 * When the clocks go back, bins up to an hour wide repeat and wider ones grow, so a day is 23 to 25 hours long.
 */
export function calendarEdges(zone: Zone, width: number, from: number, to: number): number[] {
  const {indexOf, startOf} = scaleOf(width);
  // Starting early lets the walk itself find the first edge, even across a clock change.
  let time = from - 1.1 * width - 3 * HOUR;
  let index = indexOf(toLocal(zone, time));
  let segment = bisectRight(zone.changes, time);
  const edges: number[] = [];
  while (!(edges.at(-1)! > to)) {
    const change = zone.changes[segment] ?? Infinity;
    time = startOf(index + 1) - zone.offsets[segment];
    if (time < change) {
      index++;
      edges.push(time);
      continue;
    }
    const local = change + zone.offsets[++segment];
    const after = indexOf(local);
    if (after > index || (width <= HOUR && startOf(after) === local)) edges.push(change);
    if (after > index || width <= HOUR) index = after;
  }
  return edges.slice(bisectRight(edges, from) - 1);
}
