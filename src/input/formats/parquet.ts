import {parquetMetadataAsync, parquetScan, parquetSchema, type SchemaElement} from 'hyparquet';
import {compressors} from 'hyparquet-compressors';
import {LIMITS, overLimit, tooManyRows} from '../limits.ts';
import {type InputFile, readBytes} from './bytes.ts';
import {Row} from './row.ts';
import {cellText, type Table} from './table.ts';

export async function openParquet(input: InputFile): Promise<Table> {
  const {name, size} = input;
  const damaged = (cause: Error): never => {
    throw new Error(`${name} could not be read as Parquet: ${cause.message}.`, {cause});
  };
  const file = {
    byteLength: size,
    slice: async (start: number, end = size) => (await readBytes(input, start, end)).buffer,
  };
  const metadata = await parquetMetadataAsync(file).catch(damaged);
  const fields = parquetSchema(metadata).children.map(({element}) => element);
  const total = Number(metadata.num_rows);
  if (total > LIMITS.rows) throw tooManyRows(name);
  if (fields.length > LIMITS.columns) throw overLimit(name, LIMITS.columns, 'columns');
  if (metadata.row_groups.reduce((sum, group) => sum + Number(group.total_byte_size), 0) > LIMITS.unpackedBytes) {
    throw overLimit(name, LIMITS.unpackedBytes / 1e9, 'GB when unpacked');
  }

  const scan: Table['scan'] = async (visit, {columns: wanted, mostRows = Infinity, onProgress}) => {
    const row = new Row();
    row.fill(fields.map(field => field.name));
    if (visit(row)) return;
    const columns = wanted ?? fields.map((_, column) => column);
    const writers = fields.map(writerFor);
    const cells = fields.map(() => '');
    const {ranges, ...source} = await parquetScan({file, metadata, compressors}).catch(damaged);
    for (const range of ranges) {
      const {rowStart} = range;
      // A group can hold a million rows, and a look at the top of the file needs few of them.
      const rowEnd = Math.min(range.rowEnd, mostRows);
      if (rowStart >= rowEnd) continue;
      const read = async (column: number) => source.readColumn({column: fields[column].name, rowStart, rowEnd});
      const values = await Promise.all(columns.map(read)).catch(damaged);
      for (let at = 0; at < rowEnd - rowStart; at++) {
        columns.forEach((column, index) => (cells[column] = writers[column](values[index][at])));
        row.fill(cells);
        row.line++;
        if (visit(row)) return;
        if (at % 10_000 === 0) onProgress?.((rowStart + at + 1) / total);
      }
    }
  };
  return {name, size, format: 'parquet', file: input, scan};
}

function writerFor({logical_type: type, converted_type: older}: SchemaElement) {
  const wallClock = older === 'DATE' || type?.type === 'DATE' || (type?.type === 'TIMESTAMP' && !type.isAdjustedToUTC);
  const unit = type?.type === 'TIME' ? {MILLIS: 1, MICROS: 1e3, NANOS: 1e6}[type.unit] : 0;
  return (value: unknown) => {
    if (unit && value !== null) return new Date(Number(value) / unit).toISOString().slice(11, -1);
    if (!(value instanceof Date)) return cellText(value);
    return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, wallClock ? -1 : undefined);
  };
}
