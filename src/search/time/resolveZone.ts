import {Temporal} from 'temporal-polyfill';
import type {Clock} from '../../input/dataset.ts';
import {FILE_ZONE} from '../settings.ts';
import {MINUTE} from './units.ts';
import {formatOffset, type Zone} from './zone.ts';

export function fileZone({zoned, offsetMinutes}: Clock): Zone {
  const offset = zoned ? offsetMinutes * MINUTE : 0;
  const name = zoned ? `UTC${offset ? formatOffset(offset) : ''}` : 'local time as written';
  return {name, zoned, changes: [], offsets: [offset]};
}

/** Looks up the clock changes between two instants. Wall-clock times stay as written, whatever the zone. */
export function resolveZone(clock: Clock, name: string, from: number, to: number): Zone {
  if (name === FILE_ZONE) return fileZone(clock);
  let moment: Temporal.ZonedDateTime | null;
  try {
    moment = Temporal.Instant.fromEpochMilliseconds(Math.floor(from)).toZonedDateTimeISO(name);
  } catch (cause) {
    throw new RangeError(`“${name}” is not a time zone. Give a name such as Asia/Tokyo, or an offset such as +09:00.`, {
      cause,
    });
  }
  if (!clock.zoned) return fileZone(clock);
  const zone: Zone = {name, zoned: true, changes: [], offsets: [moment.offsetNanoseconds / 1e6]};
  while ((moment = moment.getTimeZoneTransition('next')) && moment.epochMilliseconds <= to) {
    zone.changes.push(moment.epochMilliseconds);
    zone.offsets.push(moment.offsetNanoseconds / 1e6);
  }
  return zone;
}
