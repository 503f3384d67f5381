import type {Row} from '../formats/row.ts';
import type {DecimalMark} from '../source.ts';

const POWERS = Float64Array.from({length: 16}, (_, power) => Number(`1e${power}`));
const PLAIN = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const GROUPED = {
  '.': /^[-+]?[1-9]\d{0,2}((,\d\d)*([, '’]\d{3})+)(\.\d+)?$/,
  ',': /^[-+]?[1-9]\d{0,2}([. '’]\d{3})+(,\d+)?$/,
};

/** Digits with at most one decimal mark, read in place; NaN for anything else. Up to 15 digits, one division is exact. */
function plainDecimal(text: string, start: number, end: number, orComma: boolean): number {
  const negative = text.charCodeAt(start) === 45;
  let mantissa = 0;
  let digits = 0;
  let point = -1;
  for (let at = negative ? start + 1 : start; at < end; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) {
      mantissa = mantissa * 10 + digit;
      digits++;
    } else if ((digit === -2 || (orComma && digit === -4)) && point < 0) point = digits;
    else return NaN;
  }
  if (digits === 0) return NaN;
  if (digits > 15) return Number(text.slice(start, end).replace(',', '.'));
  const value = point < 0 ? mantissa : mantissa / POWERS[digits - point];
  return negative ? -value : value;
}

const tidy = (text: string) => text.normalize('NFKC').replace(/^'/, '').replace('−', '-');

/** A number as people write it, or NaN. The mark decides only what could be read both ways, such as 1,234. */
export function parseNumber(written: string, mark: DecimalMark = '.'): number {
  if (mark === '.' && PLAIN.test(written)) return finite(Number(written));
  const text = tidy(written);
  const other = mark === '.' ? ',' : '.';
  const ungrouped = (decimal: DecimalMark) =>
    Number(text.replace(decimal === '.' ? /[, '’]/g : /[. '’]/g, '').replace(',', '.'));
  if (GROUPED[mark].test(text)) return ungrouped(mark);
  const pointed = text.replace(',', '.');
  if (PLAIN.test(pointed)) return finite(Number(pointed));
  return GROUPED[other].test(text) ? ungrouped(other) : NaN;
}

const finite = (value: number) => (Number.isFinite(value) ? value : NaN);

export function readNumber(row: Row, column: number, mark: DecimalMark): number {
  if (!row.select(column)) return NaN;
  const value = plainDecimal(row.text, row.start, row.end, false);
  const isSure = mark === '.' || !row.cell(column).includes('.');
  return isSure && Number.isFinite(value) ? value : parseNumber(row.cell(column), mark);
}

const ANGLE =
  /^([NSEW]|[北南]緯|[東西]経)?\s*(-?)([\d.]+)\s*(?:[°度]\s*(?:([\d.]+)\s*['′’分]\s*(?:([\d.]+)\s*(?:["”秒]|′′|''))?)?)?\s*([NSEW])?$/i;

/** Degrees have no thousands, so a comma is always the decimal mark. Also reads 35.1°N and 35°06′00″N. */
export function parseDegrees(written: string): number {
  const text = tidy(written).replace(',', '.');
  if (PLAIN.test(text)) return Number(text);
  const match = ANGLE.exec(text);
  if (!match) return NaN;
  const [, before = '', minus, degrees, minutes = 0, seconds = 0, after = ''] = match;
  const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
  return minus || /[SW南西]/i.test(before + after) ? -size : size;
}

export function readDegrees(row: Row, column: number): number {
  if (!row.select(column)) return NaN;
  const value = plainDecimal(row.text, row.start, row.end, true);
  return Number.isNaN(value) ? parseDegrees(row.cell(column)) : value;
}

/** The decimal mark that this value proves, 'either' if its reading depends on the mark, or null. */
export function markShownBy(text: string): DecimalMark | 'either' | null {
  if (!/\d[.,]\d/.test(text) || Number.isNaN(parseNumber(text))) return null;
  if (parseNumber(text, '.') !== parseNumber(text, ',')) return 'either';
  const marks = text.match(/[.,]/g) as DecimalMark[];
  const last = marks[marks.length - 1];
  if (marks.length === 1 || marks[0] !== last) return last;
  return last === '.' ? ',' : '.';
}

/** What spreadsheets, R, pandas and databases write for no value. */
export const isMissing = (text: string) => /^(|-+|[–—]|#?n\/?a|nan|null|none|\\n|\(null\))$/i.test(text);
