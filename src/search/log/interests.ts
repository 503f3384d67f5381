import {ascending} from 'd3-array';
import type {Query} from '../subject.ts';
import type {Bins} from '../time/bins.ts';
import {HOUR} from '../time/units.ts';
import {Buckets} from './buckets.ts';
import {gapsOf, medianOfSorted} from './gaps.ts';
import {joinByWords} from './grouping.ts';
import type {Selection} from './selection.ts';

/** A group of similar keywords in one subject's searches. Times are in milliseconds. */
export interface Interest {
  name: string;
  /** Commonest first. */
  keywords: {keyword: string; searches: number}[];
  /** Hypothesis 1: strong interest shows as repeats. */
  searches: number;
  /** Hypothesis 3: the median time between them. NaN for a single search. */
  gap: number;
  /** Hypothesis 4: from `first` to `last`. */
  span: number;
  first: number;
  last: number;
  /** At the end of the log. Each search adds 1, which then halves every half-life. */
  strength: number;
}

/** A time during which one interest, given by its rank, was the strongest. */
export interface Reign {
  interest: number;
  from: number;
  to: number;
}

export interface Interests {
  /** Most searches first, then the longest span. */
  ranked: Interest[];
  /** Hypothesis 2: each reign after the first begins with a switch. */
  reigns: Reign[];
  /** How many searches were about something else than the one before. */
  changes: number;
  /** The strength of an interest at the end of each bin. */
  traceOf(rank: number, bins: Bins): Float64Array;
}

function tally(values: Iterable<number>): [value: number, count: number][] {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** Interests are numbered as topics are, by their leading keyword. */
function groupByInterest(selection: Selection, rows: Int32Array, byWords: boolean) {
  const {ids, index} = selection.column('keywords');
  const {topicOf, rowTopic} = selection.topics;
  const topics = tally(rows.map(row => rowTopic[row])).map(([topic]) => topic);
  const joined = byWords
    ? joinByWords(
        topics.filter(topic => !selection.alone!(ids[topic])),
        topic => selection.index.topics.spellings[topic].words,
      )
    : null;
  const interestOf = topicOf.map(topic => joined?.get(topic) ?? topic);
  const rowInterest = index.map(keyword => interestOf[keyword]);
  return {
    rowInterest,
    leaders: topics.filter(topic => !joined?.has(topic)),
    buckets: new Buckets(rows, rowInterest, ids.length),
  };
}

export function interestsOf(selection: Selection, rows: Int32Array, {grouping, halfLife}: Query): Interests {
  const {time} = selection.log;
  const {ids, index} = selection.column('keywords');
  const {rowInterest, leaders, buckets} = groupByInterest(selection, rows, grouping === 'words');
  const fade = (elapsed: number) => 2 ** (-elapsed / (halfLife * HOUR));

  // All interests fade at one rate, so the lead can change only at a search.
  const strengths = new Float64Array(ids.length);
  const updated = new Float64Array(ids.length).fill(selection.span.first);
  const strengthAt = (leader: number, now: number) => strengths[leader] * fade(now - updated[leader]);
  const reigns: Reign[] = [];
  let changes = 0;
  rows.forEach((row, i) => {
    const interest = rowInterest[row];
    const now = time[row];
    if (i > 0 && interest !== rowInterest[rows[i - 1]]) changes++;
    strengths[interest] = strengthAt(interest, now) + 1;
    updated[interest] = now;
    const reign = reigns.at(-1);
    if (reign && !(strengths[interest] > strengthAt(reign.interest, now))) return;
    if (reign) reign.to = now;
    reigns.push({interest, from: now, to: selection.span.last});
  });

  const described = leaders.map(leader => {
    const own = buckets.get(leader);
    const [first, last] = [time[own[0]], time[own.at(-1)!]];
    const keywords = tally(own.map(row => index[row])).map(([keyword, searches]) => ({
      keyword: ids[keyword],
      searches,
    }));
    const interest: Interest = {
      name: keywords[0].keyword,
      keywords,
      searches: own.length,
      gap: medianOfSorted(gapsOf(time, own)),
      span: last - first,
      first,
      last,
      strength: strengthAt(leader, selection.span.last),
    };
    return {leader, interest};
  });
  described.sort(
    ({interest: a}, {interest: b}) => b.searches - a.searches || b.span - a.span || ascending(a.name, b.name),
  );
  const ranks = new Int32Array(ids.length);
  described.forEach(({leader}, rank) => (ranks[leader] = rank));

  return {
    ranked: described.map(({interest}) => interest),
    reigns: reigns.map(reign => ({...reign, interest: ranks[reign.interest]})),
    changes,
    traceOf(rank, {edges, count}) {
      const own = buckets.get(described[rank].leader);
      let next = 0;
      let strength = 0;
      return edges.subarray(1, count + 1).map((end, bin) => {
        strength *= fade(end - edges[bin]);
        for (; time[own[next]] < end; next++) strength += fade(end - time[own[next]]);
        return strength;
      });
    },
  };
}
