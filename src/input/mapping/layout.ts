import {greatest, rollups} from 'd3-array';
import {scanDelimited} from '../formats/delimited.ts';
import {detach, type Row} from '../formats/row.ts';
import type {Table} from '../formats/table.ts';
import {readText} from '../formats/text.ts';
import {LIMITS} from '../limits.ts';
import type {TableChoices} from '../source.ts';
import {parseClock, parseDate} from '../values/dates.ts';
import {isMissing, parseNumber} from '../values/numbers.ts';
import {rolesNamedBy} from './headers.ts';
import type {Role} from './roles.ts';

/** Where the table lies in a file, and its first rows. */
export interface Layout {
  delimiter: TableChoices['delimiter'];
  titles: string[];
  /** Null if the file has no header. */
  headers: string[] | null;
  width: number;
  rows: string[][];
}

const SAMPLE_ROWS = 600;
const TOP_ROWS = 40;

export async function findLayout(table: Table, choices: TableChoices): Promise<Layout> {
  const delimiter = table.format === 'text' ? (choices.delimiter ?? (await findDelimiter(table, choices))) : undefined;
  const all: string[][] = [];
  const wanted = SAMPLE_ROWS + (choices.titleRows ?? 0);
  await table.scan(row => !row.isBlankFrom(0) && all.push(row.cells()) >= wanted, {
    ...choices,
    delimiter,
    mostRows: wanted,
  });
  if (!all.length) throw new Error(`${table.name} is empty.`);

  const found = table.format === 'parquet' ? {titleRows: 0, header: true} : findHeader(all);
  const {titleRows = found.titleRows, header = found.header} = choices;
  const headers = header ? (all[titleRows] ?? []) : null;
  let rows = all.slice(titleRows + Number(header));
  if (headers) rows = rows.filter(row => row.join() !== headers.join());
  if (!rows.length) throw new Error(`${table.name} has no rows of data: it holds only a header or a title.`);
  const titles = all.slice(0, titleRows).map(row => row.join(' ').trim());
  // R leaves the column of row names out of the header.
  if (headers && rows.every((row, at) => row.length === headers.length + 1 && row[0] === `${at + 1}` && row.at(-1))) {
    headers.unshift('');
  }
  if (headers && all.length === wanted)
    rows.push(...(await findLateValues(table, {...choices, delimiter}, headers, rows)));
  return {delimiter, titles, headers, width: headers?.length ?? commonest(rows.map(row => row.length))[0], rows};
}

const NEEDED: Role[] = ['user', 'poi', 'lat', 'lon', 'time', 'origin', 'destination', 'keyword', 'count'];

/** A sorted export puts its nulls first. This finds rows that fill a needed column which is blank in the sample. */
async function findLateValues(table: Table, choices: TableChoices, headers: string[], rows: string[][]) {
  const isNeeded = (header: string) => NEEDED.some(role => rolesNamedBy(header)[role]! <= 1);
  const blank = headers.flatMap((header, at) =>
    isNeeded(header) && rows.every(row => isMissing(row[at] ?? '')) ? [at] : [],
  );
  const late: string[][] = [];
  const found = blank.map(() => 0);
  const visit = (row: Row) => {
    const filled = blank.map(at => !isMissing(row.cell(at)) && row.cell(at) !== headers[at]);
    if (filled.some((has, index) => has && found[index]++ < 100)) late.push(row.cells().map(detach));
    return row.line > LIMITS.rows || found.every(count => count >= 100);
  };
  if (blank.length) await table.scan(visit, choices);
  return late;
}

/** The commonest number and how often it comes; the larger on a tie. */
function commonest(values: number[]): [number, number] {
  const counts = rollups(
    values,
    group => group.length,
    value => value,
  );
  return greatest(counts, (a, b) => a[1] - b[1] || a[0] - b[0]) ?? [0, 0];
}

/** The delimiter that cuts the largest share of rows to one width. On a tie the comma loses, since it may be a decimal mark. */
async function findDelimiter({file, name}: Table, {encoding}: TableChoices) {
  let head = '';
  for await (const chunk of readText(file, encoding)) if ((head += chunk).length > 50_000) break;
  head = head.slice(0, 50_000);
  let best = {delimiter: ',' as NonNullable<TableChoices['delimiter']>, share: 0};
  for (const delimiter of ['\t', ';', ',', '|'] as const) {
    if (!head.includes(delimiter)) continue;
    const widths: number[] = [];
    await scanDelimited([head], delimiter, name, row => !row.isBlankFrom(0) && widths.push(row.length) >= 100);
    const share = commonest(widths.filter(width => width > 1))[1] / widths.length;
    if (share > best.share) best = {delimiter, share};
  }
  return best.delimiter;
}

const isValue = (cell: string) =>
  /\d/.test(cell) &&
  (!Number.isNaN(parseNumber(cell.replace(/^<|%$/, ''))) || Boolean(parseDate(cell) ?? parseClock(cell)));
const filled = (row: string[]) => row.filter(Boolean).length;

/** A header is a full row near the top, with words where the rows below have numbers or dates. */
function findHeader(all: string[][]): {titleRows: number; header: boolean} {
  const top = all.slice(0, TOP_ROWS);
  const body = all.slice(0, 2 * TOP_ROWS).slice(-Math.ceil(Math.min(all.length, 2 * TOP_ROWS) / 2));
  const [usual] = commonest(body.map(filled));
  const isFull = (row: string[]) => filled(row) > usual / 2;
  const typed = Array.from({length: commonest(body.map(row => row.length))[0]}, (_, at) => at).filter(
    at => body.filter(row => isValue(row[at] ?? '')).length > body.length / 2,
  );
  const values = (row: string[]) => typed.filter(at => isValue(row[at] ?? '')).length;
  const known = (row: string[]) => row.filter(cell => Object.keys(rolesNamedBy(cell)).length).length;

  const isData = (row?: string[]) => !row || (isFull(row) && values(row) > typed.length / 2);
  const firstData = top.findIndex((row, at) => isData(row) && isData(top[at + 1]));
  const candidates = top
    .slice(0, typed.length && firstData >= 0 ? firstData : 10)
    .map((row, at) => ({at, row, known: known(row)}))
    .filter(({row}) => (isFull(row) || known(row) > 1) && values(row) <= typed.length / 2)
    .filter(({row, known}) => known > 0 || (typed.length > 0 && values(row) === 0));
  const header = greatest(candidates, (a, b) => a.known - b.known || filled(a.row) - filled(b.row) || a.at - b.at);
  if (header) return {titleRows: header.at, header: true};
  return {titleRows: Math.max(0, top.findIndex(isFull)), header: false};
}
