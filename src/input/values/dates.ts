import type {DateOrder} from '../source.ts';

export const MINUTE = 60_000;
export const DAY = 86_400_000;

/** A reading of a clock as if it were UTC, and that clock's offset in minutes: NaN if none is written. */
export interface Reading {
  wall: number;
  offset: number;
}

const MONTH_DAYS = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** Midnight in epoch milliseconds, or NaN if there is no such day. Date.UTC is slower and accepts 31 February. */
export function civilDay(year: number, month: number, day: number): number {
  if (!(year >= 1000 && year <= 9999 && month >= 1 && month <= 12 && day >= 1)) return NaN;
  if (day > MONTH_DAYS[month]) {
    const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
    if (!(leap && month === 2 && day === 29)) return NaN;
  }
  const y = month > 2 ? year : year - 1;
  const inYear = (((153 * (month > 2 ? month - 3 : month + 9) + 2) / 5) | 0) + day;
  return (365 * y + (y >> 2) - ((y / 100) | 0) + ((y / 400) | 0) + inYear - 719_469) * DAY;
}

function twoDigits(text: string, at: number): number {
  const tens = text.charCodeAt(at) - 48;
  const ones = text.charCodeAt(at + 1) - 48;
  return tens >>> 0 <= 9 && ones >>> 0 <= 9 ? 10 * tens + ones : -10_000;
}

/** The fast path: 2010-12-15T09:00:00.000+09:00 and its shorter forms, read in place. */
export function readIso(text: string, start: number, end: number, into: Reading): boolean {
  if (end - start < 16) return false;
  const dash = text.charCodeAt(start + 4);
  const gap = text.charCodeAt(start + 10);
  if ((dash !== 45 && dash !== 47) || text.charCodeAt(start + 7) !== dash) return false;
  if ((gap !== 84 && gap !== 32) || text.charCodeAt(start + 13) !== 58) return false;
  const hour = twoDigits(text, start + 11);
  const minute = twoDigits(text, start + 14);
  let second = 0;
  let fraction = 0;
  let at = start + 16;
  if (at + 3 <= end && text.charCodeAt(at) === 58) {
    second = twoDigits(text, at + 1);
    at += 3;
    if (at < end && text.charCodeAt(at) === 46) {
      let scale = 1;
      for (at++; at < end && (text.charCodeAt(at) - 48) >>> 0 <= 9; at++, scale *= 10) {
        fraction = 10 * fraction + text.charCodeAt(at) - 48;
      }
      fraction = (1000 * fraction) / scale;
    }
  }
  if (hour >>> 0 > 23 || minute >>> 0 > 59 || second >>> 0 > 59) return false;

  if (at === end) into.offset = NaN;
  else {
    const sign = text.charCodeAt(at);
    if (sign === 90 && at + 1 === end) into.offset = 0;
    else if ((sign === 43 || sign === 45) && at + 6 === end && text.charCodeAt(at + 3) === 58) {
      const offset = 60 * twoDigits(text, at + 1) + twoDigits(text, at + 4);
      if (offset < 0 || offset > 18 * 60) return false;
      into.offset = sign === 45 ? 0 - offset : offset;
    } else return false;
  }
  const year = 100 * twoDigits(text, start) + twoDigits(text, start + 2);
  const midnight = civilDay(year, twoDigits(text, start + 5), twoDigits(text, start + 8));
  into.wall = midnight + ((hour * 60 + minute) * 60 + second) * 1000 + fraction;
  return !Number.isNaN(midnight);
}

// Abbreviations that name several zones, such as CST and IST, are left out, and so are unreadable.
const ZONES: Record<string, number> = {
  z: 0,
  utc: 0,
  gmt: 0,
  jst: 9,
  kst: 9,
  hkt: 8,
  sgt: 8,
  aest: 10,
  aedt: 11,
  eet: 2,
  eest: 3,
  cet: 1,
  cest: 2,
  est: -5,
  edt: -4,
  cdt: -5,
  mst: -7,
  mdt: -6,
  pst: -8,
  pdt: -7,
};
const CLOCK = new RegExp(
  String.raw`(?:(午前|午後) ?)?(?<![\d:+])(\d{1,2})(?:[:時](\d{1,2})(?:[:分](\d{1,2}(?:[.,]\d+)?)秒?|分)?|時|(?= ?[ap]\.?m\b))` +
    String.raw`(?: ?([ap])\.?m\b\.?)?(?: ?(${Object.keys(ZONES).join('|')})\b)?(?: ?([-+])(\d\d?):?(\d\d)?(?!\d))?`,
);

const tidy = (text: string) => (/[^ -~]/.test(text) ? text.normalize('NFKC') : text).toLowerCase().replace(/\s+/g, ' ');

/** Takes the time of day out of a text. With none, the reading is midnight. */
function splitClock(text: string): Reading & {rest: string} {
  const match = CLOCK.exec(text);
  if (!match) return {wall: 0, offset: NaN, rest: text};
  const [all, japanese, hours, minutes = '0', seconds = '0', latin, zone, sign, zoneHours, zoneMinutes = '0'] = match;
  const half = japanese ?? latin;
  const hour = half ? (Number(hours) % 12) + (half === 'p' || half === '午後' ? 12 : 0) : Number(hours);
  const second = Number(seconds.replace(',', '.'));
  const valid = Number(hours) <= (half ? 12 : 24) && Number(minutes) < 60 && second < 61;
  const shift = 60 * Number(zoneHours) + Number(zoneMinutes);
  return {
    wall: valid ? (hour * 60 + Number(minutes)) * MINUTE + Math.round(second * 1e6) / 1000 : NaN,
    offset: sign ? (sign === '-' ? 0 - shift : shift) : 60 * ZONES[zone],
    rest: `${text.slice(0, match.index)} ${text.slice(match.index + all.length)}`,
  };
}

/** A time of day alone: 9:05, 9 PM, an hour such as 9, or a spreadsheet's fraction of a day. */
export function parseClock(written: string): Reading | null {
  if (/^([01]?\d|2[0-3])$/.test(written)) return {wall: Number(written) * 60 * MINUTE, offset: NaN};
  if (/^0[.,]\d+$/.test(written)) return {wall: serialDays(Number(written.replace(',', '.'))), offset: NaN};
  const clock = splitClock(tidy(written));
  return written && !clock.rest.trim() && !Number.isNaN(clock.wall) ? clock : null;
}

/** Spreadsheets write days to about nine decimals, or fewer, so the nearest second is what was meant. */
export const serialDays = (days: number) => Math.round(days * 86_400) * 1000;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const NOISE = /\(.*?\)|\[.*?\]|\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b|.曜日|(?<=\d)(st|nd|rd|th|t)\b|\b(at|of)\b/g;
const ERAS: Record<string, number> = {令和: 2018, 平成: 1988, 昭和: 1925};

const fullYear = (digits: string) =>
  digits.length === 2 ? Number(digits) + (Number(digits) < 69 ? 2000 : 1900) : Number(digits);

/** One day, or, where the text does not say which part is which, the day in each order. */
export type Days = number | Record<DateOrder, number>;

function parseDay(written: string): Days {
  const text = written
    .replace(NOISE, ' ')
    .replace(/(令和|平成|昭和)(\d+|元)/, (_, era: string, year: string) => String(ERAS[era] + (Number(year) || 1)));
  if (/[^-\d a-z/.,年月日]/.test(text)) return NaN;
  const parts = text.match(/\d+|[a-z]+/g) ?? [];
  if (parts.length < 2 || parts.length > 3) return NaN;

  const word = parts.find(part => part >= 'a');
  if (word) {
    const month = word.length < 3 ? 0 : MONTHS.findIndex(name => name.startsWith(word)) + 1;
    const [first, second] = parts.filter(part => part !== word);
    if (!second) return civilDay(Number(first), month, 1);
    return first.length === 4
      ? civilDay(Number(first), month, Number(second))
      : civilDay(fullYear(second), month, Number(first));
  }
  const [a, b, c] = parts as string[];
  if (!c) {
    if (a.length === 4)
      return /^ *\d+(-\d\d|\/\d\d?|年 ?\d+月) *$/.test(text) ? civilDay(Number(a), Number(b), 1) : NaN;
    return /^ *\d\d?\/\d{4} *$/.test(text) ? civilDay(Number(b), Number(a), 1) : NaN;
  }
  const ymd = civilDay(fullYear(a), Number(b), Number(c));
  if (a.length === 4 || text.includes('年')) return ymd;
  return {dmy: civilDay(fullYear(c), Number(b), Number(a)), mdy: civilDay(fullYear(c), Number(a), Number(b)), ymd};
}

const COMPACT = /^(\d{4})(\d\d)(\d\d)(?:[t _]?(\d\d):?(\d\d)?:?(\d\d)?(z|[-+]\d{4})?)?$/;
const days = new Map<string, Days>();

/** Any written date, with or without a time of day. The machine's zone and locale play no part. */
export function parseDate(written: string): (Reading & {day: Days}) | null {
  if (written.length > 80) return null;
  const text = tidy(written)
    .replace(COMPACT, (_, y, m, d, hour = '0', minute = '0', second = '0', zone = '') =>
      [`${y}-${m}-${d} ${hour}`, minute, second + zone].join(':'),
    )
    .replace(/^(\d{4}-\d\d-\d\d)[t ](\d\d)$/, '$1 $2:00')
    .replace(/(\/\d{4}):/, '$1 ');
  const {wall, offset, rest} = splitClock(text);
  let day = days.get(rest);
  if (day === undefined) {
    if (days.size > 20_000) days.clear();
    days.set(rest, (day = parseDay(rest)));
  }
  const exists = typeof day === 'number' ? day : day.dmy || day.mdy || day.ymd;
  return Number.isNaN(wall) || Number.isNaN(exists) ? null : {wall, offset, day};
}
