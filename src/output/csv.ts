import Papa from 'papaparse';

export type Cell = string | number | null | undefined;

export const CSV_TYPE = 'text/csv;charset=utf-8';

/** Spreadsheets run text that starts like a formula. Numbers are never touched. */
const FORMULA = /^[\s]*[=+\-@＝＋－＠]|^[\t\r]/;

/** A CSV that Excel opens rightly: the byte-order mark tells it that the text is UTF-8. NaN is left blank. */
export function toCsv(header: string[], rows: Cell[][]): string {
  const cells = rows.map(row => row.map(cell => (Number.isNaN(cell) ? null : cell)));
  return `\uFEFF${Papa.unparse([header, ...cells], {escapeFormulae: FORMULA})}\r\n`;
}

/** One cell, for a table too long to hold as rows. */
export const csvCell = (text: string) => Papa.unparse([[text]], {escapeFormulae: FORMULA});
