import fc from 'fast-check';
import {expect, test} from 'vitest';
import {allKm, denseNetwork, movesOf, popularityOf, QUESTION, sum, visitLog} from './dense.fixture.js';
import {Study} from './study.ts';
import {tauCurve} from './tauCurve.ts';

const LINE = {lat: [35, 35.01, 35.03, 35.07, 35.15], lon: [135, 135, 135, 135, 135]};
const first = count => ({lat: LINE.lat.slice(0, count), lon: LINE.lon.slice(0, count)});

function rank(pois, routes, changes) {
  const outcome = new Study(visitLog(pois, routes), 100).outcome({...QUESTION, ...changes});
  return {...outcome, theta: outcome.fit.coefficients.map(({value}) => value), said: outcome.fit.warnings.join(' ')};
}

test.each([
  ['nobody moves', LINE, [[0], [1], [2, 2], [3], [4]], /no moves to fit: nobody/],
  ['there is one POI', first(1), [[0, 0], [0]], /only one POI/],
  ['everyone goes to the nearest POI', LINE, [[4, 3, 2, 1, 0], [0, 1], [2, 1], [2], [2]], /nearest POI/],
  [
    'everyone goes to the farthest POI',
    LINE,
    [[0, 4, 0], [1, 4], [2, 4], [3, 4], [3], [3], [3], [1], [1], [1], [1]],
    /farthest POI/,
  ],
])('where %s, it says so and ranks by popularity alone', (_, pois, routes, cause) => {
  const {theta, said, pageRank, popularity} = rank(pois, routes);
  expect(said).toMatch(cause);
  expect([...theta, pageRank]).toEqual([null, null, null]);
  expect(popularity.scores).toEqual(popularityOf(routes, pois.lat.length));
});

test('a τ beyond every user says to lower it', () => {
  expect(rank(LINE, [[0, 1, 2, 3, 4]], {tau: 6}).said).toMatch(/No visitor has 6 or more places.*Lower τ/);
});

test('two POIs have no θ, and share PageRank', () => {
  const {theta, said, pageRank} = rank(first(2), [[0, 1, 0], [1]]);
  expect(said).toMatch(/two POIs/);
  expect(theta).toEqual([null, null]);
  for (const score of pageRank.scores) expect(score).toBeCloseTo(0.5, 6);
});

test('with equal popularity θ1 is still fitted', () => {
  const {theta, said, pageRank} = rank(LINE, [
    [0, 1, 2, 4, 3],
    [4, 3, 1, 0, 2],
    [2, 1, 0, 3, 4],
  ]);
  expect(said).toMatch(/equally popular/);
  expect(theta[0]).toBeGreaterThan(0);
  expect(theta[1]).toBeNull();
  expect(sum(pageRank.scores)).toBeCloseTo(1, 9);
});

test('a μ that keeps no link gives equal PageRank, in order of id', () => {
  const {said, pageRank} = rank(
    LINE,
    [
      [0, 1, 2, 4, 3],
      [4, 3, 1, 0],
      [2, 1, 3],
    ],
    {mu: 1},
  );
  expect(said).toMatch(/No link/);
  expect([...pageRank.order]).toEqual([0, 1, 2, 3, 4]);
});

test('any tiny log gets a true maximum or an explanation, and never NaN', () => {
  const spot = fc.tuple(fc.integer({min: -40, max: 40}), fc.integer({min: -40, max: 40}));
  const spots = fc.uniqueArray(spot, {minLength: 1, maxLength: 7, selector: String});
  const walks = fc.array(fc.array(fc.nat(6), {minLength: 1, maxLength: 6}), {maxLength: 6});
  const property = fc.property(spots, walks, fc.constantFrom(0.002, 2), (places, given, step) => {
    const pois = {
      lat: Float64Array.from(places, ([y]) => y * step),
      lon: Float64Array.from(places, ([, x]) => x * step),
    };
    const routes = [...places.map((_, poi) => [poi]), ...given.map(route => route.map(poi => poi % places.length))];
    const study = new Study(visitLog(pois, routes), 0);
    const outcome = study.outcome({...QUESTION, mu: 0.1});
    const curve = tauCurve(study.fitter([])).points;
    JSON.stringify(
      [outcome, curve],
      (_, value) => (typeof value === 'number' && expect(Number.isFinite(value)).toBe(true), value),
    );

    const theta = outcome.fit.coefficients.map(({value}) => value);
    expect(outcome.fit.warnings.some(warning => /θ|moves/.test(warning))).toBe(theta.includes(null));
    if (theta.includes(null)) return;
    const moves = movesOf(routes).filter(([from, to]) => from !== to);
    const logLikelihood = at => {
      const network = denseNetwork(allKm(pois), popularityOf(routes, places.length), at);
      return sum(moves.map(([from, to]) => Math.log(network[from][to])));
    };
    // Near a true maximum L is close to its parabola; on a slope that only levels off, it is not.
    for (let turn = 0; turn < 16; turn++) {
      const away = [Math.cos, Math.sin].map(
        (part, j) => theta[j] + part((turn * Math.PI) / 8) * outcome.fit.coefficients[j].se,
      );
      expect(logLikelihood(away)).toBeLessThan(logLikelihood(theta) - 1e-3);
    }
  });
  fc.assert(property, {seed: 4, numRuns: 400});
});
