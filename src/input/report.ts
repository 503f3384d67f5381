import {detach} from './formats/row.ts';
import type {Shape} from './mapping/roles.ts';
import {Growing} from './values/growing.ts';

/** Why a row is dropped, worded to follow “3 rows with …”. */
export const REASONS = {
  short: 'too few cells (cut short)',
  long: 'more cells than the table has columns',
  openQuote: 'a quote that is never closed',
  header: 'a repeat of the header',
  noUser: 'no user',
  noPoi: 'no POI id or name',
  noKeyword: 'no keyword',
  badTime: 'a missing or unreadable time',
  badPosition: 'a missing or impossible position',
  nullIsland: 'the position (0, 0), which stands for unknown',
  unknownPoi: 'a POI that is not in the POI table',
  sharedName: 'a name that several places in the POI table share',
  repeatedPoi: 'a POI that was already listed',
  badCount: 'a missing or unreadable count',
  zeroCount: 'a count of zero',
} as const;
export type Reason = keyof typeof REASONS;
const REASON_NAMES = Object.keys(REASONS) as Reason[];

export interface DroppedRow {
  file: string;
  line: number;
  reason: Reason;
  /** The start of the row, kept for the first ten thousand. */
  text: string;
}

/** Every row below a header that is not blank is either used or dropped. */
export interface TableReport {
  name: string;
  shape: Shape | null;
  rows: number;
  used: number;
  titleRows: number;
  blankRows: number;
  columns: {label: string; role: string}[];
  dropped: {reason: Reason; count: number; examples: DroppedRow[]}[];
}

export interface ImportReport {
  tables: TableReport[];
  /** Rows of the log, POI tables aside. */
  rows: number;
  used: number;
  /** What may change how the results should be read. */
  warnings: string[];
  /** What was done, and needs no action. */
  notes: string[];
}

export const isLargeLoss = ({rows, used}: ImportReport) => rows - used >= 0.05 * rows && used < rows;

/** Records every dropped row, in a few bytes each. */
export class Ledger {
  readonly tables: TableReport[] = [];
  readonly warnings: string[] = [];
  readonly notes: string[] = [];
  private readonly lines = new Growing(Int32Array);
  private readonly causes = new Growing(Int32Array);
  private readonly texts: string[] = [];

  drop(table: number, line: number, reason: Reason, describe: () => string) {
    const {name, dropped} = this.tables[table];
    let group = dropped.find(group => group.reason === reason);
    if (!group) dropped.push((group = {reason, count: 0, examples: []}));
    const text = () => detach(describe().slice(0, 200));
    if (group.count++ < 3) group.examples.push({file: name, line, reason, text: text()});
    if (this.texts.length < 10_000) this.texts.push(text());
    this.lines.push(line);
    this.causes.push(table * REASON_NAMES.length + REASON_NAMES.indexOf(reason));
  }

  *droppedRows(): Generator<DroppedRow> {
    for (let at = 0; at < this.lines.length; at++) {
      const cause = this.causes.values[at];
      yield {
        file: this.tables[Math.floor(cause / REASON_NAMES.length)].name,
        line: this.lines.values[at],
        reason: REASON_NAMES[cause % REASON_NAMES.length],
        text: this.texts[at] ?? '',
      };
    }
  }

  report(): ImportReport {
    const logs = this.tables.filter(({shape}) => shape !== 'pois');
    const total = (key: 'rows' | 'used') => logs.reduce((sum, table) => sum + table[key], 0);
    return {tables: this.tables, rows: total('rows'), used: total('used'), warnings: this.warnings, notes: this.notes};
  }
}
