import {greatest, mean, range, sum} from 'd3-array';
import type {Analysis} from './analysis.ts';
import {logGamma} from './filter/observation.ts';
import type {Selection} from './log/selection.ts';
import {type Spelling, speller} from './log/words.ts';
import type {Query} from './subject.ts';
import {DAY} from './time/units.ts';
import {portion, type Work} from './work.ts';

const MOST_PERIODS = 100;
const DISCOUNTS = [0.1, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 1];
const FITTED_KEYWORDS = 200;

/** Names by their sorted words, a word a level, so that a keyword finds the names within it in a few steps. */
interface Branch {
  next?: Map<string, Branch>;
  keywords?: number[];
}

function collect(branch: Branch, words: string[], from: number, keyword: number) {
  branch.keywords?.push(keyword);
  for (let i = from; branch.next && i < words.length; i++) {
    const next = (i === from || words[i] !== words[i - 1]) && branch.next.get(words[i]);
    if (next) collect(next, words, i + 1, keyword);
  }
}

/** For each name, the keywords that hold all of its words: “kyoto tower hours” is about Kyoto Tower, “kyoto” is not. */
function* matchNames(names: string[], keywords: Spelling[]): Work<number[][]> {
  const spell = speller();
  const root: Branch = {};
  const matches: number[][] = [];
  for (const name of names) {
    let branch = root;
    // A place without a name goes by its id, and “15” is not what “iphone 15” is about.
    for (const word of /\p{L}/u.test(name) ? spell(name).words : ['']) {
      const next = (branch.next ??= new Map<string, Branch>());
      branch = next.get(word) ?? next.set(word, {}).get(word)!;
    }
    if (matches.push((branch.keywords ??= [])) % 500 === 0) yield matches.length / names.length;
  }
  keywords.forEach(({words}, keyword) => collect(root, words, 0, keyword));
  return matches;
}

/** Of counts from the oldest period to the newest: the belief is a gamma law, and so each prediction negative binomial. */
function logLikelihoodOf(counts: Float64Array, discount: number): number {
  let [shape, rate, total] = [mean(counts)!, 1, 0];
  for (const count of counts) {
    shape *= discount;
    rate *= discount;
    if (count) total += logGamma(shape + count) - logGamma(shape) - count * Math.log1p(rate);
    total -= shape * Math.log1p(1 / rate);
    shape += count;
    rate++;
  }
  return total;
}

/**
 * A hundred thousand keywords are too many for particles. A Poisson rate whose past is discounted has an exact filter,
 * a weighted mean, and one discount is fitted to them all by likelihood. Whole days leave out the daily cycle.
 */
function ratesInLog(selection: Selection, keywords: number[]): number[] {
  const {first, last} = selection.span;
  const {byTopic} = selection.topics;
  const period = DAY * Math.ceil((last - first + 1) / DAY / MOST_PERIODS);
  const periods = Math.floor((last - first) / period) + 1;
  const agoOf = (row: number) => Math.floor((last - selection.log.time[row]) / period);
  const sample = keywords
    .filter((_, i) => i % Math.ceil(keywords.length / FITTED_KEYWORDS) === 0)
    .map(keyword => {
      const counts = new Float64Array(periods);
      for (const row of byTopic.get(keyword)) counts[periods - 1 - agoOf(row)]++;
      // The log covers only a part of the oldest period.
      return counts.subarray(1);
    })
    .filter(counts => sum(counts));
  const discount = greatest(DISCOUNTS.toReversed(), one => sum(sample, counts => logLikelihoodOf(counts, one)))!;
  const weights = range(periods).map(ago => discount ** ago);
  const days = sum(weights, (weight, ago) => weight * Math.min(period, last - first - ago * period)) / DAY || 1;
  return keywords.map(keyword => sum(byTopic.get(keyword), row => weights[agoOf(row)]) / days);
}

/** A table has few columns, so each gets the particle filter. */
function* ratesInTable(analysis: Analysis, query: Query, columns: number[]): Work<number[]> {
  const all = analysis.wholeSubjects;
  const {bins, series} = yield* analysis.track({...query, model: 'counts', subjects: columns.map(i => all[i])});
  return series.map(one => (mean(one.mean.subarray(bins.count)) ?? 0) * (one.isIndex ? 1 : DAY / bins.width));
}

/** For each name, the filtered searches a day that match it as the data ends, or their index; 0 where none does. */
export function* interestInNames(analysis: Analysis, query: Query, names: string[]): Work<number[]> {
  const selection = analysis.data.kind === 'events' ? analysis.select({...query, grouping: 'none'}) : null;
  const keywords = selection?.index.topics.spellings ?? analysis.wholeSubjects.map(({name}) => speller()(name));
  const matches = yield* portion(matchNames(names, keywords), 0, 0.5);
  const distinct = [...new Set(matches)];
  const matched = new Uint8Array(keywords.length);
  for (const list of distinct) for (const keyword of list) matched[keyword] = 1;
  const wanted = range(keywords.length).filter(keyword => matched[keyword]);
  if (!wanted.length) return names.map(() => 0);

  const found = selection
    ? ratesInLog(selection, wanted)
    : yield* portion(ratesInTable(analysis, query, wanted), 0.5, 1);
  const rates = new Float64Array(keywords.length);
  wanted.forEach((keyword, i) => (rates[keyword] = found[i]));
  const totals = new Map(distinct.map(list => [list, sum(list, keyword => rates[keyword])]));
  return matches.map(list => totals.get(list)!);
}
