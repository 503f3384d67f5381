import {bin, extent, mean} from 'd3-array';
import type {PlacesData} from '../input/dataset.ts';
import {DAY, MINUTE} from '../input/values/dates.ts';
import {tally} from '../stats/tally.ts';

export interface Curve {
  x: Float64Array;
  y: Float64Array;
}

/** Figure 1. x is the start of each period, in the file's own calendar written as if it were UTC. */
export interface Timeline extends Curve {
  unit: 'month' | 'day';
}

/** Figure 2. */
export interface Ratings extends Curve {
  of: 'visits' | 'POIs';
  count: number;
  mean: number;
  /** Whether x holds the middles of ranges rather than the ratings themselves. */
  binned: boolean;
}

/** A log this short would be one or two bars by the month. */
const MOST_DAYS = 62;
const MOST_RATINGS = 21;

function monthOf(day: number) {
  const date = new Date(day * DAY);
  return 12 * date.getUTCFullYear() + date.getUTCMonth();
}

export function timelineOf(data: PlacesData): Timeline | null {
  if (data.kind !== 'visits' || !data.dated || !data.time?.length) return null;
  const days = new Map<number, number>();
  for (const time of data.time) {
    const day = Math.floor((time + data.offsetMinutes * MINUTE) / DAY);
    days.set(day, (days.get(day) ?? 0) + 1);
  }
  const [first, last] = extent(days.keys()) as [number, number];
  const unit = last - first < MOST_DAYS ? 'day' : 'month';
  const periodOf = (day: number) => (unit === 'day' ? day - first : monthOf(day) - monthOf(first));
  const y = new Float64Array(periodOf(last) + 1);
  for (const [day, count] of days) y[periodOf(day)] += count;
  const x = y.map((_, i) => (unit === 'day' ? (first + i) * DAY : new Date(0).setUTCFullYear(0, monthOf(first) + i)));
  return {unit, x, y};
}

export function ratingsOf(data: PlacesData): Ratings | null {
  const ofVisits = data.kind === 'visits' ? data.rating : null;
  const given = (ofVisits ?? data.pois.rating)?.filter(rating => !Number.isNaN(rating));
  if (!given?.length) return null;
  const summary = {of: ofVisits ? 'visits' : 'POIs', count: given.length, mean: mean(given)!} as const;
  const {values, counts} = tally(given);
  // Single precision stores 4.1 as 4.0999999.
  const x = values.map(value => Number(value.toPrecision(6)));
  if (x.length <= MOST_RATINGS) return {...summary, x, y: counts.slice(), binned: false};
  const ranges = bin<number, number>()
    .value(i => x[i])
    .thresholds(16)(Array.from(x.keys()));
  return {
    ...summary,
    x: Float64Array.from(ranges, ({x0, x1}) => (x0! + x1!) / 2),
    y: Float64Array.from(ranges, members => members.reduce((total, i) => total + counts[i], 0)),
    binned: true,
  };
}
