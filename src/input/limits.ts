import {formatCount} from './wording.ts';

export const LIMITS = {
  rows: 30_000_000,
  pois: 500_000,
  /** A POI table may list many that nobody visits. */
  listedPois: 2_000_000,
  columns: 2_000,
  series: 500,
  /** Characters in one row, and so in one cell. */
  rowLength: 1_000_000,
  unpackedBytes: 8e9,
  /** A workbook cannot be streamed, so it must fit in memory. */
  workbookBytes: 400e6,
};

export const overLimit = (subject: string, limit: number, unit: string, advice = '') =>
  new RangeError(
    `${subject} has more than ${formatCount(limit)} ${unit}, the most that Meguri reads. ${advice}`.trim(),
  );

export const tooManyRows = (subject: string) =>
  overLimit(subject, LIMITS.rows, 'rows', 'Load totals instead: origin, destination and count, or time and count.');
