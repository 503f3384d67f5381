import type {Table} from '../formats/table.ts';
import {WrongEncoding} from '../formats/text.ts';
import {Unsettled} from '../question.ts';
import type {DecimalMark, TableChoices} from '../source.ts';
import {markShownBy} from '../values/numbers.ts';
import {type Guess, guessRoles} from './guess.ts';
import {joinByValues} from './join.ts';
import {findLayout, type Layout} from './layout.ts';
import {isNumeric, type Profile, profileColumns} from './profile.ts';
import {type Roles, shapeOf} from './roles.ts';

/** How one table will be read. */
export interface Plan {
  index: number;
  table: Table;
  layout: Layout;
  columns: Profile[];
  roles: Roles;
  /** Null where the user gave the roles. */
  guess: Guess | null;
  /** Everything but the roles, resolved. The decimal mark is left out if the values leave it open. */
  choices: TableChoices;
}

export async function planTables(tables: Table[], given: TableChoices[]): Promise<Plan[]> {
  const plans: Plan[] = [];
  for (const [index, table] of tables.entries()) {
    const choices = given[index] ?? {};
    const layout = await findLayout(table, choices).catch(error => {
      if (isSpareSheet(table, tables)) return {delimiter: undefined, titles: [], headers: null, width: 0, rows: []};
      throw asQuestion(error, index);
    });
    const columns = profileColumns(layout);
    const guess = choices.roles ? null : guessRoles(columns, tables.length > 1);
    plans.push({
      index,
      table,
      layout,
      columns,
      guess,
      roles: guess?.roles ?? columns.map(({at}) => choices.roles?.[at] ?? null),
      choices: {
        ...(table.format === 'text' && {encoding: choices.encoding ?? 'utf-8', delimiter: layout.delimiter}),
        titleRows: layout.titles.length,
        header: layout.headers !== null,
        decimal: choices.decimal ?? (table.format === 'text' ? findDecimalMark(columns, layout) : '.'),
      },
    });
  }

  const pois = plans.filter(({roles}) => shapeOf(roles) === 'pois' && roles.includes('lat'));
  const logs = plans.filter(plan => !pois.includes(plan));
  for (const plan of logs.length && plans.some(({guess}) => guess) ? pois : []) {
    await joinByValues(logs, plan).catch(error => {
      throw asQuestion(error, plan.index);
    });
  }
  return plans;
}

/** One of several sheets of a workbook, which may hold only notes. */
export const isSpareSheet = (table: Table, tables: Table[]) =>
  tables.some(other => other !== table && other.file === table.file);

export const asQuestion = (error: unknown, table: number) =>
  error instanceof WrongEncoding ? new Unsettled('encoding', table, error.message) : error;

export const resolvedChoices = ({choices, roles}: Plan): TableChoices => ({...choices, roles});

function findDecimalMark(columns: Profile[], {delimiter}: Layout): DecimalMark | undefined {
  const values = columns.filter(isNumeric).flatMap(column => column.values);
  const open: string[] = [];
  for (const value of values) {
    const mark = markShownBy(value);
    if (mark === 'either') open.push(value);
    else if (mark) return mark;
  }
  // Where the comma is the decimal mark, files are not separated by commas, and 1,234 is a count of thousands.
  return open.every(value => value.includes(',') && delimiter !== ';') ? '.' : undefined;
}
