import {descending, median} from 'd3-array';
import QuickLRU from 'quick-lru';
import type {SearchesData} from '../input/dataset.ts';
import {remembered} from '../stats/memo.ts';
import {CSV_TYPE} from '../output/csv.ts';
import {interestsCsv, risingCsv, usersCsv} from '../output/searchInterests.ts';
import {seriesCsv, seriesDocument} from '../output/searchSeries.ts';
import {Analysis} from '../search/analysis.ts';
import {Jobs} from '../search/jobs.ts';
import {interestsOf} from '../search/log/interests.ts';
import {Lookup} from '../search/log/lookup.ts';
import {findRising} from '../search/log/rising.ts';
import {type Traits, traitsOf} from '../search/log/users.ts';
import {interestInNames} from '../search/nameInterest.ts';
import {DEFAULT_SETTINGS} from '../search/settings.ts';
import type {Query, Subject} from '../search/subject.ts';
import {fileZone} from '../search/time/resolveZone.ts';
import {HOUR} from '../search/time/units.ts';
import type {Work} from '../search/work.ts';

/** How much of a long list goes to the page. Exports have all of it. */
const LISTED = 50;
const TRACED = 6;

export type UserOrder = 'searches' | 'gap' | 'span';

const csv = (text: string) => new Blob([text], {type: CSV_TYPE});

export function searchesApi(data: SearchesData) {
  const analysis = new Analysis(data);
  const jobs = new Jobs();
  const lookups = new QuickLRU<string, Lookup>({maxSize: 2});
  const traits = new QuickLRU<string, Traits[]>({maxSize: 1});
  const traitsFor = (query: Query) =>
    remembered(traits, [query.excluded, query.dropStrays], () => traitsOf(analysis.select(query)));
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
      hasHours: analysis.timing.step <= HOUR,
      wholeSubjects: analysis.wholeSubjects,
    }),

    /** The best matches, and after them any of the `chosen` names that match too. */
    find(query: Query, kind: Subject['kind'], text: string, most: number, chosen: string[]) {
      if (data.kind === 'counts') {
        const columns = remembered(lookups, kind, () => new Lookup(data.series.map(({name}) => name)));
        return columns.find(text, () => 1, null, most, chosen);
      }
      const selection = analysis.select(query);
      const column = kind === 'user' ? 'users' : 'keywords';
      const lookup = remembered(lookups, column, () => new Lookup(selection.column(column).ids));
      const buckets = kind === 'user' ? selection.byUser : selection.topics.byTopic;
      return lookup.find(text, i => buckets.sizeOf(i), kind === 'user' ? null : selection.topics.topicOf, most, chosen);
    },

    /** Null if it was stopped. */
    track: (query: Query) => jobs.run('track', analysis.track((latest = query))),
    trackFully: (query: Query) => complete(analysis.track(query)),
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
        ranked: all.ranked.slice(0, LISTED),
        traces: all.ranked.slice(0, TRACED).map((_, rank) => all.traceOf(rank, bins)),
        reigns: all.reigns.map(reign => ({...reign, name: all.ranked[reign.interest].name})),
      };
    },

    rising: (query: Query) => findRising(analysis.select(query), query.recent),

    robots: (query: Query) => traitsFor(query).filter(({robot}) => robot),

    users(query: Query, order: UserOrder) {
      const all = traitsFor(query);
      const repeating = all.filter(({searches}) => searches > 1);
      const placed = repeating.filter(({gap}) => gap > 0).sort((a, b) => a.span - b.span);
      const sign = order === 'gap' ? -1 : 1;
      return {
        count: all.length,
        listed: (order === 'searches'
          ? all
          : repeating.toSorted((a, b) => sign * descending(a[order], b[order]))
        ).slice(0, LISTED),
        repeating: repeating.length,
        /** People, then likely robots: spans on x and gaps on y, in seconds. */
        clouds: [placed.filter(({robot}) => !robot), placed.filter(({robot}) => robot)].map(group => ({
          users: group.map(({user}) => user),
          x: Float64Array.from(group, ({span}) => span / 1000),
          y: Float64Array.from(group, ({gap}) => gap / 1000),
        })),
        gap: median(repeating, ({gap}) => gap) ?? NaN,
        span: median(repeating, ({span}) => span) ?? NaN,
      };
    },

    /** For each name, the filtered searches a day that match it, less the users last left out. */
    keywordInterest: (names: string[]) => complete(interestInNames(analysis, latest, names)),

    async seriesJson(query: Query, importWarnings: string[]) {
      const document = seriesDocument(await complete(analysis.track(query)), query, importWarnings);
      return new Blob([JSON.stringify(document), '\n'], {type: 'application/json'});
    },
    seriesCsv: async (query: Query) => csv(seriesCsv(await complete(analysis.track(query)))),
    interestsCsv: (query: Query) => csv(interestsCsv(analysis, query)),
    usersCsv: (query: Query) => csv(usersCsv(analysis, query)),
    risingCsv: (query: Query, only?: string[]) => csv(risingCsv(analysis, query, only)),
  };
}

export type SearchesApi = ReturnType<typeof searchesApi>;
