import {parquetMetadataAsync, parquetReadObjects, parquetSchema, type SchemaElement} from 'hyparquet';
import {compressors} from 'hyparquet-compressors';
import {LIMITS, overLimit, tooManyRows} from '../limits.ts';
import {Row} from './row.ts';
import {cellText, type Table} from './table.ts';
import {type InputFile, readBytes} from './text.ts';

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

  const scan: Table['scan'] = async (visit, {columns: wanted, onProgress}) => {
    const row = new Row();
    row.fill(fields.map(field => field.name));
    if (visit(row)) return;
    const columns = wanted?.map(column => fields[column].name);
    const writers = fields.map(writerFor);
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const rowEnd = rowStart + Number(group.num_rows);
      const records = await parquetReadObjects({file, metadata, compressors, columns, rowStart, rowEnd}).catch(damaged);
      for (const record of records) {
        row.fill(fields.map((field, column) => writers[column](record[field.name])));
        row.line++;
        if (visit(row)) return;
      }
      rowStart = rowEnd;
      onProgress?.(rowEnd / total);
    }
  };
  return {name, size, format: 'parquet', file: input, scan};
}

function writerFor({logical_type: type, converted_type: older}: SchemaElement) {
  const wallClock = older === 'DATE' || type?.type === 'DATE' || (type?.type === 'TIMESTAMP' && !type.isAdjustedToUTC);
  return (value: unknown) => {
    if (!(value instanceof Date)) return cellText(value);
    return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, wallClock ? -1 : undefined);
  };
}
