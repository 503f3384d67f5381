import {Unsettled} from '../question.ts';
import {quote} from '../wording.ts';
import {markShownBy} from '../values/numbers.ts';
import {isSpareSheet, type Plan} from './plan.ts';
import {mostly, timeFormOf, typicalDegrees} from './profile.ts';
import {columnsOf, columnsWith, placesIn, type Role, roleWords, type Shape, shapeOf, SHAPES} from './roles.ts';

export const GPS_TRACK =
  'looks like a GPS track: it has positions but no places. Meguri needs visits, each with a POI id or name, so match the stops to places first';

const TWO_DEGREES = /\d\.\d{3,}[, ]+-?\d+\.\d{3}/;

/** Returns what the tables add up to, or throws the first question that they leave open. */
export function checkPlans(all: Plan[]): {shape: Exclude<Shape, 'pois'>; logs: Plan[]; pois: Plan[]} {
  const tables = all.map(({table}) => table);
  const isLeftOut = (plan: Plan) =>
    plan.guess ? isSpareSheet(plan.table, tables) && !shapeOf(plan.roles) : !shapeOf(plan.roles);
  const plans = all.filter(plan => !isLeftOut(plan));
  for (const plan of plans.length ? plans : all) checkTable(plan);

  const pois = plans.filter(({roles}) => shapeOf(roles) === 'pois');
  const logs = plans.filter(plan => !pois.includes(plan));
  if (!logs.length) {
    const message = `${pois[0].table.name} lists places but no visits: it has no user column. Add the visit log that goes with it.`;
    throw new Unsettled('needsVisits', pois[0].index, message);
  }
  const shape = shapeOf(logs[0].roles) as Exclude<Shape, 'pois'>;
  const other = logs.find(({roles}) => shapeOf(roles) !== shape) ?? (placesIn(shape).length ? undefined : pois[0]);
  if (other) {
    const [a, b] = [logs[0], other].map(({table, roles}) => `${table.name} is a ${SHAPES[shapeOf(roles)!]}`);
    throw new Unsettled('columns', other.index, `${a}, but ${b}. Open them one at a time.`);
  }
  for (const {roles, table, index, columns} of logs) {
    if (!pois.length && placesIn(shape).some(({lat}) => !roles.includes(lat))) {
      const both = columns.find(({values}) => mostly(values, value => TWO_DEGREES.test(value)));
      const advice = both
        ? `Split ${quote(both.label)}, which seems to hold both, into two columns.`
        : 'Add a POI table that gives the position of each place.';
      throw new Unsettled('needsPois', index, `${table.name} has no latitude and longitude columns. ${advice}`);
    }
  }
  for (const role of shape === 'visits'
    ? (['time', 'sequence'] as const)
    : shape === 'events'
      ? (['user', 'keyword'] as const)
      : []) {
    const [having, lacking] = [true, false].map(has => logs.find(({roles}) => roles.includes(role) === has));
    if (having && lacking) {
      const message = `${having.table.name} has a ${roleWords(role)} column but ${lacking.table.name} has none, so they cannot be appended.`;
      throw new Unsettled('columns', lacking.index, message);
    }
  }
  return {shape, logs, pois};
}

function checkTable(plan: Plan) {
  const {table, index, guess, roles, columns, choices} = plan;
  const fault = findFault(plan);
  if (fault) throw new Unsettled('columns', index, `${table.name} ${fault}.`);
  if (guess?.doubt) throw new Unsettled('columns', index, `In ${table.name}, ${guess.doubt}.`);
  if (choices.decimal) return;
  const counts = [...columnsWith(roles, 'count'), ...columnsWith(roles, 'popularity')];
  const open = counts.flatMap(at => columns[at].values).find(value => markShownBy(value) === 'either');
  if (open) {
    throw new Unsettled(
      'decimal',
      index,
      `In ${table.name}, ${quote(open)} could have a decimal mark or a thousands separator.`,
    );
  }
}

function findFault({roles, columns, layout}: Plan): string | null {
  const shape = shapeOf(roles);
  const at = columnsOf(roles);
  const has = (role: Role) => at[role] >= 0;
  const listed = columns.slice(0, 12).map(({header, cells}) => quote(header || cells[0]));
  const seen = `${layout.headers ? 'Its columns are' : 'Its first row is'} ${listed.join(', ')}${columns.length > 12 ? ', …' : ''}`;
  const lacks = (what: string) => `has no ${what} column. ${seen}`;

  if (!shape) {
    if (columns.length < 2) return 'is not a table: its lines are not divided by commas, semicolons or tabs';
    return `has no columns that Meguri knows. A visit log needs user, POI, latitude and longitude; a search log needs a time. ${seen}`;
  }
  for (const {id, name, lat, lon} of placesIn(shape)) {
    if (has(lat) !== has(lon)) return lacks(roleWords(has(lat) ? lon : lat));
    if (has(lat)) {
      const [north, east] = [lat, lon].map(role => typicalDegrees(columns[at[role]], Math.abs));
      const pair = `${quote(columns[at[lat]].label)} and ${quote(columns[at[lon]].label)}`;
      if (north > 360 || east > 360) {
        return `has coordinates that look like metres, not degrees, in ${pair}. Convert them to latitude and longitude (WGS 84, EPSG:4326)`;
      }
      if (north > 90 && east <= 90) return `has latitude and longitude swapped in ${pair}: no latitude is beyond 90°`;
    }
    if (has(id) || has(name)) continue;
    if (!has(lat)) return lacks(roleWords(id));
    if (shape === 'pois') return lacks('POI id or name');
    if (shape === 'visits' && !has('user')) return GPS_TRACK;
  }
  if (shape === 'pois' && !has('lat')) return lacks('user, latitude or longitude');
  if (shape === 'visits' && !has('user')) return lacks('user');
  if (shape === 'events' || shape === 'counts') {
    if (!has('time')) return lacks(has('keyword') || has('count') ? 'time' : 'POI or time');
    if (timeFormOf(columns[at.time]).form === 'sequence') return `has no dates in ${quote(columns[at.time].label)}`;
  }
  return null;
}
