import {deviation, max, mean, min, range} from 'd3-array';
import {randomGamma, randomNormal, randomPoisson} from 'd3-random';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {seededRandom} from '../../stats/random.ts';
import {tableOf, tracked} from '../fixtures.js';
import {DAY} from '../time/units.ts';

/** Draws from the count model itself. */
function simulate(seed, {bins, level, scale, scatter, cycle = 0, jumps = 0}) {
  const random = seededRandom(seed);
  const normal = randomNormal.source(random)();
  const gamma = randomGamma.source(random)(scatter ** -2, scatter ** 2);
  let state = Math.log(level);
  const rates = range(bins).map(bin => {
    state += (random() < jumps ? 1 : scale) * normal();
    return Math.exp(state + cycle * Math.sin((2 * Math.PI * bin) / 24));
  });
  return {rates, values: rates.map(rate => randomPoisson.source(random)(rate * gamma())())};
}

const covered = ({lower, upper}, rates) => mean(rates, (rate, i) => Number(rate >= lower[i] && rate <= upper[i]));

test.each([
  {bins: 500, level: 1, scale: 0.05, scatter: 0.3},
  {bins: 500, level: 1.5, scale: 0.03, scatter: 0.3, cycle: 1},
  {bins: 120, level: 8, scale: 0.1, scatter: 0.2},
  {bins: 500, level: 100, scale: 0.05, scatter: 0.15, cycle: 0.6},
  {bins: 500, level: 50, scale: 0.03, scatter: 0.1, jumps: 0.02},
  {bins: 300, level: 3e6, scale: 0.04, scatter: 0.05},
])('the band covers the true rate 85 to 95 times in 100: %o', truth => {
  const runs = range(12).map(seed => {
    const {rates, values} = simulate(seed, truth);
    const found = tracked(tableOf(values), {particles: 1000, lag: 6});
    return [covered(found, rates), covered(found.smoothed, rates)];
  });
  for (const part of [0, 1]) {
    expect(mean(runs, run => run[part])).toBeGreaterThan(0.85);
    expect(mean(runs, run => run[part])).toBeLessThan(0.95);
  }
});

test('the fit finds the noise and the cycle that made the data', () => {
  const {values} = simulate(1, {bins: 3000, level: 200, scale: 0.04, scatter: 0.2, cycle: 0.8});
  const {noise, scatter, cycle} = tracked(tableOf(values), {particles: 100}).model;
  expect([noise.kind, cycle]).toEqual(['gaussian', 'daily']);
  expect(Math.abs(noise.scale / 0.04 - 1)).toBeLessThan(0.15);
  expect(Math.abs(scatter / 0.2 - 1)).toBeLessThan(0.07);
  const plain = simulate(1, {bins: 500, level: 20, scale: 0.04, scatter: 0.2});
  expect(tracked(tableOf(plain.values), {particles: 100}).model.cycle).toBe(null);
});

test('the forecast carries the daily cycle on', () => {
  const {rates, values} = simulate(2, {bins: 264, level: 300, scale: 0.003, scatter: 0.05, cycle: 1});
  const found = tracked(tableOf(values.slice(0, 240)));
  expect(max(range(240, 264), bin => Math.abs(found.mean[bin] / rates[bin] - 1))).toBeLessThan(0.1);
});

test.each(['cauchy', 'mixture', 'auto'])('%s noise follows a leap at once and keeps calm stretches smooth', noise => {
  const draw = randomPoisson.source(seededRandom(3));
  const values = range(200).map(bin => draw(bin < 100 ? 20 : 200)());
  const heavy = tracked(tableOf(values), {noise}).mean;
  const light = tracked(tableOf(values), {noise: 'gaussian'}).mean;
  expect(Math.abs(heavy[100] / 200 - 1)).toBeLessThan(0.15);
  expect(deviation(heavy.slice(20, 100))).toBeLessThan(deviation(light.slice(20, 100)) / 2);
});

test('an index is labelled as one, and its scale does not change its band', () => {
  const {rates} = simulate(4, {bins: 100, level: 0.4, scale: 0.1, scatter: 0.1});
  const [small, large] = [1, 1000].map(by =>
    tracked(
      tableOf(
        rates.map(rate => rate * by),
        {isIndex: true, step: DAY},
      ),
    ),
  );
  expect(small).toMatchObject({isIndex: true, model: {name: 'index'}});
  expect(large.upper[99] / small.upper[99] / 1000).toBeCloseTo(1, 2);
});

test('whatever the counts, the estimate is finite and never negative', () => {
  const value = fc.oneof(fc.constant(0), fc.nat(3), fc.nat(1e9), fc.constant(NaN));
  const values = fc.array(value, {minLength: 1, maxLength: 80, size: 'max'});
  const noises = fc.constantFrom('auto', 'gaussian', 'cauchy', 'mixture');
  fc.assert(
    fc.property(fc.nat(9), values, noises, fc.boolean(), (first, rest, noise, isIndex) => {
      const found = tracked(tableOf([first, ...rest], {isIndex}), {noise, particles: 100, lag: 2});
      for (const band of [found, found.smoothed]) {
        expect([...band.mean, ...band.lower, ...band.upper].every(Number.isFinite)).toBe(true);
        expect(min(band.lower)).toBeGreaterThanOrEqual(0);
        expect(band.lower.every((low, i) => low <= band.upper[i])).toBe(true);
      }
      expect(Number.isFinite(found.logLikelihood)).toBe(true);
    }),
    {seed: 1, numRuns: 150},
  );
});

test.each([
  [[0, 0, 0, 0], 'Every bin is 0.'],
  [[NaN, 4, NaN], 'It has only one value, so there is nothing to filter.'],
  [[NaN, NaN], 'It has no values, so there is nothing to filter.'],
  [[3, 5, 4], 'With only 3 values the fitted noise, and so the band, is rough.'],
])('%j warns: %s', (values, warning) => {
  expect(tracked(tableOf(values)).warnings).toEqual([warning]);
});
