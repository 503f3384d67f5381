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
    // The row that straddles two chunks is put together alone, which spares a copy of the whole chunk.
    const lineEnd = chunk.indexOf('\n') + 1;
    for (const part of [chunk.slice(0, lineEnd), chunk.slice(lineEnd)]) {
      const text = rest + part;
      const used = scanner.scan(text, false);
      if (used < 0) return;
      rest = text.slice(used);
    }
    if (rest.length > 2 * LIMITS.rowLength) throw scanner.tooLong();
  }
  if (rest) scanner.finish(rest);
}

const find = (text: string, what: string, from: number) => {
  const at = text.indexOf(what, from);
  return at < 0 ? text.length : at;
};

type Quoted = {cells: string[]; end: number; lines: number} | 'bare' | 'open' | 'wait';

/** A line with no quote needs no grammar, and is cut in place. Any other goes to Papa Parse. */
class Scanner {
  private readonly row = new Row();
  private readonly parser: Papa.Parser;
  /** A quoted cell, which Papa Parse knows only with no space before it. */
  private readonly spacedQuote: RegExp;
  private line = 1;
  private unfinished = false;
  /** Of the last row that had several cells. */
  private width = 0;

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
    const {row, delimiter, visit} = this;
    const {cuts} = row;
    let at = 0;
    let nextQuote = find(text, '"', 0);
    let nextCut = find(text, delimiter, 0);
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', at)) {
      if (end - at > LIMITS.rowLength) throw this.tooLong();
      const quoted = nextQuote < end ? this.readQuoted(text, at, end, last) : 'bare';
      if (quoted === 'wait') break;
      row.line = this.line;
      // Tab-separated files are often written with no quoting at all.
      row.fault = quoted === 'open' && delimiter !== '\t' ? 'openQuote' : undefined;
      if (typeof quoted === 'object') {
        if (quoted.cells.length > LIMITS.columns) throw this.tooWide();
        row.fill(quoted.cells);
        end = quoted.end;
        this.line += quoted.lines;
        nextCut = find(text, delimiter, end);
      } else {
        let length = 0;
        cuts[0] = at;
        for (; nextCut < end; nextCut = find(text, delimiter, nextCut + 1)) cuts[++length] = nextCut + 1;
        if (length >= LIMITS.columns) throw this.tooWide();
        cuts[++length] = end + 1;
        row.text = text;
        row.length = length;
        this.line++;
      }
      at = end + 1;
      if (nextQuote < at) nextQuote = find(text, '"', at);
      row.unfinished = this.unfinished && at === text.length;
      if (row.unfinished && text[at - 2] === CUT_CHARACTER) row.fault = 'short';
      if (row.length > 1) this.width = row.length;
      if (visit(row)) return -1;
    }
    return at;
  }

  /** A quote that does not close properly costs its own line, never the lines after it. */
  private readQuoted(text: string, start: number, lineEnd: number, last: boolean): Quoted {
    for (let end = lineEnd, tries = 0; tries < 500; tries++) {
      const record = text.slice(start, end + 1);
      const {cells, error} = this.parse(record);
      if (error === 'InvalidQuotes') return end === lineEnd ? 'bare' : 'open';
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

  /** Two stray quotes can pair up across lines that are rows: as wide as the table, with digits in the same cells. */
  private areRows(lines: string[]): boolean {
    const [first, ...others] = lines.filter(line => line.trim()).map(line => line.split(this.delimiter));
    if (first.length < this.width || this.width < (others.length > 1 ? 2 : 3)) return false;
    const isAlike = (cell: string, at: number) => /\d|"/.test(cell) || !/^[^"]*\d[^"]*$/.test(first[at]);
    return others.filter(cells => cells.length === this.width && cells.every(isAlike)).length > others.length / 2;
  }
}
