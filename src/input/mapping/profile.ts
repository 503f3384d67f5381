import {median, pairs} from 'd3-array';
import type {DateOrder} from '../source.ts';
import {parseClock, parseDate} from '../values/dates.ts';
import {isMissing, parseDegrees, parseNumber} from '../values/numbers.ts';
import {ORDERS, type TimeColumns} from '../values/times.ts';
import {plainName, rolesNamedBy} from './headers.ts';
import type {Layout} from './layout.ts';
import type {Role} from './roles.ts';

/** What the first rows show of one column. */
export interface Profile {
  at: number;
  /** '' if the file has no header. */
  header: string;
  label: string;
  named: Partial<Record<Role, number>>;
  /** One for each sampled row. */
  cells: string[];
  values: string[];
  distinct: number;
  kind: 'empty' | 'date' | 'clock' | 'whole' | 'decimal' | 'text';
  /** The median size of its numbers. */
  size: number;
}

export const mostly = <T>(values: T[], test: (value: T) => unknown, share = 0.5) =>
  values.filter(test).length > share * values.length;

export function profileColumns({headers, width, rows}: Layout): Profile[] {
  return Array.from({length: width}, (_, at) => {
    const header = headers?.[at] ?? '';
    const cells = rows.map(row => row[at] ?? '');
    const values = cells.filter(cell => !isMissing(cell));
    const stride = Math.ceil(values.length / 60);
    const few = values.filter((_, index) => index % stride === 0);
    const numbers = few.map(value => parseNumber(value.replace(/^<\s*/, ''))).filter(number => !Number.isNaN(number));
    const fractions = few.filter(value => parseNumber(value) % 1 && parseNumber(value, ',') % 1);
    let kind: Profile['kind'] = 'text';
    if (!values.length) kind = 'empty';
    else if (numbers.length > few.length / 2) kind = fractions.length ? 'decimal' : 'whole';
    else if (mostly(few, value => /\d/.test(value) && parseDate(value))) kind = 'date';
    else if (mostly(few, value => /\d/.test(value) && parseClock(value))) kind = 'clock';
    return {
      at,
      header,
      label: header || `column ${at + 1}`,
      named: rolesNamedBy(header),
      cells,
      values,
      distinct: new Set(values).size,
      kind,
      size: median(numbers, Math.abs) ?? NaN,
    };
  });
}

export const isNumeric = ({kind}: Profile) => kind === 'whole' || kind === 'decimal';
export const isLabel = ({kind}: Profile) => kind === 'text' || kind === 'whole';
export const isWords = ({kind}: Profile) => kind === 'text';
export const isDegrees = ({kind, values}: Profile) =>
  kind !== 'date' && values.some(value => !Number.isNaN(parseDegrees(value)));
export const repeats = (column: Profile) => column.distinct < column.values.length;

/** The median of a column read as degrees, zeros aside. */
export const typicalDegrees = ({values}: Profile, measure = (degrees: number) => degrees) =>
  median(values.slice(0, 200), value => measure(parseDegrees(value)) || NaN) ?? NaN;

/** Words rather than codes. */
export const holdsNames = ({values}: Pick<Profile, 'values'>) =>
  mostly(values, value => /[^!-~]|^[^\d]{4,}$/.test(value));

/** Whether rows that agree in `key` agree in `other`, or null if no key comes twice. */
export function determines(key: Profile, other: Profile): boolean | null {
  const first = new Map<string, string>();
  let repeats = 0;
  let agreed = 0;
  key.cells.forEach((cell, at) => {
    if (!first.has(cell)) return void first.set(cell, other.cells[at]);
    repeats++;
    if (first.get(cell) === other.cells[at]) agreed++;
  });
  return repeats ? agreed >= 0.9 * repeats : null;
}

/** How a column would be read as times. Numbers are told apart by their size. */
export function timeFormOf(column: Profile): Pick<TimeColumns, 'form' | 'perMillisecond'> {
  const as = (form: TimeColumns['form'], perMillisecond = 1) => ({form, perMillisecond});
  if (!isNumeric(column)) return as('written');
  const few = column.values.slice(0, 50);
  if (mostly(few, value => /^(19[7-9]|20\d)\d{5}(\d\d){0,3}$/.test(value) && parseDate(value), 0.9))
    return as('written');
  const {size} = column;
  for (const unit of [1e-3, 1, 1e3, 1e6]) if (size / unit > 1e11 && size / unit < 5e12) return as('epoch', unit);
  if (size > 20_000 && size < 80_000) return as('spreadsheet');
  return as(/^(year|年|年度)$/.test(plainName(column.header)) && size > 1000 ? 'year' : 'sequence');
}

/** The times of the sampled rows, with the day and month in a given order. */
export function sampleTimes(column: Profile, order: DateOrder): number[] {
  const isWritten = timeFormOf(column).form === 'written';
  return column.values.map(value => {
    const date = isWritten ? parseDate(value) : null;
    return date ? date.wall + (typeof date.day === 'number' ? date.day : date.day[order]) : parseNumber(value);
  });
}

/** As in a table of counts, which may leave rows out, and whose months differ in length. */
export const hasSteadyStep = (time: Profile) =>
  ORDERS.some(order => {
    const steps = pairs(sampleTimes(time, order), (a, b) => Math.abs(b - a)).filter(step => step > 0);
    const step = Math.min(...steps);
    const isWhole = (ratio: number) => Math.abs(ratio - Math.round(ratio)) < 0.12;
    return steps.length < 2 || (median(steps)! < 30 * step && mostly(steps, other => isWhole(other / step), 0.9));
  });
