import {unzipSync} from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import {LIMITS, overLimit} from '../limits.ts';
import {type InputFile, readBytes} from './bytes.ts';
import {Row} from './row.ts';
import {cellText, type Table} from './table.ts';

/** A table for each sheet that holds anything. */
export async function openWorkbook(file: InputFile): Promise<Table[]> {
  const tooLarge = () => overLimit(file.name, LIMITS.workbookBytes / 1e6, 'MB when unpacked', 'Save it as CSV.');
  const damaged = (cause: unknown) => new Error(`${file.name} is a damaged or incomplete workbook.`, {cause});
  if (file.size > LIMITS.workbookBytes) throw tooLarge();
  const bytes = await readBytes(file, 0, file.size);

  const parts: {name: string; originalSize: number}[] = [];
  try {
    unzipSync(bytes, {filter: part => parts.push(part) < 0});
  } catch (cause) {
    throw damaged(cause);
  }
  if (!parts.some(({name}) => name === 'xl/workbook.xml')) {
    throw new Error(
      `${file.name} is not a table: it is a zip archive and no xlsx workbook. Unpack it, or save it as CSV.`,
    );
  }
  if (parts.reduce((sum, part) => sum + part.originalSize, 0) > LIMITS.workbookBytes) throw tooLarge();

  // Numbers stay as written, so that a long id loses no digit.
  const all = await readWorkbook(bytes.buffer, {parseNumber: text => text}).catch(cause => {
    throw damaged(cause);
  });
  const sheets = all.filter(({data}) => data.length);
  if (!sheets.length) throw new Error(`${file.name} is empty.`);
  return sheets.map(({sheet, data}) => ({
    name: sheets.length > 1 ? `${file.name} (${sheet})` : file.name,
    size: file.size / sheets.length,
    format: 'sheet',
    file,
    async scan(visit) {
      const row = new Row();
      for (const values of data as unknown[][]) {
        if (values.length > LIMITS.columns) throw overLimit(file.name, LIMITS.columns, 'columns');
        row.fill(values.map(value => (value instanceof Date ? wallClock(value) : cellText(value))));
        row.line++;
        if (visit(row)) return;
      }
    },
  }));
}

/** A spreadsheet's dates have no zone, and a bare time of day falls on its day zero. */
function wallClock(date: Date): string {
  if (Number.isNaN(date.getTime())) return '';
  // Days are stored as fractions, which can leave a time a millisecond short.
  const text = new Date(Math.round(date.getTime() / 10) * 10).toISOString().replace(/(\.000)?Z$/, '');
  return text < '1900-01-02' ? text.slice(11) : text;
}
