import * as v from 'valibot';
import {ROLE_NAMES} from './mapping/roles.ts';

const TableChoicesSchema = v.partial(
  v.object({
    encoding: v.string(),
    delimiter: v.picklist(['\t', ';', ',', '|']),
    /** Rows above the table, blank ones aside. */
    titleRows: v.pipe(v.number(), v.integer(), v.minValue(0)),
    header: v.boolean(),
    /** One for each column. A table with no role at all is left out. */
    roles: v.array(v.nullable(v.picklist(ROLE_NAMES))),
    decimal: v.picklist(['.', ',']),
  }),
);

export const ImportChoicesSchema = v.partial(
  v.object({
    /** In the order of the files; a workbook has one for each sheet that is not empty. */
    tables: v.array(TableChoicesSchema),
    dateOrder: v.picklist(['dmy', 'mdy', 'ymd']),
  }),
);

export type TableChoices = v.InferOutput<typeof TableChoicesSchema>;
/** How to read the files. Whatever is left out is worked out from them, or asked. Plain JSON. */
export type ImportChoices = v.InferOutput<typeof ImportChoicesSchema>;
export type DateOrder = NonNullable<ImportChoices['dateOrder']>;
export type DecimalMark = NonNullable<TableChoices['decimal']>;

export const SampleSchema = v.object({
  kind: v.literal('sample'),
  name: v.picklist(['japan', 'flights', 'searches']),
  seed: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
});

export type Sample = v.InferOutput<typeof SampleSchema>;
export type SampleName = Sample['name'];

/** All that is needed to load a data set again. */
export type Source = {kind: 'files'; files: File[]; choices: ImportChoices} | Sample;
