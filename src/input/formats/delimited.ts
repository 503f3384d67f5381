import Papa from 'papaparse';
import {LIMITS, overLimit} from '../limits.ts';
import {CUT_CHARACTER, Row, type RowVisitor} from './row.ts';

/** Visits the rows of delimited text, which may be cut into chunks anywhere. */
export async function scanDelimited(
  chunks: AsyncIterable<string> | Iterable<string>,
  delimiter: string,
  name: string,
  visit: RowVisitor,
) {
  const scanner = new Scanner(delimiter, name, visit);
  let rest = '';
  let afterReturn = false;
  for await (let chunk of chunks) {
    if (!chunk) continue;
    const splitLineEnd = afterReturn && chunk[0] === '\n';
    afterReturn = chunk.endsWith('\r');
    if (splitLineEnd) chunk = chunk.slice(1);
    if (chunk.includes('\r')) chunk = chunk.replace(/\r\n?/g, '\n');
    // Joining makes one flat string, which is far quicker to index than a slice or the rope that + makes.
    const text = [rest, chunk].join('');
    const used = scanner.scan(text, false);
    if (used < 0) return;
    rest = text.slice(used);
    if (rest.length > 2 * LIMITS.rowLength) throw scanner.tooLong();
  }
  if (rest) scanner.finish(rest);
}

const find = (text: string, what: string, from: number) => {
  const at = text.indexOf(what, from);
  return at < 0 ? text.length : at;
};

type Quoted = {cells: string[]; end: number; lines: number} | 'open' | 'wait';

/** Most lines need no grammar, and are cut in place. Those with escapes or line breaks go to Papa Parse. */
class Scanner {
  private readonly row = new Row();
  private readonly parser: Papa.Parser;
  /** A quoted cell, which Papa Parse knows only with no space before it. */
  private readonly spacedQuote: RegExp;
  private line = 1;
  private unfinished = false;
  /** Of the last row that had several cells. */
  private width = 0;
  /** Kept from line to line, so that a text with no quote or no delimiter is searched once. */
  private nextQuote = -1;
  private nextCut = -1;

  constructor(
    private readonly delimiter: string,
    private readonly name: string,
    private readonly visit: RowVisitor,
  ) {
    this.parser = new Papa.Parser({delimiter, newline: '\n'});
    this.spacedQuote = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*"?)`, 'g');
  }

  tooLong = () => overLimit(`Line ${this.line} of ${this.name}`, LIMITS.rowLength, 'characters');
  private tooWide = () => overLimit(`Line ${this.line} of ${this.name}`, LIMITS.columns, 'columns');

  finish(rest: string) {
    this.unfinished = !rest.endsWith('\n');
    this.scan(this.unfinished ? `${rest}\n` : rest, true);
  }

  /** Returns how much of the text was used, or -1 if the visitor has had enough. */
  scan(text: string, last: boolean): number {
    const {row, visit} = this;
    let at = 0;
    this.nextQuote = this.nextCut = -1;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', at)) {
      if (end - at > LIMITS.rowLength) throw this.tooLong();
      row.line = this.line;
      row.fault = undefined;
      if (!this.cut(text, at, end, true)) {
        const quoted = this.readQuoted(text, at, end, last);
        if (quoted === 'wait') break;
        if (quoted === 'open') {
          this.cut(text, at, end, false);
          // Tab-separated files are often written with no quoting at all.
          if (this.delimiter !== '\t') row.fault = 'openQuote';
        } else {
          if (quoted.cells.length > LIMITS.columns) throw this.tooWide();
          row.fill(quoted.cells);
          end = quoted.end;
          this.line += quoted.lines - 1;
        }
      }
      this.line++;
      at = end + 1;
      row.unfinished = this.unfinished && at === text.length;
      if (row.unfinished && text[at - 2] === CUT_CHARACTER) row.fault = 'short';
      if (row.length > 1) this.width = row.length;
      if (visit(row)) return -1;
    }
    return at;
  }

  /** Cuts a line in place. If `quoting`, it gives up on any quote but a pair around a whole cell. */
  private cut(text: string, start: number, end: number, quoting: boolean): boolean {
    const {row, delimiter} = this;
    let {nextCut} = this;
    if (this.nextQuote < start) this.nextQuote = find(text, '"', start);
    let nextQuote = quoting ? this.nextQuote : end;
    row.wrapped = nextQuote < end;
    row.cuts[0] = start;
    let length = 0;
    for (let at = start; at <= end; row.cuts[++length] = at) {
      if (length === LIMITS.columns) throw this.tooWide();
      if (nextCut < at) nextCut = find(text, delimiter, at);
      let stop = Math.min(nextCut, end);
      if (nextQuote < stop) {
        stop = find(text, '"', at + 1) + 1;
        if (nextQuote > at || stop > end || (stop < end && text[stop] !== delimiter)) return false;
        nextQuote = find(text, '"', stop);
      }
      at = stop + 1;
    }
    this.nextCut = nextCut;
    row.text = text;
    row.length = length;
    return true;
  }

  /** A quote that does not close properly costs its own line, never the lines after it. */
  private readQuoted(text: string, start: number, lineEnd: number, last: boolean): Quoted {
    for (let end = lineEnd, tries = 0; tries < 500; tries++) {
      const record = text.slice(start, end + 1);
      const {cells, error} = this.parse(record);
      if (error === 'InvalidQuotes')
        return end === lineEnd ? {cells: this.splitLoosely(record), end, lines: 1} : 'open';
      if (!error) {
        if (end === lineEnd) return {cells, end, lines: 1};
        const lines = record.slice(0, -1).split('\n');
        return this.areRows(lines) ? 'open' : {cells, end, lines: lines.length};
      }
      end = find(text, '\n', find(text, '"', end));
      if (end - start > LIMITS.rowLength) break;
      if (end === text.length) return last ? 'open' : 'wait';
    }
    return 'open';
  }

  private parse(record: string): {cells: string[]; error?: string} {
    const tidy = record.includes(' "') ? record.replace(this.spacedQuote, '$1$2') : record;
    const {data, errors} = this.parser.parse(tidy, 0, false) as Papa.ParseResult<string[]>;
    return {cells: data[0], error: errors[0]?.code};
  }

  /** For a line whose writer did not double the quotes inside a cell. */
  private splitLoosely(record: string): string[] {
    const {delimiter} = this;
    const inner = `[^"]*(?<![${delimiter}])"`;
    const cell = new RegExp(` *"((?:${inner}${inner})*?[^"]*)" *[${delimiter}\\n]|([^${delimiter}\\n]*).`, 'gsy');
    return Array.from(record.matchAll(cell), ([, quoted, bare]) => quoted ?? bare);
  }

  /** Two stray quotes can pair up across lines that are rows: as wide as the table, with digits in the same cells. */
  private areRows(lines: string[]): boolean {
    const [first, ...others] = lines.filter(line => line.trim()).map(line => line.split(this.delimiter));
    if (first.length < this.width || this.width < (others.length > 1 ? 2 : 3)) return false;
    const numeric = first.map(cell => /^[^"]*\d[^"]*$/.test(cell));
    if (!numeric.includes(true) && others.length < 10) return false;
    const isAlike = (cell: string, at: number) => !numeric[at] || /\d/.test(cell);
    return others.filter(cells => cells.length === this.width && cells.every(isAlike)).length > others.length / 2;
  }
}
