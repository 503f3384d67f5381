import type {Table} from './formats/table.ts';
import {readLeniently} from './formats/text.ts';
import {checkPlans} from './mapping/check.ts';
import {type Plan, planTables} from './mapping/plan.ts';
import {placesIn, type Roles, shapeOf} from './mapping/roles.ts';
import {type Question, Unsettled} from './question.ts';
import {positionFault} from './shapes/positions.ts';
import type {ImportChoices, TableChoices} from './source.ts';
import {parseDegrees} from './values/numbers.ts';

export interface TablePreview {
  name: string;
  format: Table['format'];
  choices: TableChoices;
  roles: Roles;
  labels: string[];
  rows: string[][];
  /** From the first rows. */
  points: {lat: number[]; lon: number[]};
}

/** What the mapping step shows: the first rows as they would be read, and what is still open. */
export interface Preview {
  tables: TablePreview[];
  question: Question | null;
}

export async function previewTables(tables: Table[], choices: ImportChoices): Promise<Preview> {
  let plans: Plan[] = [];
  let question: Question | null = null;
  try {
    plans = await planTables(tables, choices.tables ?? []);
    checkPlans(plans);
  } catch (error) {
    if (!(error instanceof Unsettled)) throw error;
    question = error.question;
  }
  return {tables: plans.map(previewPlan), question};
}

function previewPlan({table: {name, format}, choices, roles, columns, layout}: Plan): TablePreview {
  const points = placesIn(shapeOf(roles))
    .flatMap(place =>
      layout.rows.map(row => [place.lat, place.lon].map(role => parseDegrees(row[roles.indexOf(role)] ?? ''))),
    )
    .filter(([lat, lon]) => !positionFault(lat, lon));
  return {
    name,
    format,
    choices,
    roles,
    labels: columns.map(({label}) => label),
    rows: layout.rows.slice(0, 5).map(row => columns.map(({at}) => (row[at] ?? '').slice(0, 80))),
    points: {lat: points.map(([lat]) => lat), lon: points.map(([, lon]) => lon)},
  };
}

const isBeyondAscii = (line: string) => /[^\t -~]/.test(line);

/** The first lines and the first few that are not plain ASCII, as an encoding reads them. */
export async function previewText({file}: Table, encoding: string): Promise<{lines: string[]; valid: boolean}> {
  const lines: string[] = [];
  for await (const text of readLeniently(file, encoding)) {
    const chunk = text.split(/[\r\n]+/);
    if (!lines.length) lines.push(...chunk.splice(0, 3));
    lines.push(...chunk.filter(isBeyondAscii).slice(0, 4));
    if (lines.some(isBeyondAscii)) break;
  }
  return {lines: lines.map(line => line.slice(0, 160)), valid: !lines.some(line => /[\uFFFD\0]/.test(line))};
}
