import {least} from 'd3-array';
import {quote} from '../wording.ts';
import type {Guess} from './guess.ts';
import {plainName} from './headers.ts';
import {isNumeric, type Profile, timeFormOf} from './profile.ts';

const isDated = (column: Profile) =>
  column.kind === 'date' || (isNumeric(column) && timeFormOf(column).form !== 'sequence');

const hasClock = ({kind, size, values}: Profile) =>
  kind === 'decimal' ||
  size > 1e8 ||
  values.some(value => /\d[:時]/.test(value) && !/(?<![\d:+-])0?0:00(:00)?(?![:\d])/.test(value));

const isNamed = (pattern: RegExp) => (column: Profile) => pattern.test(plainName(column.header));

/** Gives the roles that order the rows: a time, a date with a time of day, or a sequence number. */
export function guessTime(guess: Guess) {
  // Of columns named equally well, such as “date” and “timestamp”, the finer one keeps the order within a day.
  const named = least(
    guess.free(column => 'time' in column.named && isDated(column)),
    column => column.named.time! + (hasClock(column) ? 0 : 0.5),
  );
  const time =
    guess.set('time', named) ??
    guessUnnamed(guess) ??
    // Times in no form that is known are reported as unreadable, and never passed over.
    guess.byName('time', column => column.named.time! <= 1 && !isNumeric(column));
  if (!time) {
    if (!guess.byName('sequence', isNumeric)) guess.set('sequence', guess.free(column => column.named.time === 0)[0]);
    return;
  }
  if (hasClock(time)) return;
  if (timeFormOf(time).form === 'year' && guess.free(isNamed(/^(month|day|月|日)$/)).length) {
    guess.doubt ??= 'the year, month and day are in separate columns, and only the year would be used: join them first';
  }

  const isHour = (column: Profile) =>
    isNumeric(column) && column.size < 24 && isNamed(/^(hour|hr|time|時|時刻|時間帯?)$/)(column);
  const isClock = (column: Profile) =>
    column.kind === 'clock' && (!guess.headed || 'time' in column.named || column.at === time.at + 1);
  const [clock] = [...guess.free(isClock), ...guess.free(isHour)];
  if (guess.set('timeOfDay', clock)) return;
  const [unread] = guess.free(isNamed(/^(time|時刻)$/));
  if (unread) guess.doubt ??= `${quote(unread.label)} holds no times of day such as 9:30, so only dates would be used`;
  const [sequence] = guess.free(column => 'sequence' in column.named && isNumeric(column));
  if (sequence) guess.notes.push(`Visits on one day keep the order of the file; ${quote(sequence.label)} is not used.`);
}

function guessUnnamed(guess: Guess) {
  const dates = guess.free(column => column.kind === 'date' && !isNamed(/birth|生年/)(column));
  const epochs = guess.headed ? [] : guess.free(column => isNumeric(column) && timeFormOf(column).form === 'epoch');
  const found = dates.length ? dates : epochs;
  return found.length > 1 ? guess.byValues('time', found) : guess.set('time', found[0]);
}
