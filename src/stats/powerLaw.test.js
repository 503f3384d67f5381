import {randomLogNormal} from 'd3-random';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {fitPowerLaw} from './powerLaw.ts';
import {againstLognormal} from './powerLawRival.ts';
import {exponentError, exponentFor, scaledZeta, survival} from './powerLawTail.ts';
import {seededRandom} from './random.ts';
import {tally} from './tally.ts';

const draws = (count, draw) => Array.from({length: count}, draw);
const sumOf = (values, term) => values.reduce((total, value) => total + term(value), 0);

test('ζ agrees with its closed forms, and with a plain sum where it would underflow', () => {
  expect(scaledZeta(2, 1)).toBeCloseTo(Math.PI ** 2 / 6, 12);
  expect(scaledZeta(4, 1)).toBeCloseTo(Math.PI ** 4 / 90, 12);
  expect(scaledZeta(2, 3) / 9).toBeCloseTo(Math.PI ** 2 / 6 - 1.25, 12);
  expect(scaledZeta(1.001, 1) - 1000).toBeCloseTo(0.57729, 4);
  const terms = draws(5000, (_, i) => (5000 / (5000 + i)) ** 400);
  expect(scaledZeta(400, 5000)).toBeCloseTo(sumOf(terms, Number), 9);
});

test('the discrete estimate inverts the mean of log x, which is −ζ′(2) / ζ(2) at exponent 2', () => {
  const [zeta, first, second] = [Math.PI ** 2 / 6, -0.9375482543158438, 1.989280234298901];
  expect(exponentFor(true, 1, -first / zeta)).toBeCloseTo(2, 6);
  const information = second / zeta - (first / zeta) ** 2;
  expect(exponentError({discrete: true, xmin: 1, exponent: 2}, 100)).toBeCloseTo(1 / Math.sqrt(100 * information), 6);
});

test('a Pareto tail above a flat body is found, and no lognormal beats it', () => {
  const random = seededRandom(1);
  const sample = [...draws(20_000, () => 5 * random()), ...draws(20_000, () => 5 * (1 - random()) ** (-1 / 1.5))];
  const fit = fitPowerLaw(tally(sample), false);
  expect(fit.xmin).toBeGreaterThan(4.9);
  expect(fit.size).toBeGreaterThan(5000);
  expect(Math.abs(fit.exponent - 2.5)).toBeLessThan(3 * fit.standardError);
  expect(fit).toMatchObject({lognormalIsBetter: false, departs: false});
});

test('counts in exact proportion to x⁻³ give 3', () => {
  const values = Float64Array.from({length: 3000}, (_, i) => i + 1);
  const fit = fitPowerLaw({values, counts: values.map(x => 1e5 * x ** -3)}, true);
  expect(fit.exponent).toBeCloseTo(3, 4);
  expect(fit).toMatchObject({xmin: 1, lognormalIsBetter: false});
});

test('the gain of a lognormal is that of its closed form, where the cut-off takes nothing from it', () => {
  const sample = draws(2000, randomLogNormal.source(seededRandom(2))(6, 0.5));
  const mean = sumOf(sample, Math.log) / 2000;
  const variance = sumOf(sample, x => (Math.log(x) - mean) ** 2) / 2000;
  const lognormal = -mean - Math.log(2 * Math.PI * Math.E * variance) / 2;
  const powerLaw = -Math.log(mean) - mean - 1;
  const {gain, z} = againstLognormal({discrete: false, xmin: 1, exponent: 1 + 1 / mean}, tally(sample));
  expect(gain / 2000).toBeCloseTo(lognormal - powerLaw, 6);
  expect(z).toBeGreaterThan(10);
});

test('geometric counts are told from a power law', () => {
  const values = Float64Array.from({length: 40}, (_, i) => i + 1);
  const counts = values.map(x => 1e4 * 0.7 ** x);
  const meanLog = sumOf([...values], x => counts[x - 1] * Math.log(x)) / sumOf([...counts], Number);
  const tail = {discrete: true, xmin: 1, exponent: exponentFor(true, 1, meanLog)};
  expect(againstLognormal(tail, {values, counts}).z).toBeGreaterThan(10);
});

/** Every xmin against every point, with nothing skipped. */
function leastDistance(sample, discrete) {
  const values = [...new Set(sample)].filter(x => x > 0).sort((a, b) => a - b);
  const distances = values.slice(0, -4).map(xmin => {
    const tail = sample.filter(x => x >= xmin);
    if (tail.length < 50) return Infinity;
    const law = {
      discrete,
      xmin,
      exponent: exponentFor(discrete, xmin, sumOf(tail, x => Math.log(x / xmin)) / tail.length),
    };
    const share = keep => tail.filter(keep).length / tail.length;
    const gaps = tail.flatMap(x => [
      survival(law, x) - share(y => y >= x),
      survival(law, x + discrete) - share(y => y > x),
    ]);
    return Math.max(...gaps.map(Math.abs));
  });
  return Math.min(...distances);
}

test('the pruned search for xmin finds what the exhaustive one does, and every figure is finite', () => {
  const property = fc.property(fc.nat(), fc.boolean(), fc.integer({min: 1, max: 25}), (seed, discrete, spread) => {
    const draw = randomLogNormal.source(seededRandom(seed))(3, spread / 10);
    const sample = draws(140, () => (discrete ? Math.floor(draw()) : Number(draw().toPrecision(3))));
    const fit = fitPowerLaw(tally(sample), discrete);
    expect(fit.distance).toBeCloseTo(leastDistance(sample, discrete), 6);
    expect([fit.exponent, fit.standardError, fit.z].every(Number.isFinite)).toBe(true);
  });
  fc.assert(property, {seed: 1, numRuns: 30});
});

test.each([
  ['nothing', []],
  ['49 points', draws(49, (_, i) => i + 1)],
  ['four values', draws(1000, (_, i) => 1 + (i % 4))],
  ['zeros', draws(1000, (_, i) => Math.max(0, i - 990))],
])('%s is too little data', (_, sample) => {
  expect([true, false].map(discrete => fitPowerLaw(tally(sample), discrete))).toEqual([null, null]);
});
