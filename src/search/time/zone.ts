import {bisectRight} from 'd3-array';
import {MINUTE} from './units.ts';

/** A time zone over the span of the data, as plain data that can cross to the page. */
export interface Zone {
  name: string;
  /** False for wall-clock times, which have no offset to print. */
  zoned: boolean;
  /** The instants at which the clocks change. */
  changes: number[];
  /** The offset in milliseconds before each change, and after the last. */
  offsets: number[];
}

const offsetAt = ({changes, offsets}: Zone, time: number) => offsets[changes.length && bisectRight(changes, time)];

/** The wall-clock reading at an instant, as if it were UTC. */
export const toLocal = (zone: Zone, time: number) => time + offsetAt(zone, time);

export function formatOffset(offset: number): string {
  const minutes = Math.round(Math.abs(offset) / MINUTE);
  return (offset < 0 ? '-' : '+') + new Date(minutes * MINUTE).toISOString().slice(11, 16);
}

/** ISO 8601, with an offset only if the file's times had one. */
export function formatTime(zone: Zone, time: number): string {
  const offset = offsetAt(zone, time);
  const reading = new Date(time + offset).toISOString().replace(/(\.000)?Z$/, '');
  return zone.zoned ? reading + (offset ? formatOffset(offset) : 'Z') : reading;
}
