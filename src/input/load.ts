import {count, greatest} from 'd3-array';
import type {Dataset} from './dataset.ts';
import type {InputFile} from './formats/bytes.ts';
import {openTables, type Table} from './formats/table.ts';
import {checkPlans} from './mapping/check.ts';
import {type Plan, planTables, resolvedChoices} from './mapping/plan.ts';
import {sampleTimes} from './mapping/profile.ts';
import {Unsettled} from './question.ts';
import type {Ledger} from './report.ts';
import {readCounts} from './shapes/counts.ts';
import {readEvents} from './shapes/events.ts';
import {readListing} from './shapes/listing.ts';
import {readMoves} from './shapes/moves.ts';
import {type Progress, Reader} from './shapes/reader.ts';
import {readVisits} from './shapes/visits.ts';
import type {DateOrder, ImportChoices} from './source.ts';
import {ORDERS} from './values/times.ts';
import {describeColumns, describeDropped, plural, quote} from './wording.ts';

export interface Loaded {
  data: Dataset;
  ledger: Ledger;
  /** With these, the same files load again with no guess and no question. */
  choices: ImportChoices;
}

export async function openFiles(files: InputFile[]): Promise<Table[]> {
  const tables: Table[] = [];
  for (const file of files) tables.push(...(await openTables(file)));
  return tables;
}

/** Throws `Unsettled` where the user must choose, and a plain error where the files cannot be used. */
export async function load(files: InputFile[], choices: ImportChoices = {}, onProgress?: (progress: Progress) => void) {
  return loadPlans(await planTables(await openFiles(files), choices.tables ?? []), choices.dateOrder, onProgress);
}

export async function loadPlans(
  plans: Plan[],
  order?: DateOrder,
  onProgress?: (progress: Progress) => void,
): Promise<Loaded> {
  const {shape, logs, pois} = checkPlans(plans);
  const reader = new Reader(plans, order ?? likelyOrder(logs[0]), onProgress);
  const {ledger, times} = reader;
  const listing = await readListing(reader, pois);
  const read = await {visits: readVisits, moves: readMoves, events: readEvents, counts: readCounts}[shape](
    reader,
    logs,
    listing,
  );

  // Only the whole column can settle the order of day and month, so a wrong first guess costs a second pass.
  const settled = order ?? times.settleOrder();
  if (settled && typeof settled === 'object') {
    const message = settled.mixed
      ? `Some dates have the day first and some the month, so ${quote(settled.example)} is unclear.`
      : `Dates such as ${quote(settled.example)} do not show the order of day and month.`;
    throw new Unsettled('dateOrder', logs[0].index, message);
  }
  if (settled && settled !== times.order) return loadPlans(plans, settled, onProgress);

  const {used, tables} = ledger.report();
  if (!used) {
    const reasons = describeDropped({tables: logs.map(({index}) => tables[index])});
    throw new Unsettled('columns', logs[0].index, ['No row can be used.', ...reasons.slice(0, 3)].join(' '));
  }
  if (times.zoneless) {
    ledger.warnings.push(
      `${plural(times.zoneless, 'time has', 'times have')} no zone although others do, and UTC is assumed.`,
    );
  }
  for (const {table, guess, index} of plans) {
    const account = tables[index];
    ledger.warnings.push(...(guess?.notes ?? []).map(note => `${table.name}: ${note}`));
    if (!account.shape) ledger.warnings.push(`${table.name} is left out: none of its columns is used.`);
    else if (guess && !guess.headed) {
      ledger.warnings.push(`${table.name} has no header, so it was read by its values: ${describeColumns(account)}.`);
    }
  }
  const choices = {tables: plans.map(resolvedChoices), ...(settled && {dateOrder: settled})};
  return {data: typeof read === 'function' ? read() : read, ledger, choices};
}

function likelyOrder({columns, roles}: Plan): DateOrder {
  const time = columns[roles.indexOf('time')];
  return greatest(ORDERS, order => (time ? count(sampleTimes(time, order)) : 0))!;
}
