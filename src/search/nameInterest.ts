import type {Analysis} from './analysis.ts';
import {speller} from './log/words.ts';
import type {Query} from './subject.ts';
import {type Bins, countEvents, type Counts} from './time/bins.ts';
import {trackCounts} from './track.ts';
import {portion, type Work} from './work.ts';

// Thousands of names may match, so each is filtered lightly, over the bins that bear on the present.
const RECENT_BINS = 336;
const LIGHT = {model: 'counts', noise: 'gaussian', cycle: 'off', particles: 300, lag: 0} as const;

/** For each name, the keywords that hold all of its words: “kyoto tower hours” is about Kyoto Tower, “kyoto” is not. */
export function matchNames(names: string[], keywords: string[]): number[][] {
  const spell = speller();
  const spellings = keywords.map(keyword => spell(keyword).words);
  const holders = new Map<string, number[]>();
  spellings.forEach((words, i) => {
    for (const word of new Set(words)) (holders.get(word) ?? holders.set(word, []).get(word)!).push(i);
  });
  return names.map(name => {
    const {words} = spell(name);
    const rarest = words.map(word => holders.get(word) ?? []).reduce((a, b) => (a.length <= b.length ? a : b));
    return rarest.filter(i => words.every(word => spellings[i].includes(word)));
  });
}

/** The filtered level, in the last bin, of the searches that match each name; 0 where none does. */
export function* interestInNames(analysis: Analysis, query: Query, names: string[]): Work<number[]> {
  const {data} = analysis;
  const keywords = data.kind === 'events' ? (data.keywords?.ids ?? []) : data.series.map(({name}) => name);
  const bins = analysis.bins(query);
  const skipped = Math.max(0, bins.count - RECENT_BINS);
  const recent: Bins = {...bins, count: bins.count - skipped, edges: bins.edges.subarray(skipped, bins.count + 1)};

  function countsOf(matches: number[]): Counts[] {
    if (data.kind === 'counts')
      return matches.map(i => analysis.counts(query, {kind: 'column', name: keywords[i]}).counts);
    const {byTopic} = analysis.select({...query, grouping: 'none'}).topics;
    const rows = Int32Array.from(matches.flatMap(i => [...byTopic.get(i)])).sort((a, b) => data.time[a] - data.time[b]);
    return rows.length ? [countEvents(bins, data.time, rows)] : [];
  }

  const levels = names.map(() => 0);
  for (const [i, matches] of matchNames(names, keywords).entries()) {
    if (!matches.length) continue;
    for (const {values, exposure, isIndex} of countsOf(matches)) {
      const counts = {values: values.subarray(skipped), exposure: exposure?.subarray(skipped) ?? null, isIndex};
      const work = trackCounts(counts, recent, {...query, ...LIGHT});
      levels[i] += (yield* portion(work, i / names.length, (i + 1) / names.length)).track.mean.at(-1) || 0;
    }
  }
  return levels;
}
