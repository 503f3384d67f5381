import {bisectRight, median, pairs, sum} from 'd3-array';
import type {SearchesData} from '../../input/dataset.ts';
import type {SearchSettings} from '../settings.ts';
import {calendarEdges} from './calendar.ts';
import {coverageOfEnds} from './coverage.ts';
import {checkBinCount, describeStrays, type Extent, extentOf} from './extent.ts';
import {fileZone, resolveZone} from './resolveZone.ts';
import {DAY, HOUR, MINUTE, modulo, MONTH, WEEK, widthName} from './units.ts';
import {formatTime, toLocal, type Zone} from './zone.ts';

/** What the times of a data set say, before any setting. */
export interface Timing {
  extent: Extent;
  /** The usual distance between the rows of a table; for a log, a day if it has dates only, else 0. */
  step: number;
}

export interface Bins {
  zone: Zone;
  width: number;
  /** The bins that hold data. Those after them, a day's worth or else one, are for the forecast. */
  count: number;
  /** The start of each bin, and the end of the last. */
  edges: Float64Array;
  /** The first and last time in use. */
  first: number;
  last: number;
  /** The share of the first and the last bin that a log covers. */
  ends: [number, number];
  warnings: string[];
}

/** One value a bin. `exposure` is the part of the bin that the value covers, where that is not always all of it. */
export interface Counts {
  values: Float64Array;
  exposure: Float64Array | null;
  isIndex: boolean;
  /** How many bins lack a good part of their rows. */
  partial?: number;
}

export function timingOf({kind, time, clock}: SearchesData): Timing {
  if (kind === 'events') {
    const zone = fileZone(clock);
    const datesOnly = time.every(instant => modulo(toLocal(zone, instant), DAY) === 0);
    return {extent: extentOf(time.toSorted()), step: datesOnly ? DAY : 0};
  }
  // A low quantile is the step even where most rows are absent, and the median near it ignores jitter.
  const gaps = Float64Array.from(pairs(time, (a, b) => b - a)).sort();
  const low = gaps[Math.floor(gaps.length / 10)] ?? HOUR;
  const usual = median(gaps.filter(gap => gap >= low / 1.5 && gap < low * 1.5)) ?? low;
  const unit =
    [MONTH, DAY, MINUTE, 1000].find(size => Math.abs(Math.round(usual / size) * size - usual) < usual / 11) ?? 1;
  return {extent: extentOf(time), step: Math.max(1, Math.round(usual / unit)) * unit};
}

const UNITS: Record<string, number> = {m: MINUTE, h: HOUR, d: DAY, w: WEEK, mo: MONTH};

export type BinSettings = Pick<SearchSettings, 'bin' | 'zone' | 'dropStrays'>;

export function makeBins(data: SearchesData, {extent, step}: Timing, settings: BinSettings): Bins {
  const {bin, dropStrays} = settings;
  const width = bin === 'auto' ? step || HOUR : parseInt(bin) * UNITS[bin.replace(/\d+/, '')];
  const written = fileZone(data.clock);
  if (width < step) {
    throw new RangeError(
      `The file’s times are one per ${widthName(step)}, so they cannot be split into bins of one per ${widthName(width)}. Choose wider bins.`,
    );
  }
  checkBinCount(extent, dropStrays, width, written);
  const {first, last} = dropStrays ? extent.bulk : extent;
  const horizon = Math.min(Math.max(1, Math.round(DAY / width)), 1440);
  const end = last + (horizon + 2) * width;
  const zone = resolveZone(data.clock, settings.zone, first - 2 * width - DAY, end + 2 * width);

  // At a table's own step the rows are the bins, wherever in the hour or week they start.
  const own = data.kind === 'counts' && width === step;
  const edges = !own
    ? calendarEdges(zone, width, first, end)
    : width >= MONTH
      ? calendarEdges(written, MONTH, first + DAY / 2, end + width).filter(
          (_, i) => i % Math.round(width / MONTH) === 0,
        )
      : rowEdges(data.time, width, first, end);
  const count = bisectRight(edges, last + (data.kind === 'counts' ? slackOf(step, width) : 0));
  if (count < 2) {
    const advice = first === last ? 'The file needs more than one time.' : 'Choose narrower bins.';
    throw new RangeError(
      `All the data falls in a single bin, the ${widthName(width)} from ${formatTime(zone, edges[0])}, and a filter needs at least two. ${advice}`,
    );
  }

  const warnings: string[] = [];
  if (extent.strays) warnings.push(`${describeStrays(extent, written)}${dropStrays ? ': left out.' : '.'}`);
  if (!zone.zoned && settings.zone !== 'file') {
    warnings.push(`The file’s times have no zone, so they are binned as written and not in ${settings.zone}.`);
  }
  const ends: Bins['ends'] = data.kind === 'events' ? coverageOfEnds(data.time, edges, first, last) : [1, 1];
  const cut = ['first', 'last'].filter((_, i) => ends[i] < 0.75).join(' and ');
  if (cut) {
    warnings.push(
      `The log covers only part of its ${cut} ${widthName(width)}, so the raw count there is low. The count model allows for that.`,
    );
  }
  const used = Float64Array.from(edges.slice(0, count + horizon + 1));
  return {zone, width, count, edges: used, first, last, ends, warnings};
}

/** Even steps from the first row, which follow the rows when a clock change moves them by an hour. */
function rowEdges(time: Float64Array, width: number, first: number, end: number): number[] {
  const edges = [first];
  for (let edge = first, row = 0; edge < end; edges.push(edge)) {
    edge += width;
    while (time[row] < edge - HOUR) row++;
    if (width > 2 * HOUR && Math.abs(time[row] - edge) === HOUR) edge = time[row];
  }
  return edges;
}

/** A row a little early, by jitter or a clock change, still belongs to its own bin. */
function slackOf(step: number, width: number) {
  return width === step ? Math.min(step, DAY) / 2 : 0;
}

/** In a log, a bin with no search is 0. */
export function countEvents({edges, count, ends}: Bins, time: Float64Array, rows: Int32Array): Counts {
  const values = new Float64Array(count);
  let bin = 0;
  for (const row of rows) {
    while (time[row] >= edges[bin + 1]) bin++;
    values[bin]++;
  }
  const exposure = ends[0] * ends[1] < 1 ? new Float64Array(count).fill(1) : null;
  if (exposure) [exposure[0], exposure[count - 1]] = ends;
  return {values, exposure, isIndex: false};
}

/** Counts add up and an index is averaged. A bin with no row is missing. */
export function sumRows(bins: Bins, time: Float64Array, step: number, column: Float64Array, isIndex: boolean): Counts {
  const {edges, count, width} = bins;
  const sums = new Float64Array(count);
  const rows = new Float64Array(count);
  let bin = 0;
  column.forEach((value, row) => {
    if (Number.isNaN(value) || time[row] < bins.first || time[row] > bins.last) return;
    while (time[row] + slackOf(step, width) >= edges[bin + 1]) bin++;
    sums[bin] += value;
    rows[bin]++;
  });
  const values = sums.map((total, i) => (rows[i] === 0 ? NaN : isIndex ? total / rows[i] : total));
  if (isIndex || width === step) return {values, exposure: null, isIndex};
  const exposure = rows.map((present, i) => {
    const expected = (edges[i + 1] - edges[i]) / step;
    return present === 0 || Math.abs(present - expected) < 0.05 ? 1 : present / expected;
  });
  return {values, exposure, isIndex, partial: sum(exposure, part => Number(part < 0.75))};
}
