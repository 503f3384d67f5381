import {expose} from 'comlink';
import type {Table} from '../input/formats/table.ts';
import {openFiles} from '../input/load.ts';
import {previewTables, previewText} from '../input/preview.ts';
import type {ImportChoices} from '../input/source.ts';

let tables: Promise<Table[]> | undefined;

/** One worker serves one set of files, so that a workbook is unpacked once. */
const api = {
  tables: async (files: File[], choices: ImportChoices) => previewTables(await (tables ??= openFiles(files)), choices),
  text: async (files: File[], table: number, encoding: string) =>
    previewText((await (tables ??= openFiles(files)))[table], encoding),
};

export type PreviewApi = typeof api;

expose(api);
