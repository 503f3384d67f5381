// Data sets and queries for the tests.
import {Analysis} from './analysis.ts';
import {DEFAULT_SETTINGS} from './settings.ts';
import {HOUR} from './time/units.ts';
import {finish} from './work.ts';

/** A Monday. */
export const START = Date.parse('2025-03-03T00:00Z');
const UTC = {zoned: true, offsetMinutes: 0};

export function tableOf(values, {step = HOUR, isIndex = false, times, clock = UTC} = {}) {
  const time = Float64Array.from(times ?? values.map((_, i) => START + i * step));
  return {kind: 'counts', clock, time, series: [{name: 'n', values: Float64Array.from(values), isIndex}]};
}

function intern(values) {
  if (values[0] === null) return null;
  const numbers = new Map([...new Set(values)].map((id, i) => [id, i]));
  return {ids: [...numbers.keys()], index: Int32Array.from(values, id => numbers.get(id))};
}

/** From rows of [user, keyword, time]. A user or keyword of null leaves out that column. */
export const logOf = (rows, clock = UTC) => ({
  kind: 'events',
  clock,
  users: intern(rows.map(row => row[0])),
  keywords: intern(rows.map(row => row[1])),
  time: Float64Array.from(rows, row => (typeof row[2] === 'string' ? Date.parse(row[2]) : row[2])),
});

export const queryOf = changes => ({...DEFAULT_SETTINGS, subjects: [], separated: [], excluded: [], ...changes});

/** The first series of a data set, filtered, with its bins. */
export function tracked(data, changes) {
  const analysis = new Analysis(data);
  const {bins, series} = finish(analysis.track(queryOf({subjects: analysis.wholeSubjects, ...changes})));
  return {...series[0], bins};
}
