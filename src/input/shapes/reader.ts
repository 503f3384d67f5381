import {mean, sum} from 'd3-array';
import type {Row} from '../formats/row.ts';
import {LIMITS, tooManyRows} from '../limits.ts';
import {asQuestion, type Plan} from '../mapping/plan.ts';
import {timeFormOf} from '../mapping/profile.ts';
import {columnsOf, type Role, ROLES, shapeOf} from '../mapping/roles.ts';
import {Ledger, type Reason} from '../report.ts';
import type {DateOrder} from '../source.ts';
import {type TimeColumns, TimeReader} from '../values/times.ts';

export interface Progress {
  rows: number;
  fraction: number;
}

const OPTIONAL: (Role | null)[] = [null, 'rating', 'category', 'region', 'factor', 'popularity'];

/** One pass over the tables of an import: it feeds their rows to a shape, and accounts for each. */
export class Reader {
  readonly ledger = new Ledger();
  readonly times: TimeReader;
  private readonly totalBytes: number;
  private bytes = 0;
  private lines = 0;

  constructor(
    plans: Plan[],
    order: DateOrder,
    private readonly onProgress?: (progress: Progress) => void,
  ) {
    this.times = new TimeReader(order);
    this.totalBytes = plans.reduce((sum, {table}) => sum + table.size, 0);
    for (const {table, roles, columns, layout} of plans) {
      this.ledger.tables.push({
        name: table.name,
        shape: shapeOf(roles),
        rows: 0,
        used: 0,
        titleRows: layout.titles.length,
        blankRows: 0,
        columns: roles.flatMap((role, at) => (role ? [{label: columns[at].label, role: ROLES[role]}] : [])),
        dropped: [],
      });
    }
  }

  /** `take` returns why a row is dropped, or nothing if it was used. */
  async read(plan: Plan, take: (row: Row) => Reason | undefined) {
    const {table, roles, layout, index} = plan;
    const {width, headers} = layout;
    const report = this.ledger.tables[index];
    const columns = roles.flatMap((role, at) => (role ? [at] : []));
    // Some programs leave off empty cells at the end of a row.
    const needed =
      roles.findLastIndex(role => !OPTIONAL.includes(role) && (role !== 'name' || !roles.includes('poi'))) + 1;
    const heading = headers?.[columns[0]];
    const isHeader = (row: Row) => columns.every(at => row.cell(at) === headers?.[at]);
    let above = layout.titles.length + (headers ? 1 : 0);

    const visit = (row: Row) => {
      if (++this.lines > LIMITS.rows + 1000) throw tooManyRows(table.name);
      const filled = row.select(columns[0]);
      if (!filled && row.isBlankFrom(0) && table.format !== 'parquet') {
        report.blankRows++;
        return;
      }
      if (above > 0) {
        above--;
        return;
      }
      report.rows++;
      let reason: Reason | undefined;
      if (row.fault) reason = row.fault;
      else if (row.length < width && (row.length < needed || row.unfinished)) reason = 'short';
      else if (
        filled &&
        row.end - row.start === heading?.length &&
        row.text.startsWith(heading, row.start) &&
        isHeader(row)
      )
        reason = 'header';
      else if (row.length > width && !row.isBlankFrom(width)) reason = 'long';
      else reason = take(row);
      if (reason) this.drop(index, row, reason);
      else report.used++;
    };
    const onProgress = (done: number) => {
      const fraction = (this.bytes + done * table.size) / this.totalBytes;
      // A file that is plainly too long is refused without reading it all.
      if (this.lines > LIMITS.rows / 30 && this.lines / fraction > 1.5 * LIMITS.rows) throw tooManyRows(table.name);
      this.onProgress?.({rows: this.lines, fraction});
    };
    await table.scan(visit, {...plan.choices, columns, onProgress}).catch(error => {
      throw asQuestion(error, index);
    });
    this.bytes += table.size;
  }

  private drop(table: number, row: Row, reason: Reason) {
    this.ledger.drop(table, row.line, reason, () => row.cells().join(', '));
  }
}

/** A little over what the first rows suggest, so that the columns of plain text need not grow. */
export function expectedRows(plans: Plan[]): number {
  const rows = sum(plans, ({table, layout}) => table.size / mean(layout.rows, row => row.join().length + 1)!);
  return Math.min(LIMITS.rows, Math.ceil(1.1 * rows));
}

export function timeColumnsOf({roles, columns, choices: {decimal: mark = '.'}}: Plan): TimeColumns | null {
  const {time, timeOfDay, sequence} = columnsOf(roles);
  if (time >= 0) return {time, timeOfDay, mark, ...timeFormOf(columns[time])};
  return sequence < 0 ? null : {time: sequence, timeOfDay: -1, mark, form: 'sequence', perMillisecond: 1};
}

const NO_ID = /^(NULL|null|\\N|#?N\/A|NaN)$/;
/** Each of these could name a place, but as a user it would join all unknown people into one. */
const NO_USER = new RegExp(`${NO_ID.source}|^(NA|nan|None|-)$`);

/** Whether the cell holds an id; if so it is left selected. Databases write a missing one as NULL or \N. */
export function selectId(row: Row, column: number, missing = NO_ID): boolean {
  if (!row.select(column)) return false;
  const {text, start, end} = row;
  return end - start > 4 || (text.charCodeAt(end - 1) - 48) >>> 0 <= 9 || !missing.test(text.slice(start, end));
}

export const selectUser = (row: Row, column: number) => selectId(row, column, NO_USER);
