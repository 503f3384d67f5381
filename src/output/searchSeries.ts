import type {Series, Tracked} from '../search/analysis.ts';
import type {Band} from '../search/filter/filter.ts';
import {SEARCH_SETTINGS} from '../search/settings.ts';
import type {Query} from '../search/subject.ts';
import {widthName} from '../search/time/units.ts';
import {formatTime} from '../search/time/zone.ts';
import {type Cell, toCsv} from './csv.ts';

const nameOf = ({subject, title}: Series) => subject.name || title;

const timesOf = ({bins}: Tracked) => Array.from(bins.edges.subarray(0, -1), edge => formatTime(bins.zone, edge));

export function warningsOf({bins, series}: Tracked): string[] {
  return [...bins.warnings, ...series.flatMap(({title, warnings}) => warnings.map(warning => `${title}: ${warning}`))];
}

/** The JSON document. A missing value is NaN here, and so null in JSON. */
export function seriesDocument(tracked: Tracked, query: Query, importWarnings: string[]) {
  const {count, zone, width} = tracked.bins;
  const times = timesOf(tracked);
  const part = ({mean, lower, upper}: Band, from: number, to?: number) => ({
    mean: [...mean.subarray(from, to)],
    lower: [...lower.subarray(from, to)],
    upper: [...upper.subarray(from, to)],
  });
  return {
    series: tracked.series.map(one => ({
      name: nameOf(one),
      kind: one.subject.kind,
      unit: one.isIndex ? 'index' : 'count',
      ...(one.members && {members: one.members}),
      model: one.model,
      time: times.slice(0, count),
      count: [...one.count],
      ...part(one, 0, count),
      logLikelihood: one.logLikelihood,
      effectiveSampleSize: [...one.effectiveSize.subarray(0, count)],
      adapted: Array.from(one.adapted.subarray(0, count), Boolean),
      ...(one.smoothed && {smoothed: part(one.smoothed, 0, count)}),
      forecast: {time: times.slice(count), ...part(one, count)},
    })),
    bin: widthName(width),
    zone: zone.name,
    settings: Object.fromEntries(Object.keys(SEARCH_SETTINGS).map(key => [key, query[key as keyof Query]])),
    warnings: [...importWarnings, ...warningsOf(tracked)],
  };
}

/** A row for each series and bin, the forecast's included. */
export function seriesCsv(tracked: Tracked): string {
  const times = timesOf(tracked);
  const smoothed = tracked.series.some(one => one.smoothed)
    ? ['smoothed_mean', 'smoothed_lower', 'smoothed_upper']
    : [];
  const header = ['series', 'kind', 'unit', 'time', 'count', 'mean', 'lower', 'upper', ...smoothed];
  const cells = (band: Band | null, bin: number) => (band ? [band.mean[bin], band.lower[bin], band.upper[bin]] : []);
  const rows = tracked.series.flatMap(one =>
    times.map((time, bin): Cell[] => [
      nameOf(one),
      one.subject.kind,
      one.isIndex ? 'index' : 'count',
      time,
      one.count[bin],
      ...cells(one, bin),
      ...cells(one.smoothed, bin),
      one.effectiveSize[bin],
      one.adapted[bin],
      Number(bin >= tracked.bins.count),
    ]),
  );
  return toCsv([...header, 'effective_sample_size', 'adapted', 'forecast'], rows);
}
