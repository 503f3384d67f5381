import {LIMITS, overLimit} from '../limits.ts';
import type {TableChoices} from '../source.ts';
import {type InputFile, readBytes, startsWith} from './bytes.ts';
import {scanDelimited} from './delimited.ts';
import type {RowVisitor} from './row.ts';
import {readText} from './text.ts';

export interface ScanOptions extends Pick<TableChoices, 'encoding' | 'delimiter'> {
  /** The columns that will be read, for a format that can skip the others. */
  columns?: number[];
  /** How many rows will be read at the most, for a format that decodes many at once. */
  mostRows?: number;
  onProgress?: (fraction: number) => void;
}

/** A text file, a Parquet file or one sheet of a workbook. */
export interface Table {
  name: string;
  size: number;
  format: 'text' | 'sheet' | 'parquet';
  file: InputFile;
  scan(visit: RowVisitor, options: ScanOptions): Promise<void>;
}

/** The format is told by the content: names such as `.csv` and `.txt` say little. */
export async function openTables(file: InputFile): Promise<Table[]> {
  const {name, size} = file;
  if (size > LIMITS.unpackedBytes) throw overLimit(name, LIMITS.unpackedBytes / 1e9, 'GB');
  const magic = await readBytes(file, 0, 8);
  if (startsWith(magic, 'PK\x03\x04')) return (await import('./workbook.ts')).openWorkbook(file);
  if (startsWith(magic, 'PAR1')) return [await (await import('./parquet.ts')).openParquet(file)];
  if (startsWith(magic, '\xd0\xcf\x11\xe0')) {
    throw new Error(`${name} is an old or password-protected Office file. Save it as .xlsx or CSV, with no password.`);
  }
  const scan: Table['scan'] = (visit, {encoding, delimiter = ',', onProgress}) =>
    scanDelimited(readText(file, encoding, onProgress), delimiter, name, visit);
  return [{name, size, format: 'text', file, scan}];
}

/** A typed value as the text that a CSV file would hold, so that every format is read by the same rules. */
export function cellText(value: unknown): string {
  if (value === null || value === undefined || Number.isNaN(value)) return '';
  if (typeof value === 'object') return '[nested]';
  return String(value as string | number | bigint | boolean);
}
