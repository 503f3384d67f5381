import {type Ledger, REASONS} from '../input/report.ts';
import {type Cell, toCsv} from './csv.ts';

const HEADER = ['file', 'line', 'reason', 'row'];

/** Every dropped row as CSV, in pieces, since there may be millions. */
export function* droppedCsv(ledger: Ledger): Generator<string> {
  const heading = toCsv(HEADER, []).trimEnd();
  const piece = (rows: Cell[][]) => toCsv(HEADER, rows).slice(heading.length + 2);
  yield `${heading}\r\n`;
  const rows: Cell[][] = [];
  for (const {file, line, reason, text} of ledger.droppedRows()) {
    if (rows.push([file, line, REASONS[reason], text]) === 10_000) yield piece(rows.splice(0));
  }
  if (rows.length) yield piece(rows);
}
