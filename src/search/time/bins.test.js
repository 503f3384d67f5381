import {pairs, range, sum} from 'd3-array';
import fc from 'fast-check';
import {Temporal} from 'temporal-polyfill';
import {expect, test} from 'vitest';
import {seededRandom} from '../../stats/random.ts';
import {logOf, START, tableOf, tracked} from '../fixtures.js';
import {DAY, HOUR, MINUTE} from './units.ts';
import {formatTime} from './zone.ts';

const logAt = (times, clock) =>
  logOf(
    times.map(time => [null, null, time]),
    clock,
  );

function binned(data, settings) {
  const {bins, count, ...rest} = tracked(data, {model: 'paper', particles: 10, ...settings});
  return {...rest, bins, count: [...count], time: Array.from(count, (_, i) => formatTime(bins.zone, bins.edges[i]))};
}

test('an hour without a search is 0, in a log in any order', () => {
  expect(binned(logAt(['2025-03-03T12:59:59Z', '2025-03-03T09:10Z', '2025-03-03T12:00Z']))).toMatchObject({
    time: ['09', '10', '11', '12'].map(hour => `2025-03-03T${hour}:00:00Z`),
    count: [1, 0, 0, 2],
  });
});

test('a blank or absent row of a table is missing, and is predicted', () => {
  const found = binned(tableOf([3, 0, NaN, 2, 4], {times: [0, 1, 2, 4, 5].map(i => START + i * 5 * MINUTE)}));
  expect(found.count).toEqual([3, 0, NaN, NaN, 2, 4]);
  expect(found.mean.every(Number.isFinite)).toBe(true);
});

test('times are binned in the file’s own offset, and as written if they have none', () => {
  const times = ['2025-03-03T00:10Z', '2025-03-03T00:40Z'];
  expect(binned(logAt(times, {zoned: true, offsetMinutes: 330})).time).toEqual([
    '2025-03-03T05:00:00+05:30',
    '2025-03-03T06:00:00+05:30',
  ]);
  const written = binned(logAt(times, {zoned: false, offsetMinutes: 0}), {bin: '30m', zone: 'Asia/Tokyo'});
  expect(written.time).toEqual(['2025-03-03T00:00:00', '2025-03-03T00:30:00']);
  expect(written.bins.warnings).toEqual([expect.stringContaining('binned as written')]);
});

test('when the clocks go back an hour repeats, and the day has 25', () => {
  const log = logAt(range(73).map(i => Date.parse('2025-11-01T04:30Z') + i * HOUR));
  expect(binned(log, {zone: 'America/New_York', bin: '1d'}).count).toEqual([24, 25, 24]);
  expect(binned(log, {zone: 'America/New_York'}).time.slice(25, 27)).toEqual([
    '2025-11-02T01:00:00-04:00',
    '2025-11-02T01:00:00-05:00',
  ]);
});

test('days, weeks and months hold the searches that Temporal puts in them', () => {
  const zones = fc.constantFrom('America/Santiago', 'Australia/Lord_Howe', 'Europe/London', 'Asia/Kathmandu');
  const minutes = fc.array(fc.nat(400 * 1440), {maxLength: 200, size: 'max'});
  const STARTS = {
    '1d': date => date,
    '1w': date => date.subtract({days: date.dayOfWeek - 1}),
    '1mo': date => date.with({day: 1}),
  };
  fc.assert(
    fc.property(zones, minutes, fc.constantFrom(...Object.keys(STARTS)), (zone, offsets, bin) => {
      const times = [1, 400 * 1440, ...offsets].map(offset => START + offset * MINUTE);
      const expected = {};
      for (const time of times) {
        const key = STARTS[bin](Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(zone).toPlainDate());
        expected[key] = (expected[key] ?? 0) + 1;
      }
      const {time, count} = binned(logAt(times), {zone, bin});
      const found = time.map((start, i) => [start.slice(0, 10), count[i]]).filter(([, searches]) => searches);
      expect(Object.fromEntries(found)).toEqual(expected);
    }),
    {seed: 1, numRuns: 40},
  );
});

test('daily rows stay at their midnights across a clock change', () => {
  const stamps = ['28T00:00:00+01:00', '29T00:00:00+01:00', '30T00:00:00+01:00', '31T00:00:00+02:00'].map(
    rest => `2025-03-${rest}`,
  );
  const table = tableOf([1, 2, 3, 4], {times: stamps.map(Date.parse)});
  expect(binned(table, {zone: 'Europe/Berlin'})).toMatchObject({time: stamps, count: [1, 2, 3, 4]});
});

test('monthly rows are months, whatever their length', () => {
  const found = binned(tableOf([1, 2, 3, 4], {times: [0, 1, 2, 4].map(month => Date.UTC(2024, month))}));
  expect(found.count).toEqual([1, 2, 3, NaN, 4]);
  expect(found.time[3]).toBe('2024-04-01T00:00:00Z');
});

test('wider bins add counts and average an index, and a missing row does not lower the level', () => {
  const values = range(240).map(bin => (bin >= 222 ? NaN : 100));
  expect(binned(tableOf(values, {isIndex: true}), {bin: '1d'}).count).toEqual(Array(10).fill(100));
  const found = binned(tableOf(values), {bin: '1d', model: 'counts', particles: 1000});
  expect(found.count.slice(-2)).toEqual([2400, 600]);
  expect(found.mean[9] / 2400).toBeCloseTo(1, 1);
});

test('a log cut part of the way through an hour does not lower the level there', () => {
  const random = seededRandom(1);
  const times = range(30_000)
    .map(() => START + Math.floor(random() * 30 * HOUR))
    .filter(time => time > START + 50 * MINUTE && time < START + 29 * HOUR + 3 * MINUTE);
  const found = binned(logAt(times), {model: 'counts', particles: 1000});
  expect(sum(found.count)).toBe(times.length);
  expect(found.count[29]).toBeLessThan(80);
  for (const bin of [0, 29]) expect(Math.abs(found.mean[bin] / 1000 - 1)).toBeLessThan(0.2);
  expect(found.bins.warnings).toEqual([expect.stringContaining('part of its first and last hour')]);
  expect(Math.abs(binned(logAt(times)).mean[29] - found.count[29])).toBeLessThan(2.5);
});

test('a log of office hours is not taken for a cut one', () => {
  const times = range(10).flatMap(day => range(480).map(minute => START + day * DAY + 9 * HOUR + minute * MINUTE));
  expect(binned(logAt(times), {bin: '1d'}).bins).toMatchObject({ends: [1, 1], warnings: []});
});

test('a stray date is named, and can be left out', () => {
  const log = logAt([0, ...range(50).map(i => START + i * HOUR + MINUTE)]);
  expect(() => binned(log)).toThrow(/One row has a stray date, 1970-01-01.*483,\d+ bins/);
  const found = binned(log, {dropStrays: true});
  expect(found.count).toEqual(Array(50).fill(1));
  expect(pairs(found.bins.edges, (a, b) => b - a).every(width => width === HOUR)).toBe(true);
});

test.each([
  [logAt([START + 1, START + MINUTE]), {}, /single bin.*Choose narrower bins/],
  [tableOf([5]), {}, /single bin.*more than one time/],
  [tableOf([1, 2, 3], {step: DAY}), {bin: '1h'}, /one per day.*cannot be split/],
  [logAt([1, START]), {bin: '1m'}, /29,016,000 bins.*limit is 600,000/],
  [tableOf([1, 2, 3]), {zone: 'Tokio'}, /“Tokio” is not a time zone/],
  [logAt([1, START]), {particles: 100_000}, /limit of 4 billion particle steps/],
])('refusal %# names its cause', (data, settings, message) => {
  expect(() => binned(data, settings)).toThrow(message);
});
