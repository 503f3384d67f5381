import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {gradeFor, Kernel} from './kernel.ts';
import {likeliestFrom} from './likeliest.ts';
import {findLinks, TooManyLinks} from './links.ts';
import {Ruler} from './ruler.ts';
import {exactKm, scatter, SHAPES} from './shapes.fixture.js';

const SIZE = 2000;
const ROWS = Array.from({length: 40}, (_, i) => (i * 97) % SIZE);
const sum = values => values.reduce((total, value) => total + value, 0);

describe.each(Object.keys(SHAPES))('on %s', shape => {
  const points = scatter(shape, SIZE, 1);
  const km = ROWS.map(row => exactKm(points, row));
  const kernels = [];
  const kernelFor = theta1 => (kernels[gradeFor(theta1)] ??= new Kernel(points, gradeFor(theta1)));
  const slack = shape === 'antipodes' || shape === 'the whole globe' ? 10 : 1;

  test('Z matches a dense sum over exact geodesics for any θ', () => {
    const theta = fc.tuple(fc.double({min: -1, max: 4, noNaN: true}), fc.double({min: -1, max: 2, noNaN: true}));
    const property = fc.property(theta, ([theta1, theta2]) => {
      const kernel = kernelFor(theta1);
      const weights = points.popularity.map(f => f ** theta2);
      const totals = kernel.apply(theta1, weights);
      expect(totals.every(value => value > 0 && value < Infinity)).toBe(true);
      ROWS.forEach((row, i) => {
        const exact = sum(km[i].map((d, s) => (s === row ? 0 : (d / Math.exp(kernel.centre)) ** -theta1 * weights[s])));
        expect(Math.abs(totals[row] / exact - 1)).toBeLessThan(slack * (theta1 <= 2 ? 1e-4 : 1e-3));
      });
    });
    fc.assert(property, {
      seed: 1,
      numRuns: 14,
      examples: [[[-1, 1]], [[0, 0]], [[1.25, 2]], [[2, 1]], [[2, 2]], [[4, 1]]],
    });
  });

  test.each([1, 2, 3, 4])('each single entry is as exact, so that no weights can upset Z, at θ1 = %s', theta1 => {
    const kernel = kernelFor(theta1);
    ROWS.forEach((row, i) => {
      const column = kernel.apply(
        theta1,
        points.lat.map((_, s) => Number(s === row)),
      );
      const errors = km[i].map((d, s) =>
        s === row ? 0 : Math.abs(column[s] * (d / Math.exp(kernel.centre)) ** theta1 - 1),
      );
      expect(Math.max(...errors)).toBeLessThan(slack * (theta1 <= 2 ? 1e-4 : 1e-3));
    });
  });

  test('the sums with log d and log² d match too', () => {
    const kernel = kernelFor(1.3);
    for (const power of [1, 2]) {
      const found = kernel.applyAll(1.3, [{x: points.popularity, logPower: power}])[0];
      ROWS.forEach((row, i) => {
        const logs = km[i].map(d => Math.log(d) - kernel.centre);
        const terms = logs.map((log, s) => (s === row ? 0 : Math.exp(-1.3 * log) * points.popularity[s]));
        const exact = sum(terms.map((term, s) => term && term * logs[s] ** power));
        expect(Math.abs(found[row] - exact) / sum(terms) / (1 + kernel.spread) ** power).toBeLessThan(slack * 1e-4);
      });
    }
  });

  test.each([-0.5, 1.2])('links and likeliest stops are those of a dense search at θ1 = %s', theta1 => {
    const mu = 0.002;
    const kernel = kernelFor(theta1);
    const logWeights = points.popularity.map(Math.log);
    const logTotals = kernel.apply(theta1, points.popularity).map(z => Math.log(z) - theta1 * kernel.centre);
    const links = findLinks(kernel, {theta1, logWeights, logTotals}, mu);
    const rows = new Map(Array.from(links.rows(), row => [row.from, row]));
    const likeliest = likeliestFrom(kernel.tree, new Ruler(points), theta1, logWeights);
    expect(sum(Array.from(rows.values(), ({to}) => to.length))).toBe(links.count);

    ROWS.forEach((row, i) => {
      const exact = km[i].map((d, s) =>
        s === row ? 0 : (d ** -theta1 * points.popularity[s]) / Math.exp(logTotals[row]),
      );
      const {to, probability} = rows.get(row);
      const clear = s => Math.abs(exact[s] / mu - 1) > 2e-3;
      expect(to.filter(clear).sort((a, b) => a - b)).toEqual([...exact.keys()].filter(s => exact[s] >= mu && clear(s)));
      to.forEach((s, at) => expect(probability[at] / exact[s]).toBeCloseTo(1, 2));
      expect(links.kept[row]).toBeCloseTo(sum(probability), 5);
      const best = exact.toSorted().reverse();
      likeliest(row, 5).forEach(({poi}, rank) => expect(exact[poi] / best[rank]).toBeCloseTo(1, 2));
    });
  });
});

test('many products at once, in any order of powers, are exactly those taken one by one', () => {
  const points = scatter('one city', 3000, 2);
  const kernel = new Kernel(points);
  const terms = [2, 0, 1, 0, 0, 2, 1, 0].map((logPower, i) => ({x: points.popularity.map(f => f + i), logPower}));
  expect(kernel.applyAll(0.9, terms)).toEqual(terms.map(term => kernel.applyAll(0.9, [term])[0]));
});

test('the stored entries grow about as the POIs do, and not as their square', () => {
  const [small, large] = [5000, 20_000].map(size => new Kernel(scatter('one city', size, 2)).storedEntries);
  expect(large / small).toBeLessThan(6.5);
  expect(large).toBeLessThan(20_000 ** 2 / 2 / 10);
});

test('a kernel built in another’s memory gives the same sums', () => {
  const points = scatter('a pole', SIZE, 4);
  const first = new Kernel(points, 2);
  first.apply(2, points.popularity);
  expect(new Kernel(points, 1, first.arena).apply(1, points.popularity)).toEqual(
    new Kernel(points).apply(1, points.popularity),
  );
});

test('exact antipodes and a pair a millimetre apart have their true distances', () => {
  const points = {lat: Float64Array.of(0, 0, 90, -90, 35, 35 + 1e-8), lon: Float64Array.of(0, 180, 0, 0, 135, 135)};
  const logKm = new Ruler(points).logDistances(Int32Array.of(0, 2, 4), Int32Array.of(1, 3, 5));
  [0, 2, 4].forEach((from, i) => expect(logKm[i]).toBeCloseTo(Math.log(exactKm(points, from)[from + 1]), 3));
});

test('links that would not fit in memory are refused, and the kernel still works', () => {
  const points = scatter('one city', SIZE, 3);
  const kernel = new Kernel(points);
  const before = kernel.apply(1, points.popularity);
  const law = {theta1: 1, logWeights: points.popularity.map(Math.log), logTotals: before.map(Math.log)};
  expect(() => findLinks(kernel, law, 1e-12, 1e6)).toThrow(TooManyLinks);
  expect(kernel.apply(1, points.popularity)).toEqual(before);
});
