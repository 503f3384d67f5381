import {descending, median} from 'd3-array';
import type {SearchesData} from '../input/dataset.ts';
import {interestsCsv, risingCsv} from '../output/searchInterests.ts';
import {seriesCsv, seriesDocument} from '../output/searchSeries.ts';
import {Analysis} from '../search/analysis.ts';
import {Jobs} from '../search/jobs.ts';
import {interestsOf} from '../search/log/interests.ts';
import {Lookup} from '../search/log/lookup.ts';
import {findRising} from '../search/log/rising.ts';
import {type Traits, traitsOf} from '../search/log/users.ts';
import {Memo} from '../search/memo.ts';
import {interestInNames} from '../search/nameInterest.ts';
import {DEFAULT_SETTINGS} from '../search/settings.ts';
import type {Query, Subject} from '../search/subject.ts';
import {fileZone} from '../search/time/resolveZone.ts';
import type {Work} from '../search/work.ts';

/** How much of a long list goes to the page. Exports have all of it. */
const LISTED = 50;
const TRACED = 6;
const REIGNS = 2000;

export type UserOrder = 'searches' | 'gap' | 'span';

export function searchesApi(data: SearchesData) {
  const analysis = new Analysis(data);
  const jobs = new Jobs();
  const lookups = new Memo<Lookup>(2);
  const traits = new Memo<Traits[]>();
  const traitsFor = (query: Query) =>
    traits.get([query.excluded, query.dropStrays], () => traitsOf(analysis.select(query)));
  const log = data.kind === 'events' ? data : null;
  let latest: Query = {...DEFAULT_SETTINGS, subjects: [], separated: [], excluded: []};

  // No one stops these, so they always end in a value.
  let serial = 0;
  const complete = async <T>(work: Work<T>) => {
    const name = `job ${serial++}`;
    return (await jobs.run(name, work).finally(() => jobs.stop(name)))!;
  };

  return {
    describe: () => ({
      isLog: Boolean(log),
      hasUsers: Boolean(log?.users),
      hasKeywords: Boolean(log?.keywords),
      fileZone: fileZone(data.clock),
      strays: analysis.timing.extent.strays,
      wholeSubjects: analysis.wholeSubjects,
    }),

    find(query: Query, column: 'keywords' | 'users', text: string, most: number) {
      const selection = analysis.select(query);
      const lookup = lookups.get(column, () => new Lookup(selection.column(column).ids));
      return column === 'users'
        ? lookup.find(text, selection.byUser, null, most)
        : lookup.find(text, selection.topics.byTopic, selection.topics.topicOf, most);
    },

    /** Null if it was stopped. */
    track: (query: Query) => jobs.run('track', analysis.track((latest = query))),
    trackProgress: () => jobs.progress('track'),
    stopTrack: () => jobs.stop('track'),

    rhythm: (query: Query, subject: Subject) => analysis.rhythm(query, subject),

    interests(query: Query, subject: Subject) {
      const selection = analysis.select(query);
      const bins = analysis.bins(query);
      const {rows} = selection.resolve(subject, query.topUsers);
      const all = interestsOf(selection, rows, query);
      return {
        bins,
        searches: rows.length,
        count: all.ranked.length,
        changes: all.changes,
        switches: Math.max(0, all.reigns.length - 1),
        ranked: all.ranked.slice(0, LISTED),
        traces: all.ranked.slice(0, TRACED).map((_, rank) => all.traceOf(rank, bins)),
        reigns: all.reigns.slice(-REIGNS).map(reign => ({...reign, name: all.ranked[reign.interest].name})),
      };
    },

    rising: (query: Query) => findRising(analysis.select(query), query.recent),

    robots: (query: Query) => traitsFor(query).filter(({robot}) => robot),

    users(query: Query, order: UserOrder) {
      const all = traitsFor(query);
      const repeating = all.filter(({searches}) => searches > 1);
      const sign = order === 'gap' ? -1 : 1;
      return {
        count: all.length,
        listed: (order === 'searches'
          ? all
          : repeating.toSorted((a, b) => sign * descending(a[order], b[order]))
        ).slice(0, LISTED),
        repeating: repeating.sort((a, b) => a.span - b.span),
        gap: median(repeating, ({gap}) => gap) ?? NaN,
        span: median(repeating, ({span}) => span) ?? NaN,
      };
    },

    /** For each name, the filtered level now of the searches that match it, under the settings last tracked. */
    keywordInterest: (names: string[]) => complete(interestInNames(analysis, latest, names)),

    seriesJson: async (query: Query) => JSON.stringify(seriesDocument(await complete(analysis.track(query)), query)),
    seriesCsv: async (query: Query) => seriesCsv(await complete(analysis.track(query))),
    interestsCsv: (query: Query) => interestsCsv(analysis, query),
    risingCsv: (query: Query, only?: string) => risingCsv(analysis, query, only),
  };
}
