import {formatCount} from '../../input/wording.ts';
import {HOUR, MINUTE, formatDuration} from '../time/units.ts';
import {gapsOf, medianOfSorted} from './gaps.ts';
import type {Selection} from './selection.ts';

/** Hypothesis 6: gaps and spans are traits of the user. Times are in milliseconds. */
export interface Traits {
  user: string;
  searches: number;
  /** The median time between searches; NaN for a single search. */
  gap: number;
  /** From the first search to the last. */
  span: number;
  /** Why this is likely a robot, or null. */
  robot: string | null;
}

const SLEEPLESS_HOURS = 30;
const LONGEST_BREAK = 3 * HOUR;
const MOST_IN_AN_HOUR = 400;

/** The thresholds lie well beyond any person, since a wrong accusation costs a real user their place in the data. */
function signOfRobot(time: Float64Array, rows: Int32Array, gaps: Float64Array): string | null {
  if (rows.length < 50) return null;
  let awake = 0;
  let busiest = 0;
  for (let i = 1, woke = 0, hourStart = 0; i < rows.length; i++) {
    const now = time[rows[i]];
    if (now - time[rows[i - 1]] > LONGEST_BREAK) woke = i;
    if (i - woke >= 50) awake = Math.max(awake, now - time[rows[woke]]);
    while (now - time[rows[hourStart]] >= HOUR) hourStart++;
    // Rows that share one time may be a log of dates only, and say nothing of speed.
    if (now > time[rows[hourStart]]) busiest = Math.max(busiest, i - hourStart + 1);
  }
  if (awake >= SLEEPLESS_HOURS * HOUR) return `searched for ${formatDuration(awake)} without a break of three hours`;
  if (busiest > MOST_IN_AN_HOUR) return `made ${formatCount(busiest)} searches in one hour`;
  // A gap of exactly one unit is what times rounded to that unit look like.
  const gap = medianOfSorted(gaps);
  const regular = gaps.filter(other => Math.abs(other - gap) <= 0.02 * gap).length >= 0.9 * gaps.length;
  return regular && ![0, 1000, MINUTE, HOUR, 24 * HOUR].includes(gap)
    ? `searched every ${formatDuration(gap)} like clockwork`
    : null;
}

/** Every user in the selection, the busiest first. */
export function traitsOf(selection: Selection): Traits[] {
  const {time} = selection.log;
  const {byUser} = selection;
  return selection
    .column('users')
    .ids.flatMap((user, i) => {
      const rows = byUser.get(i);
      if (!rows.length) return [];
      const gaps = gapsOf(time, rows);
      const span = time[rows.at(-1)!] - time[rows[0]];
      return {user, searches: rows.length, gap: medianOfSorted(gaps), span, robot: signOfRobot(time, rows, gaps)};
    })
    .sort((a, b) => b.searches - a.searches);
}
