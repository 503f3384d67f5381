import {cumsum, max, mean, range, sum} from 'd3-array';
import {randomNormal, randomPoisson} from 'd3-random';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {seededRandom} from '../../stats/random.ts';
import {tableOf, tracked} from '../fixtures.js';
import {countFamily} from '../model/models.ts';
import {finish} from '../work.ts';
import {runFilter} from './filter.ts';
import {Particles} from './particles.ts';

const gaussian = variance => x => Math.exp((-x * x) / (2 * variance)) / Math.sqrt(2 * Math.PI * variance);
const errorsOf = (found, exact) => exact.map((value, i) => Math.abs(found[i] - value));
const rmse = (found, exact) => Math.sqrt(mean(errorsOf(found, exact), error => error ** 2));
const paper = (values, settings) => tracked(tableOf(values), {model: 'paper', ...settings});

/** Starts as the observation noise around the first value, as the paper's model does. */
function kalman(values, q, r) {
  const steps = [{mean: values[0], variance: r}];
  let logLikelihood = 0;
  for (const y of values.slice(1)) {
    const {mean, variance} = steps.at(-1);
    const spread = variance + q;
    if (Number.isNaN(y)) steps.push({mean, variance: spread});
    else {
      logLikelihood -= (Math.log(2 * Math.PI * (spread + r)) + (y - mean) ** 2 / (spread + r)) / 2;
      steps.push({mean: mean + (spread / (spread + r)) * (y - mean), variance: (spread * r) / (spread + r)});
    }
  }
  const smoothedAt = (bin, lag) =>
    steps
      .slice(bin, bin + lag + 1)
      .reduceRight(
        (later, {mean, variance}) => (later === null ? mean : mean + (variance / (variance + q)) * (later - mean)),
        null,
      );
  return {steps, logLikelihood, smoothedAt};
}

/** The exact filter, by summing over the cells of a grid. */
function gridFilter({values, from, to, cell, prior = () => 1, step, observe, level = x => x}) {
  const xs = range(from + cell / 2, to, cell);
  const moves = xs.map((_, distance) => cell * step(distance * cell));
  const result = {mean: [], lower: [], upper: [], logLikelihood: 0};
  let belief = xs.map(prior);
  values.forEach((y, bin) => {
    const before = belief;
    belief = xs.map((x, i) => {
      const density = observe(y, x);
      let reach = bin ? 0 : before[i];
      if (bin && density) for (let j = 0; j < xs.length; j++) reach += before[j] * moves[Math.abs(i - j)];
      return density * reach;
    });
    const mass = sum(belief);
    if (bin) result.logLikelihood += Math.log(mass);
    belief = belief.map(p => p / mass);
    const below = cumsum(belief);
    result.mean.push(sum(belief, (p, i) => p * level(xs[i])));
    result.lower.push(level(xs[below.findIndex(p => p >= 0.05)]));
    result.upper.push(level(xs[below.findIndex(p => p >= 0.95)]));
  });
  return result;
}

const draw = randomPoisson.source(seededRandom(1));
const CALM = range(80).map(i => draw(1.5 + Math.sin(i / 4))());
const SHIFTED = range(80).map(i => draw(i >= 30 && i < 55 ? 22 : 2)());

describe('with Gaussian noise throughout', () => {
  const normal = randomNormal.source(seededRandom(2))();
  let level = 100;
  const values = range(150).map(i => (i % 37 > 33 ? NaN : (level += normal()) + 2 * normal()));
  const settings = {observation: 'gaussian', variance: 1, observationVariance: 4, particles: 30_000, lag: 5};
  const exact = kalman(values, 1, 4);
  const found = paper(values, settings);
  const off = z => exact.steps.map(({mean, variance}) => mean + z * Math.sqrt(variance));

  test('the mean, the band and the likelihood are a Kalman filter’s, across missing bins too', () => {
    expect(rmse(found.mean, off(0))).toBeLessThan(0.025);
    expect(rmse(found.lower, off(-1.645))).toBeLessThan(0.05);
    expect(rmse(found.upper, off(1.645))).toBeLessThan(0.05);
    expect(Math.abs(found.logLikelihood - exact.logLikelihood)).toBeLessThan(0.3);
  });

  test('the fixed-lag smoother is the Rauch–Tung–Striebel one', () => {
    const smoothed = values.map((_, bin) => exact.smoothedAt(bin, 5));
    expect(rmse(found.smoothed.mean, smoothed)).toBeLessThan(0.04);
    expect(rmse(found.mean, smoothed)).toBeGreaterThan(0.5);
  });

  test('the forecast is a day long and spreads as the walk does', () => {
    const {mean, variance} = exact.steps.at(-1);
    expect(found.mean).toHaveLength(150 + 24);
    expect(Math.abs(found.mean.at(-1) - mean)).toBeLessThan(0.1);
    expect((found.upper.at(-1) - found.lower.at(-1)) / (3.29 * Math.sqrt(variance + 24))).toBeCloseTo(1, 1);
  });

  test('the effective sample size is that of the closed form', () => {
    // For a prior of variance s and a value at its mean, it is m √(r (r + 2s)) / (r + s).
    const {effectiveSize} = paper([100, 100], settings);
    expect(effectiveSize[1] / 30_000).toBeCloseTo(Math.sqrt(4 * 14) / 9, 2);
  });
});

describe('against a grid filter', () => {
  const STEPS = {
    gaussian: gaussian(4),
    cauchy: x => 2 / (Math.PI * (x * x + 4)),
    mixture: x => 0.95 * gaussian(4)(x) + 0.05 * gaussian(400)(x),
  };
  const OBSERVATIONS = {uniform: (y, x) => (Math.abs(y - x) <= 2.5 ? 0.2 : 0), gaussian: (y, x) => gaussian(2)(y - x)};
  const cases = Object.keys(STEPS).flatMap(noise => Object.keys(OBSERVATIONS).map(observation => [noise, observation]));

  test.each(cases)('%s steps seen through %s noise match, calm or not', (noise, observation) => {
    const grid = {from: -12, to: 45, cell: 0.1, step: STEPS[noise], observe: OBSERVATIONS[observation]};
    for (const values of [CALM, SHIFTED]) {
      const exact = gridFilter({values, ...grid});
      const found = paper(values, {noise, observation});
      // A Gaussian walk explains a leap by the far tail of the bin before, where no particle lies.
      const strained = values === SHIFTED && noise === 'gaussian';
      expect(rmse(found.mean, exact.mean)).toBeLessThan(strained && observation === 'gaussian' ? 0.2 : 0.06);
      expect(rmse(found.upper, exact.upper)).toBeLessThan(strained ? 0.25 : 0.13);
      if (!strained) expect(Math.abs(found.logLikelihood - exact.logLikelihood)).toBeLessThan(1);
      if (values === SHIFTED) expect(found.adapted[30]).toBe(1);
    }
  });

  const LOG_STEPS = [
    [{kind: 'gaussian', scale: 0.5}, gaussian(0.25)],
    [{kind: 'cauchy', scale: 0.08}, x => 0.08 / (Math.PI * (x * x + 0.0064))],
    [
      {kind: 'mixture', scale: 0.1, jumpScale: 2, jumpShare: 0.04},
      x => 0.96 * gaussian(0.01)(x) + 0.04 * gaussian(4)(x),
    ],
  ];

  test.each(LOG_STEPS)('negative binomial counts match with %o', (noise, step) => {
    const size = 25;
    const observe = (y, x) => {
      const p = Math.exp(x) / (Math.exp(x) + size);
      return range(y).reduce((density, k) => (density * p * (size + k)) / (k + 1), (1 - p) ** size);
    };
    const prior = x => gaussian(4)(x - Math.log(mean(SHIFTED)));
    const exact = gridFilter({values: SHIFTED, from: -7, to: 6, cell: 0.02, prior, step, observe, level: Math.exp});
    const model = countFamily({values: Float64Array.from(SHIFTED), exposure: null}, null)(noise, 0.2);
    const found = finish(runFilter(model, SHIFTED.length, {particles: 30_000, seed: 1, lag: 0}));
    for (const part of ['mean', 'upper'])
      expect(rmse(found[part].map(Math.log), exact[part].map(Math.log))).toBeLessThan(0.03);
    expect(Math.abs(found.logLikelihood - exact.logLikelihood)).toBeLessThan(1);
  });
});

test('resampling takes the particle whose cumulative weight first reaches (i − ½)/m', () => {
  const weights = fc.array(fc.integer({min: 0, max: 9}), {minLength: 10, maxLength: 70}).filter(all => sum(all) > 0);
  fc.assert(
    fc.property(weights, all => {
      const below = cumsum(all);
      const marks = all.map((_, i) => ((i + 0.5) * sum(all)) / all.length);
      fc.pre(!marks.some(mark => below.includes(mark)));
      const particles = new Particles(all.length, 1, true);
      new Int32Array(particles.weights.buffer, particles.weights.byteOffset, particles.weights.length).fill(0).set(all);
      particles.chooseAncestors({total: sum(all)});
      expect([...particles.ancestors.subarray(0, all.length)]).toEqual(
        marks.map(mark => below.findIndex(total => total >= mark)),
      );
    }),
    {seed: 1},
  );
});

test('no burst takes the paper’s estimate out of the count ± 2.5', () => {
  const counts = fc.array(fc.oneof(fc.nat(5), fc.nat(100), fc.nat(1e9)), {minLength: 2, maxLength: 20});
  const noises = fc.constantFrom('gaussian', 'cauchy', 'mixture');
  fc.assert(
    fc.property(counts, noises, fc.integer({min: 10, max: 500}), (values, noise, particles) => {
      const found = paper(values, {noise, particles});
      for (const part of ['mean', 'lower', 'upper'])
        expect(errorsOf(found[part], values).every(error => error <= 2.501)).toBe(true);
      expect(Number.isFinite(found.logLikelihood)).toBe(true);
    }),
    {seed: 1},
  );
});

test('bursts are marked, and many of them warn that the settings do not suit', () => {
  const found = paper(range(40).map(i => (i % 2 ? 60 : 0)));
  expect(sum(found.adapted)).toBe(39);
  expect(found.warnings).toEqual([expect.stringMatching(/In 39 of 40 bins.*do not suit/)]);
});

test('a seed gives the same numbers, and another seed others', () => {
  expect(paper(CALM, {seed: 7}).mean).toEqual(paper(CALM, {seed: 7}).mean);
  expect(max(errorsOf(paper(CALM, {seed: 8}).mean, paper(CALM, {seed: 7}).mean))).toBeGreaterThan(0);
});

test('the normal draws have the moments and the tails of a normal law', () => {
  const {loops, drawn} = new Particles(100_000, 3, true);
  const draws = range(5).flatMap(() => (loops.normals(drawn.byteOffset), [...drawn]));
  expect(mean(draws)).toBeCloseTo(0, 2);
  expect(mean(draws, z => z ** 2)).toBeCloseTo(1, 2);
  expect(mean(draws, z => z ** 4)).toBeCloseTo(3, 1);
  expect(mean(draws, z => Number(Math.abs(z) > 3)) / 0.0027).toBeCloseTo(1, 1);
});
