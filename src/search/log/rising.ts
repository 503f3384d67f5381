import {ascending} from 'd3-array';
import {logGamma} from '../filter/observation.ts';
import type {Query} from '../subject.ts';
import {DAY, HOUR, WEEK} from '../time/units.ts';
import type {Selection} from './selection.ts';

/** Hypothesis 5: a keyword that many have taken up, which may interest those who have not. */
export interface RisingKeyword {
  keyword: string;
  /** Distinct users in the recent period; searches, in a log without users. */
  recent: number;
  /** What its earlier share of all activity would give. */
  expected: number;
  /** How many users have never searched for it. */
  notYet: number;
}

export interface Rising {
  period: number;
  /** The steepest rise first. */
  keywords: RisingKeyword[];
}

const PERIODS = {hour: HOUR, day: DAY, week: WEEK, month: 30 * DAY};
const LEAST_USERS = 3;
const LEAST_RISE = 1.5;
const FALSE_DISCOVERIES = 0.05;

/** log P(X ≥ k) for X binomial, with k above the mean. */
export function logBinomialTail(k: number, n: number, p: number): number {
  let sum = 1;
  for (let i = k, term = 1; i < n && term > 1e-12; i++) sum += term *= ((n - i) * p) / ((i + 1) * (1 - p));
  const ways = logGamma(n + 1) - logGamma(k + 1) - logGamma(n - k + 1);
  return ways + k * Math.log(p) + (n - k) * Math.log1p(-p) + Math.log(sum);
}

/**
 * Compares each keyword's share of users in the last period with its share in the periods before. A user counts once
 * a period, so neither one eager searcher nor a busy day makes a rise.
 */
export function findRising(selection: Selection, choice: Query['recent']): Rising {
  const {time, users} = selection.log;
  const {first, last} = selection.span;
  const {ids} = selection.column('keywords');
  const {byTopic} = selection.topics;
  const period =
    choice === 'auto' ? (Object.values(PERIODS).findLast(size => 3 * size <= last - first) ?? HOUR) : PERIODS[choice];
  if (last - first < 1.5 * period)
    throw new RangeError('The log is too short to compare that period with an earlier one.');

  const seenTopic = new Int32Array(users?.ids.length ?? 0).fill(-1);
  const seenPeriod = new Int32Array(seenTopic.length);
  const counts = ids.map((keyword, topic) => {
    const count = {keyword, recent: 0, earlier: 0, users: 0};
    for (const row of byTopic.get(topic)) {
      const ago = Math.floor((last - time[row]) / period);
      if (users) {
        const user = users.index[row];
        if (seenTopic[user] !== topic) count.users++;
        else if (seenPeriod[user] === ago) continue;
        seenTopic[user] = topic;
        seenPeriod[user] = ago;
      }
      if (ago === 0) count.recent++;
      else count.earlier++;
    }
    return count;
  });

  const allRecent = counts.reduce((sum, {recent}) => sum + recent, 0);
  const allEarlier = counts.reduce((sum, {earlier}) => sum + earlier, 0);
  const share = allRecent / (allRecent + allEarlier);
  const tested = counts.filter(({recent, earlier}) => recent + earlier >= LEAST_USERS);
  const candidates = tested
    .map(count => ({...count, expected: (count.earlier * allRecent) / allEarlier}))
    .filter(({recent, expected}) => recent >= LEAST_USERS && recent >= LEAST_RISE * expected)
    .map(count => ({...count, logP: logBinomialTail(count.recent, count.recent + count.earlier, share)}))
    .sort((a, b) => a.logP - b.logP || ascending(a.keyword, b.keyword));
  // Benjamini–Hochberg, since among thousands of keywords some rise by chance.
  const found =
    candidates.findLastIndex(({logP}, i) => logP <= Math.log((FALSE_DISCOVERIES * (i + 1)) / tested.length)) + 1;
  const everyone = users ? users.ids.filter((_, user) => selection.byUser.sizeOf(user)).length : 0;
  return {
    period,
    keywords: candidates
      .slice(0, found)
      .map(({keyword, recent, expected, users: reached}) => ({keyword, recent, expected, notYet: everyone - reached})),
  };
}

/** The users who have never searched for the keyword, the most recently active first. */
export function usersYetToSearch(selection: Selection, keyword: string): string[] {
  const {index, ids} = selection.column('users');
  const done = new Uint8Array(ids.length);
  for (const row of selection.rowsOfKeyword(keyword)) done[index[row]] = 1;
  const waiting: string[] = [];
  for (const row of selection.rows.toReversed()) {
    if (!done[index[row]]) waiting.push(ids[index[row]]);
    done[index[row]] = 1;
  }
  return waiting;
}
