import type {Clock} from '../dataset.ts';
import type {Row} from '../formats/row.ts';
import {detach} from '../formats/row.ts';
import type {DateOrder, DecimalMark} from '../source.ts';
import {civilDay, DAY, MINUTE, parseClock, parseDate, readIso, type Reading, serialDays} from './dates.ts';
import {readNumber} from './numbers.ts';

/** How a column writes its times. Only a sequence has no dates. */
export type TimeForm = 'written' | 'epoch' | 'spreadsheet' | 'year' | 'sequence';

export interface TimeColumns {
  time: number;
  timeOfDay: number;
  form: TimeForm;
  /** For an epoch, how many of its units make a millisecond. */
  perMillisecond: number;
  mark: DecimalMark;
}

export const ORDERS: DateOrder[] = ['dmy', 'mdy', 'ymd'];
const SPREADSHEET_EPOCH = -25_569 * DAY;
const YEAR_10000 = 253_402_300_800_000;

/** Reads the times of one import, and keeps what they show of their zone and of the order of day and month. */
export class TimeReader {
  private readonly reading: Reading = {wall: 0.5, offset: NaN};
  private zoned = 0;
  private unzoned = 0;
  private offset = 0;
  private severalOffsets = false;
  /** Of the dates whose order is not written, how many each order can read. */
  private readonly readable = {dmy: 0, mdy: 0, ymd: 0};
  private unordered = 0;
  private twoWays: string | null = null;
  private oneWay: string | null = null;

  constructor(readonly order: DateOrder) {}

  /** Epoch milliseconds, a sequence number, or NaN. */
  read(row: Row, columns: TimeColumns): number {
    const {reading} = this;
    if (!row.select(columns.time)) return NaN;
    if (columns.form === 'sequence') return readNumber(row, columns.time, columns.mark);
    if (!readIso(row.text, row.start, row.end, reading) && !this.readOther(row, columns)) return NaN;
    if (columns.timeOfDay >= 0) {
      const clock = parseClock(row.cell(columns.timeOfDay));
      if (!clock) return NaN;
      reading.wall = Math.floor(reading.wall / DAY) * DAY + clock.wall;
      if (!Number.isNaN(clock.offset)) reading.offset = clock.offset;
    }
    const {wall, offset} = reading;
    if (Number.isNaN(offset)) {
      this.unzoned++;
      return wall;
    }
    if (this.zoned++ === 0) this.offset = offset;
    else if (offset !== this.offset) this.severalOffsets = true;
    return wall - offset * MINUTE;
  }

  private readOther(row: Row, {time, form, perMillisecond, mark}: TimeColumns): boolean {
    const {reading} = this;
    const number = form === 'written' ? NaN : readNumber(row, time, mark);
    if (!Number.isNaN(number)) {
      reading.offset = form === 'epoch' ? 0 : NaN;
      if (form === 'epoch') reading.wall = perMillisecond < 1 ? number * 1000 : number / perMillisecond;
      else reading.wall = form === 'year' ? civilDay(number, 1, 1) : SPREADSHEET_EPOCH + serialDays(number);
      // Zero is how many systems write an unknown time.
      return number > 0 && reading.wall < YEAR_10000;
    }
    const text = row.cell(time);
    const date = parseDate(text);
    if (!date) return false;
    reading.wall = date.wall + (typeof date.day === 'number' ? date.day : this.weigh(date.day, text));
    reading.offset = date.offset;
    return !Number.isNaN(reading.wall);
  }

  private weigh(days: Record<DateOrder, number>, text: string): number {
    const possible = ORDERS.filter(order => !Number.isNaN(days[order]));
    for (const order of possible) this.readable[order]++;
    this.unordered++;
    if (possible.some(order => days[order] !== days[possible[0]])) this.twoWays ??= detach(text);
    else this.oneWay ??= detach(text);
    return days[this.order];
  }

  /** The order that the dates prove, null if none was needed, or else an example of what is left open. */
  settleOrder(): DateOrder | null | {example: string; mixed: boolean} {
    if (!this.unordered) return null;
    const [best, next] = ORDERS.toSorted((a, b) => this.readable[b] - this.readable[a]);
    const proofs = this.readable[best] - this.readable[next];
    const against = this.unordered - this.readable[best];
    if (against > proofs / 20) return {example: this.twoWays ?? this.oneWay!, mixed: true};
    return proofs === 0 && this.twoWays ? {example: this.twoWays, mixed: false} : best;
  }

  clock(): Clock {
    return {zoned: this.zoned > 0, offsetMinutes: this.severalOffsets ? 0 : this.offset};
  }

  /** How many times have no zone although others do. */
  get zoneless(): number {
    return this.zoned ? this.unzoned : 0;
  }
}
