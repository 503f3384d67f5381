import {least} from 'd3-array';
import {quote} from '../wording.ts';
import {parseNumber} from '../values/numbers.ts';
import {namesAnId, plainName} from './headers.ts';
import {
  determines,
  hasSteadyStep,
  holdsNames,
  isDegrees,
  isLabel,
  isNumeric,
  isWords,
  mostly,
  type Profile,
  repeats,
} from './profile.ts';
import {PLACE_ROLES, type Role, type Roles, roleWords} from './roles.ts';
import {guessTime} from './when.ts';
import {guessPosition, unswap} from './where.ts';

/** Roles being given to the columns of one table. */
export class Guess {
  readonly roles: Roles;
  /** Why the user must confirm it. */
  doubt: string | null = null;
  readonly notes: string[] = [];
  readonly headed: boolean;

  constructor(readonly columns: Profile[]) {
    this.roles = columns.map(() => null);
    this.headed = columns.some(({header}) => header);
  }

  get = (role: Role): Profile | undefined => this.columns[this.roles.indexOf(role)];

  free = (test: (column: Profile) => unknown = () => true) =>
    this.columns.filter(column => !this.roles[column.at] && column.kind !== 'empty' && test(column));

  set(role: Role | null, column: Profile | undefined) {
    if (column) this.roles[column.at] = role;
    return column;
  }

  /** Gives the role to the free column whose header names it best, among those whose values suit it. */
  byName(role: Role, suits: (column: Profile) => unknown = () => true) {
    const named = this.free(column => role in column.named && suits(column));
    const best = least(named, column => column.named[role]);
    const rival = named.find(column => column !== best && column.named[role] === best?.named[role]);
    if (best && rival && DECISIVE.includes(role) && best.cells.join() !== rival.cells.join()) {
      this.doubt ??= `both ${quote(best.label)} and ${quote(rival.label)} could be the ${roleWords(role)}`;
    }
    return this.set(role, best);
  }

  /** A guess from values alone. Where there is a header that says otherwise or nothing, it needs confirming. */
  byValues(role: Role, candidates: Profile[]) {
    if (candidates.length && (this.headed || candidates.length > 1)) {
      this.doubt ??= `no column is named as the ${roleWords(role)}; it may be ${quote(candidates[0].label)}`;
    }
    return this.set(role, candidates[0]);
  }
}

const DECISIVE: Role[] = ['user', 'poi', 'lat', 'lon', 'origin', 'destination', 'keyword'];

/** Judges by names and values together. `joined` says that another file may hold the positions or the visits. */
export function guessRoles(columns: Profile[], joined: boolean): Guess {
  const guess = new Guess(columns);
  if (!guessMoves(guess)) guessLog(guess, joined);
  for (const role of ['user', 'poi', 'origin', 'destination'] as const) {
    const rounded = guess.get(role)?.values.find(value => /^\d[.,]\d+E\+\d\d$/i.test(value));
    if (rounded)
      guess.doubt ??= `a spreadsheet has rounded ids such as ${quote(rounded)}, so different ones may have become one: export them again as text`;
  }
  return guess;
}

function guessLog(guess: Guess, joined: boolean) {
  guessTime(guess);
  guess.byName('user', column => column.kind !== 'date' && !isTally(column));
  guessPosition(guess);
  const placed = guess.get('lat') ?? guess.get('lon');
  if (isSearchLog(guess) && guess.byName('keyword')) {
    for (const role of ['lat', 'lon'] as const) guess.set(null, guess.get(role));
    guess.byName('count', isNumeric);
    return;
  }
  const isPlace = (column: Profile) => placed ?? guess.get('user') ?? !isNumeric(column);
  guess.byName('poi', isPlace);
  guess.byName('name', isPlace);
  if (placed ?? guess.get('poi') ?? guess.get('name')) guessPlaces(guess);
  else if (!guess.headed && (joined || holdsOnlyIds(guess))) guessUnnamedVisits(guess);
  else guessSearches(guess);
}

/** A search may come with a position, and a visit with a topic. */
function isSearchLog(guess: Guess): boolean {
  const isSure = guess.free(({named}) => named.keyword === 0).length > 0;
  const hasPlace = guess.free(({named}) => 'poi' in named || 'name' in named).length > 0;
  return (guess.get('lat') ?? guess.get('lon')) ? isSure && !hasPlace : isSure || !hasPlace;
}

/** Whole numbers beside a time are counts only where the time goes in steps. */
function holdsOnlyIds(guess: Guess): boolean {
  const time = guess.get('time');
  const labels = guess.free(isLabel);
  return labels.length > 1 && !labels.some(holdsNames) && !(time && hasSteadyStep(time));
}

/** A column such as “Visitor” may count people and not name them; a plural never matches the role. */
const isTally = (column: Profile) =>
  column.kind === 'decimal' && mostly(column.values, value => /[.,]\d*[1-9]/.test(value));

function guessMoves(guess: Guess): boolean {
  const ends = [PLACE_ROLES.origin, PLACE_ROLES.destination];
  const isEnd = (column: Profile) =>
    isLabel(column) && (!isNumeric(column) || column.size < 1e9 || namesAnId(column.header));
  const has = ({id, name, lat}: (typeof ends)[number]) =>
    guess.free(column => ((id in column.named || name in column.named) && isEnd(column)) || lat in column.named).length;
  if (!ends.every(has)) return false;
  // A visit may come with a “source” and a “target” that are no places.
  const isNamed = (role: Role) => guess.free(({named}) => role in named).length;
  if (isNamed('user') && isNamed('poi') && !isNamed('originLat')) return false;
  for (const {id, name, lat, lon} of ends) {
    guess.byName(lat, isDegrees);
    guess.byName(lon, isDegrees);
    guess.byName(name);
    const column = guess.byName(id, isEnd);
    if (column && guess.get(lat) && !guess.get(name) && holdsNames(column)) guess.set(name, column);
    unswap(guess, lat, lon);
  }
  if (!guess.byName('count', isNumeric)) {
    // Totals name each pair once, so a number beside them may be the count. Trips repeat pairs.
    const pairs = guess.columns[0].cells.map((_, row) =>
      guess.columns.map(({at, cells}) => guess.roles[at] && cells[row]).join(),
    );
    const isTotals = new Set(pairs).size === pairs.length && !guess.free(({kind}) => kind === 'date').length;
    if (isTotals)
      guess.byValues(
        'count',
        guess.free(column => isNumeric(column) && !namesAnId(column.header)),
      );
  }
  return true;
}

function guessPlaces(guess: Guess) {
  const lat = guess.get('lat');
  guess.byName('category', isWords);
  guess.byName('region', isWords);
  guess.byName('rating', isNumeric);
  // These can be rare, so a column that is blank at the top is taken by its name.
  for (const role of ['category', 'region', 'rating', ...(guess.get('poi') ? (['name'] as const) : [])] as const) {
    const blank = guess.columns.find(({kind, named, at}) => kind === 'empty' && role in named && !guess.roles[at]);
    if (!guess.get(role)) guess.set(role, blank);
  }

  const isBareId = (column: Profile) => plainName(column.header) === 'id';
  const key = guess.get('poi') ?? guess.get('name');
  // A date in a table that lists each place once says when it opened or was edited.
  const time = guess.get('time');
  const listsPlaces = !guess.get('user') && guess.headed && key && !repeats(key) && time?.named.time !== 0;
  if (listsPlaces) for (const role of ['time', 'timeOfDay', 'sequence'] as const) guess.set(null, guess.get(role));
  const labels = guess.free(isLabel);
  const timed = guess.get('time') ?? guess.get('sequence');
  const isLog = guess.get('user') ?? timed ?? (guess.headed ? false : labels.length > 1 && repeats(labels[0]));

  if (!isLog) {
    const keys = guess.headed
      ? labels.filter(column => isBareId(column) || /^(code|コード|番号)$/.test(plainName(column.header)))
      : labels;
    if (!guess.get('poi')) guess.set('poi', keys[0]);
    if (!guess.headed) guess.set('name', guess.free(isWords)[0]);
    for (const column of guess.free(column => isNumeric(column) && column.header && !namesAnId(column.header))) {
      guess.set('factor', column);
    }
    return;
  }

  if (lat && !guess.get('poi')) {
    // A POI's id goes with its position. A row id never repeats, and a category id has many positions.
    const fitting = labels.filter(column => determines(column, lat) && (guess.headed ? determines(lat, column) : true));
    if (guess.headed) {
      if (!key && !guess.set('poi', fitting.find(isBareId))) guess.byValues('poi', fitting);
    } else {
      const ids = fitting.filter(column => !holdsNames(column));
      guess.set('name', fitting.find(holdsNames));
      if (!guess.set('poi', ids.at(-1)) && !guess.get('name')) guess.byValues('poi', labels.slice(1));
      if (!fitting.length) guess.doubt ??= 'it has no header, and its values do not show which column is the POI';
    }
  }
  if (!guess.get('user')) {
    const place = guess.get('poi') ?? guess.get('name') ?? lat;
    const people = guess.free(
      column =>
        isLabel(column) && repeats(column) && !(place && determines(place, column) && determines(column, place)),
    );
    // Small whole numbers after the first label are ratings.
    guess.byValues(
      'user',
      people.filter((column, index) => index === 0 || !(column.size <= 10)),
    );
  }
}

/** With no header and no positions, only the POI table can tell the user from the place: see join.ts. */
function guessUnnamedVisits(guess: Guess) {
  const [user, poi] = guess.free(isLabel);
  if (!poi) return guessSearches(guess);
  guess.set('user', user);
  guess.set('poi', poi);
  if (!guess.get('time') && guess.free().length) guess.doubt ??= 'it has no header, and no column of times';
}

function guessSearches(guess: Guess) {
  if (!guess.get('time')) return void guess.set(null, guess.get('sequence'));
  const words = guess.free(
    column => isWords(column) && !mostly(column.values, value => /%$|^(true|false)$/i.test(value)),
  );
  const blank = guess.columns.find(({kind, named}) => kind === 'empty' && 'count' in named);
  if (blank) guess.doubt ??= `${quote(blank.label)} is blank`;
  if (guess.get('user')) return void guess.byValues('keyword', words);

  const numbers = guess.free(
    column => isNumeric(column) && !namesAnId(column.header) && !isRowNumber(column) && !(column.named.time! <= 2),
  );
  const time = guess.get('time')!;
  if (!numbers.length || (words.length && repeats(time)) || (!guess.headed && words.length)) {
    if (words.length) guess.doubt ??= 'it is not clear which columns are the user, the POI or the keyword';
    guess.set('keyword', words.at(-1));
    if (!guess.byName('count', isNumeric)) guess.set('user', guess.free(isLabel)[0]);
    if (guess.get('user')) guess.doubt ??= 'it is not clear which column is the user';
    return;
  }
  if (!numbers.some(({named}) => 'count' in named) && !hasSteadyStep(time)) {
    guess.doubt ??= `the times come at uneven steps, so ${quote(numbers[0].label)} may hold ids and not counts`;
  }
  const whole = numbers.filter(column => column.kind === 'whole' || 'count' in column.named);
  for (const column of whole.length ? whole : numbers) guess.set('count', column);
}

const isRowNumber = ({header, values}: Profile) =>
  !header &&
  values.length > 3 &&
  values.every((value, at) => parseNumber(value) === parseNumber(values[0]) + at) &&
  parseNumber(values[0]) <= 1;
