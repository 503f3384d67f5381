import {LIMITS} from '../limits.ts';

const QUOTE = 34;
const isSpace = (code: number) => code <= 32 || code === 0xa0 || code === 0x3000 || code === 0xfeff;

/** Ends the text of a file that stops in the middle of a character. */
export const CUT_CHARACTER = '\uFFFF';

/** A cursor that is reused for every row. Cells are ranges of `text`, so reading one allocates nothing. */
export class Row {
  text = '';
  /** Cell i runs from cuts[i] to just before cuts[i + 1] - 1. */
  readonly cuts = new Int32Array(LIMITS.columns + 2);
  length = 0;
  line = 0;
  /** What the text itself shows to be wrong with the row. */
  fault: 'openQuote' | 'short' | undefined = undefined;
  /** The file ends in this row, with no line end. */
  unfinished = false;
  /** Cells that start with a quote are wrapped in a pair of them. */
  wrapped = false;
  /** The cell last selected, without the spaces around it. */
  start = 0;
  end = 0;

  /** Whether the cell holds anything. A column of -1 never does. */
  select(column: number): boolean {
    let start = 0;
    let end = 0;
    if (column >= 0 && column < this.length) {
      start = this.cuts[column];
      end = this.cuts[column + 1] - 1;
      if (this.wrapped && this.text.charCodeAt(start) === QUOTE) {
        start++;
        end--;
      }
      while (start < end && isSpace(this.text.charCodeAt(start))) start++;
      while (start < end && isSpace(this.text.charCodeAt(end - 1))) end--;
    }
    this.start = start;
    this.end = end;
    return start < end;
  }

  cell(column: number): string {
    return this.select(column) ? this.text.slice(this.start, this.end) : '';
  }

  /** A cell to hold on to. A plain slice would keep its whole chunk of the file in memory. */
  keep(column: number): string {
    return detach(this.cell(column));
  }

  cells(): string[] {
    return Array.from({length: this.length}, (_, column) => this.cell(column));
  }

  isBlankFrom(column: number): boolean {
    for (let at = column; at < this.length; at++) if (this.select(at)) return false;
    return true;
  }

  fill(cells: string[]) {
    this.text = cells.join(' ');
    this.length = cells.length;
    this.wrapped = false;
    this.cuts[0] = 0;
    for (let at = 0; at < cells.length; at++) this.cuts[at + 1] = this.cuts[at] + cells[at].length + 1;
  }
}

export const detach = (text: string) => ` ${text}`.slice(1);

/** Returns true to stop the reading. */
export type RowVisitor = (row: Row) => boolean | void;
