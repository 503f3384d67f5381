import {deviation, max, mean, median, range, sum} from 'd3-array';
import {seededRandom} from '../stats/random.ts';
import type {Bins, Counts} from './time/bins.ts';
import {A_MONDAY, DAY, HOUR, modulo, WEEK} from './time/units.ts';
import {toLocal} from './time/zone.ts';

export interface Rhythm {
  /** The mean of each hour of the week, from Monday 00:00; NaN where the data has no such hour. */
  week: Float64Array;
  /** The busy hours as [from, to), earliest first. `to` is the smaller where they run past midnight. */
  peaks: [number, number][];
  sentence: string;
}

const LEAST_DAYS = 3;
const SHUFFLES = 199;
const HOURS = range(24);

/** Each whole day's shares by hour, scaled so that a quiet day counts for less and a hectic one for no more. */
function profilesOf(days: number[][]): number[][] {
  const active = days.filter(day => sum(day) > 0);
  const usual = median(active, day => sum(day))!;
  return active.map(day => {
    const scale = Math.min(1, usual / sum(day));
    return day.map(value => value * scale);
  });
}

/** Whether the days peak together more than they do when each is turned by a random number of hours, at the 1% level. */
function recurs(profiles: number[][]): boolean {
  const random = seededRandom(0);
  const roots = profiles.map(day => day.map(Math.sqrt));
  const agreement = (turn: () => number) => {
    const totals = new Float64Array(24);
    for (const day of roots) for (let hour = 0, by = turn(); hour < 24; hour++) totals[(hour + by) % 24] += day[hour];
    return sum(totals, total => total * total);
  };
  const observed = agreement(() => 0) * (1 - 1e-9);
  return range(SHUFFLES).filter(() => agreement(() => Math.floor(24 * random())) >= observed).length < 2;
}

/** Runs of hours above the mean that reach well above it, and do so day after day. */
function peaksOf(profiles: number[][]): [number, number][] {
  const typical = HOURS.map(hour => mean(profiles, day => day[hour])!);
  const average = mean(typical)!;
  const high = Math.max(1.15 * average, average + (max(typical)! - average) / 5);
  const at = (hour: number) => typical[modulo(hour, 24)];
  const peaks: [number, number][] = [];
  for (const start of HOURS.filter(hour => at(hour) > average && at(hour - 1) <= average)) {
    const run = range(
      start,
      range(start, start + 24).find(hour => at(hour) <= average)!,
    );
    const core = run.filter(hour => at(hour) >= high);
    if (!core.length) continue;
    const hours = range(core[0], core.at(-1)! + 1);
    const excess = profiles.map(day => mean(hours, hour => day[hour % 24])! - mean(day)!);
    if (mean(excess)! > (1.5 * deviation(excess)!) / Math.sqrt(excess.length))
      peaks.push([core[0] % 24, (core.at(-1)! % 24) + 1]);
  }
  return peaks.sort((a, b) => a[0] - b[0]);
}

const clock = (hour: number) => `${String(hour).padStart(2, '0')}:00`;

/** From hourly bins: the picture of a week, and the busy hours where the days agree on them. */
export function rhythmOf({values, exposure}: Counts, {zone, edges}: Bins): Rhythm {
  const sums = new Float64Array(168);
  const seen = new Float64Array(168);
  const days = new Map<number, number[]>();
  values.forEach((count, bin) => {
    if (Number.isNaN(count) || (exposure && exposure[bin] < 0.25)) return;
    const value = count / (exposure?.[bin] ?? 1);
    const local = toLocal(zone, edges[bin]);
    const slot = Math.floor(modulo(local - A_MONDAY, WEEK) / HOUR);
    sums[slot] += value;
    seen[slot]++;
    const day = Math.floor(local / DAY);
    (days.get(day) ?? days.set(day, Array<number>(24).fill(NaN)).get(day)!)[slot % 24] = value;
  });
  const week = sums.map((total, slot) => total / seen[slot]);

  // A log starts at its first search, and rows go missing: the hours a day lacks take their mean on the other days.
  const all = [...days.values()];
  const usual = HOURS.map(hour => mean(all, day => day[hour]) ?? 0);
  const whole = all.filter(day => day.filter(value => value >= 0).length >= 12);
  const profiles = profilesOf(whole.map(day => day.map((value, hour) => (value >= 0 ? value : usual[hour]))));
  if (profiles.length < LEAST_DAYS) return {week, peaks: [], sentence: 'Too few active days to tell the busy hours'};
  const peaks = recurs(profiles) ? peaksOf(profiles) : [];
  const spans = new Intl.ListFormat('en-GB').format(peaks.map(([from, to]) => `${clock(from)}–${clock(to)}`));
  return {week, peaks, sentence: peaks.length ? `Most active ${spans}` : 'No hours stand out from day to day'};
}
