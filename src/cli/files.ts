import {closeSync, openSync, readFileSync, readSync, statSync} from 'node:fs';
import {writeFile} from 'node:fs/promises';
import {basename, resolve} from 'node:path';
import {normalizeEncoding} from '@exodus/bytes/encoding-browser.js';
import {type Command, Option} from 'commander';
import type {PlacesData, SearchesData} from '../input/dataset.ts';
import type {InputFile} from '../input/formats/bytes.ts';
import type {Table} from '../input/formats/table.ts';
import {loadPlans, openFiles} from '../input/load.ts';
import {checkPlans} from '../input/mapping/check.ts';
import {plainName} from '../input/mapping/headers.ts';
import {type Plan, planTables, resolvedChoices} from '../input/mapping/plan.ts';
import {type Role, ROLE_NAMES, SHAPES, withRole} from '../input/mapping/roles.ts';
import {type Question, Unsettled} from '../input/question.ts';
import type {ImportReport} from '../input/report.ts';
import type {DateOrder, ImportChoices, TableChoices} from '../input/source.ts';
import {describeColumns, describeDropped, quote} from '../input/wording.ts';
import {droppedCsv} from '../output/dropped.ts';

export interface ImportFlags {
  encoding?: string[];
  column?: string[];
  headerRow?: string[];
  delimiter?: string[];
  decimal?: string[];
  dateOrder?: DateOrder;
  acceptColumns?: boolean;
  dropped?: string;
  /** From a project file, in place of the paths. */
  source?: {files: InputFile[]; choices: ImportChoices};
}

const BLOCK = 1 << 16;
const DELIMITERS = {comma: ',', semicolon: ';', tab: '\t', bar: '|'} as const;
const MARKS = {point: '.', comma: ','} as const;

const HOW_TO_ANSWER: Record<Question['topic'], string> = {
  encoding: 'Name its encoding with --encoding, such as --encoding shift_jis or --encoding windows-1252.',
  columns: 'Set a column’s role with --column ROLE=NAME (see --help), or take the guess with --accept-columns.',
  dateOrder: 'Choose with --date-order dmy, mdy or ymd.',
  decimal: 'Name the decimal mark with --decimal point or --decimal comma.',
  needsPois: 'Name both files, or set the columns with --column lat=NAME --column lon=NAME.',
  needsVisits: 'Name both files, or set the column with --column user=NAME.',
};

export function addImportFlags(command: Command): Command {
  const repeated = (flags: string, help: string) =>
    new Option(flags, help).argParser((value, earlier?: string[]) => [...(earlier ?? []), value]);
  const options = [
    repeated(
      '--column <role=column>',
      `a column's role, by its name or number; roles: ${ROLE_NAMES.join(', ')}, ignore`,
    ),
    new Option('--accept-columns', 'take a guess about the columns that would otherwise be asked'),
    repeated('--encoding <name>', 'the encoding of text files (default: utf-8)'),
    repeated('--header-row <number>', 'which row is the header, not counting blank ones; 0 for none'),
    repeated(`--delimiter <${Object.keys(DELIMITERS).join('|')}>`, 'what separates the cells'),
    repeated('--decimal <point|comma>', 'the decimal mark'),
    new Option('--date-order <order>', 'how to read 01/02/03').choices(['dmy', 'mdy', 'ymd']),
    new Option('--dropped <file>', 'write the dropped rows there as CSV, each with its line and reason'),
  ];
  for (const option of options)
    command.addOption(option.helpGroup('Reading files (FILE:VALUE applies a value to one file):'));
  return command;
}

interface Wanted {
  places: PlacesData;
  searches: SearchesData;
}

export async function loadFiles<Want extends keyof Wanted>(
  paths: string[],
  flags: ImportFlags,
  want: Want,
): Promise<{data: Wanted[Want]; report: ImportReport; warnings: string[]}> {
  try {
    const {dropped, source} = flags;
    if (dropped && paths.some(path => resolve(path) === resolve(dropped))) {
      throw new Error(`--dropped would overwrite ${dropped}, which is being read.`);
    }
    const twice = paths.find((path, at) => paths.findIndex(other => resolve(other) === resolve(path)) < at);
    if (twice) throw new Error(`${twice} is named twice, which would count its rows twice.`);
    const tables = await openFiles(source?.files ?? paths.map(openFile));
    const valuesFor = (table: Table, values: string[] = []) => forTable(values, table, tables);
    let plans = await planTables(
      tables,
      tables.map((table, at) => ({
        ...source?.choices.tables?.[at],
        ...choicesFrom(flags, values => valuesFor(table, values).at(-1)),
      })),
    );
    const doubted = plans.filter(({guess}) => guess?.doubt);
    if (flags.column ?? flags.acceptColumns) {
      const unmatched = new Set(flags.column?.map(value => value.slice(value.indexOf('=') + 1)));
      const choices = plans.map(plan => withColumns(plan, valuesFor(plan.table, flags.column), unmatched, flags));
      for (const name of unmatched) throw new Error(`--column: no file has a column ${quote(name)}.`);
      plans = await planTables(tables, choices);
    }

    const {shape, logs} = checkPlans(plans);
    if ((shape === 'visits' || shape === 'moves') !== (want === 'places')) {
      const advice = want === 'places' ? 'It has no POI column. Use meguri track' : 'Use meguri rank';
      throw new Error(
        `${logs[0].table.name} is a ${SHAPES[shape]}. ${advice}, or set the roles with --column ROLE=NAME.`,
      );
    }
    const {data, ledger} = await loadPlans(plans, flags.dateOrder ?? source?.choices.dateOrder);
    if (dropped) await writeFile(dropped, droppedCsv(ledger));
    const report = ledger.report();
    // Naming one column takes the guess for the others, which must not pass unseen.
    const readings = doubted
      .map(({index}) => report.tables[index])
      .map(table => `${table.name} was read with ${describeColumns(table)}.`);
    return {
      data: data as Wanted[Want],
      report,
      warnings: [...describeDropped(report), ...report.warnings, ...readings],
    };
  } catch (error) {
    if (!(error instanceof Unsettled)) throw error;
    throw new Error(`${error.message}\n${HOW_TO_ANSWER[error.question.topic]}`, {cause: error});
  }
}

export function openFile(path: string): InputFile {
  const name = basename(path);
  const stats = statSync(path, {throwIfNoEntry: false});
  if (!stats) throw new Error(`There is no file ${path}.`);
  if (stats.isDirectory()) throw new Error(`${path} is a folder. Name the files in it.`);
  // A pipe can be read only once.
  if (!stats.isFile()) return new File([readFileSync(path)], name);
  const {size} = stats;
  const read = (start: number, end: number) => {
    const bytes = new Uint8Array(Math.max(0, end - start));
    const descriptor = openSync(path, 'r');
    try {
      readSync(descriptor, bytes, 0, bytes.length, start);
    } finally {
      closeSync(descriptor);
    }
    return bytes;
  };
  const stream = (at = 0) =>
    new ReadableStream<Uint8Array<ArrayBuffer>>({
      pull: blocks => (at < size ? blocks.enqueue(read(at, (at = Math.min(size, at + BLOCK)))) : blocks.close()),
    });
  return {name, size, stream, slice: (start, end) => ({arrayBuffer: async () => read(start, end).buffer})};
}

/** The values of a flag that concern a table: those for all files, then those for it alone. */
function forTable(values: string[], table: Table, tables: Table[]): string[] {
  const isFor = (value: string, {name}: Table) => value.startsWith(`${name}:`);
  return [
    ...values.filter(value => !tables.some(other => isFor(value, other))),
    ...values.filter(value => isFor(value, table)).map(value => value.slice(table.name.length + 1)),
  ];
}

function choicesFrom(flags: ImportFlags, pick: (values?: string[]) => string | undefined): TableChoices {
  const oneOf = <T>(flag: string, value: string | undefined, known: Record<string, T>) => {
    if (value === undefined) return undefined;
    if (Object.hasOwn(known, value)) return known[value];
    throw new Error(`${flag} must be one of ${Object.keys(known).join(', ')}, not ${quote(value)}.`);
  };
  const label = pick(flags.encoding);
  const encoding = label && normalizeEncoding(label.replace(/^cp932$/i, 'shift_jis'));
  if (encoding === null || encoding === 'replacement') {
    throw new Error(`--encoding: ${quote(label!)} is not a known encoding. Try shift_jis, euc-jp or windows-1252.`);
  }
  const row = pick(flags.headerRow);
  if (row !== undefined && !/^\d{1,4}$/.test(row))
    throw new Error(`--header-row must be a row number, not ${quote(row)}.`);
  const delimiter = oneOf('--delimiter', pick(flags.delimiter), DELIMITERS);
  const decimal = oneOf('--decimal', pick(flags.decimal), MARKS);
  return {
    ...(encoding && {encoding}),
    ...(delimiter && {delimiter}),
    ...(decimal && {decimal}),
    ...(row && {header: Number(row) > 0, titleRows: Math.max(0, Number(row) - 1)}),
  };
}

/** Puts the named columns on top of the guess. Naming counts or factors replaces the guessed ones. */
function withColumns(plan: Plan, settings: string[], unmatched: Set<string>, flags: ImportFlags): TableChoices {
  const given = settings.flatMap(setting => {
    const [, role, name] = /^(\w+)=(.+)$/s.exec(setting) ?? [];
    if (role !== 'ignore' && !ROLE_NAMES.includes(role as Role)) {
      throw new Error(
        `--column takes ROLE=NAME, not ${quote(setting)}. The roles are ${ROLE_NAMES.join(', ')} and ignore.`,
      );
    }
    const column =
      plan.columns.find(({header}) => header === name) ??
      plan.columns.find(({header, at}) => `${at + 1}` === name || (header && plainName(header) === plainName(name)));
    if (column) unmatched.delete(name);
    return column ? [{at: column.at, role: role === 'ignore' ? null : (role as Role)}] : [];
  });
  if (!given.length && !flags.acceptColumns) return plan.choices;
  let roles = plan.roles.map(guessed => (given.some(({role}) => role === guessed) ? null : guessed));
  for (const {at, role} of given) roles = withRole(roles, at, role);
  return resolvedChoices({...plan, roles});
}
