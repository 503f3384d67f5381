import {range} from 'd3-array';
import {randomPoisson} from 'd3-random';
import {expect, test} from 'vitest';
import {simulateSearches} from '../samples/searches.ts';
import {seededRandom} from '../stats/random.ts';
import {Analysis} from './analysis.ts';
import {queryOf, tableOf} from './fixtures.js';

const rhythmOf = (values, settings) =>
  new Analysis(tableOf(values)).rhythm(queryOf(settings), {kind: 'column', name: 'n'});

function drawn(seed, days, rateAt) {
  const poisson = randomPoisson.source(seededRandom(seed));
  return range(24 * days).map(bin => poisson(rateAt(bin % 24, Math.floor(bin / 24)))());
}

test('the week holds the mean of each hour, and nothing where there is no data', () => {
  expect([...rhythmOf(range(170)).week.subarray(0, 3)]).toEqual([84, 85, 2]);
  expect([...rhythmOf([1, 0, NaN, 2]).week.subarray(0, 5)]).toEqual([1, 0, NaN, 2, NaN]);
});

test('busy hours are told on the chosen clock, past midnight too', () => {
  const values = drawn(1, 14, hour => (hour >= 19 && hour < 23 ? 8 : 0.5));
  expect(rhythmOf(values).sentence).toBe('Most active 19:00–23:00');
  expect(rhythmOf(values, {zone: 'Europe/Moscow'}).sentence).toBe('Most active 22:00–02:00');
});

test('steady noise, a burst on one day, and two days of data get no busy hours', () => {
  const steady = range(100).filter(seed => rhythmOf(drawn(seed, 7, () => 2)).peaks.length);
  expect(steady.length).toBeLessThanOrEqual(3);
  const burst = drawn(1, 7, (hour, day) => (day === 3 && hour > 18 ? 200 : 2));
  expect(rhythmOf(burst).sentence).toBe('No hours stand out from day to day');
  expect(rhythmOf(drawn(1, 2, hour => (hour === 9 ? 50 : 1))).sentence).toMatch(/^Too few active days/);
});

test('in the sample one group searches morning, noon and night, and the other in the evening', () => {
  const analysis = new Analysis(simulateSearches(1));
  const peaksOf = name => analysis.rhythm(queryOf(), {kind: 'virtual', name}).peaks;
  const holding = hour => expect.toSatisfy(([from, to]) => from <= hour && hour < to);
  expect(peaksOf('train times')).toEqual([holding(8), holding(12), holding(22)]);
  expect(peaksOf('hot springs')).toEqual([holding(20)]);
});
