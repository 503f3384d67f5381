import {mean, range} from 'd3-array';
import {expect, test} from 'vitest';
import {scatter} from '../../kernel/shapes.fixture.js';
import {seededRandom} from '../../stats/random.ts';
import {allKm, denseNetwork, draw, movesOf, poiTable, QUESTION, simulate, visitLog} from '../dense.fixture.js';
import {Fitter} from '../fit.ts';
import {prepare} from '../moves.ts';
import {Study} from '../study.ts';
import {Terrain} from '../terrain.ts';
import {student975} from './clustered.ts';
import {effectsOf} from './effects.ts';
import {thetaIntervals} from './intervals.ts';
import {rankRanges} from './rankRanges.ts';

const points = scatter('one city', 40, 3);
const spots = {lat: points.lat, lon: points.lon};
const km = allKm(points);
const popularity = points.popularity.map((_, poi) => 1 + (poi % 10) ** 2);
const tastes = [0.4, 1, 1.6].flatMap(theta1 =>
  [0.3, 1.3].map(theta2 => denseNetwork(km, popularity, [theta1, theta2])),
);

/** Users differ in both θ, and a few make most of the moves. */
function population(users, seed) {
  const u = seededRandom(seed);
  return range(users).map(() => {
    const network = tastes[Math.floor(u() * tastes.length)];
    const route = [Math.floor(u() * 40)];
    for (let left = Math.min(150, 4 / (1 - u()) ** 0.7); left >= 1; left--) route.push(draw(network[route.at(-1)], u));
    return route;
  });
}

test('Student’s t matches its table', () => {
  const table = {2: 4.303, 3: 3.182, 10: 2.228, 1000: 1.962};
  for (const [freedom, t] of Object.entries(table))
    expect(Math.abs(student975(Number(freedom)) / t - 1)).toBeLessThan(0.01);
});

test.each([40, 300])('intervals cover θ 19 times in 20 among %i users who differ, where plain errors do not', users => {
  const terrain = new Terrain(points);
  const {ruler} = terrain;
  function fitTo(routes) {
    const travel = {...prepare(visitLog(spots, routes), 0).travel, popularity};
    const fitter = new Fitter({travel, columns: []}, terrain, ruler.logDistances(travel.origin, travel.destination));
    const fitted = fitter.atTau(1);
    return {plain: fitted.fit.coefficients, intervals: thetaIntervals(fitter, fitted, travel.size)};
  }
  const whole = fitTo(population(100_000, 0)).plain;
  const draws = range(1, 601).map(seed => fitTo(population(users, seed)));
  whole.forEach(({value: theta}, j) => {
    const covered = mean(draws, ({intervals}) => intervals[j].lower < theta && theta < intervals[j].upper);
    const plainly = mean(draws, ({plain}) => Math.abs(plain[j].value - theta) < 1.96 * plain[j].se);
    expect(covered).toBeGreaterThan(0.92);
    expect(covered).toBeLessThan(0.98);
    expect(plainly).toBeLessThan(0.75);
  });
});

test('an effect that rests on one busy user is not called clear, though its plain error is small', () => {
  const u = seededRandom(4);
  const wander = (theta1, moves) => {
    const network = denseNetwork(km, popularity, [theta1, 1]);
    const route = [Math.floor(u() * 40)];
    while (route.length <= moves) route.push(draw(network[route.at(-1)], u));
    return route;
  };
  const outcomeOf = routes => new Study(visitLog(spots, routes), 0).outcome(QUESTION);
  const lopsided = outcomeOf([wander(1.5, 400), ...range(60).map(() => wander(0, 6))]);
  const [{value, se}] = lopsided.fit.coefficients;
  expect(value / se).toBeGreaterThan(5);
  expect(lopsided.unclear[0]).toBe(true);
  expect(outcomeOf(range(120).map(() => wander(1, 6))).unclear).toEqual([false, false]);
});

test('totals have the intervals of the trips that they sum', () => {
  const moves = movesOf(population(60, 1));
  function intervalsOf(rows, count) {
    const [origin, destination] = [0, 1].map(end => Int32Array.from(rows, row => row[end]));
    const table = {
      kind: 'moves',
      pois: poiTable(spots),
      origin,
      destination,
      count: Float64Array.from(rows, () => count),
      popularity,
    };
    return effectsOf(new Study(table, 0), QUESTION).map(({interval}) => interval);
  }
  const trips = intervalsOf([...moves, ...moves, ...moves], 1);
  intervalsOf(moves, 3).forEach(({lower, upper}, j) =>
    expect([lower, upper]).toEqual([expect.closeTo(trips[j].lower, 4), expect.closeTo(trips[j].upper, 4)]),
  );
});

test('two users give an estimate and no interval', () => {
  const routes = [range(40), population(30, 1).flat()];
  expect(effectsOf(new Study(visitLog(spots, routes), 0), QUESTION)[0]).toMatchObject({
    value: expect.any(Number),
    interval: null,
  });
});

const RANKINGS = ['popularity', 'inDegree', 'pageRank'];
const rangesOf = (study, question, seed = 1) => rankRanges(study.fitter([]), {...question, seed});

test.each([{}, {tau: 6, mu: 0.03, alpha: 0.4}])(
  'ranges hold the ranks of a far larger population nine times in ten, at %j',
  changes => {
    const question = {...QUESTION, ...changes};
    const studyOf = (users, seed) => new Study(visitLog(spots, population(users, seed)), 0);
    const whole = studyOf(60_000, 0).outcome(question);
    const draws = range(1, 13).map(seed => rangesOf(studyOf(500, seed), question));
    for (const name of RANKINGS) {
      const held = draws.flatMap(({[name]: {best, worst}}) =>
        Array.from(whole[name].ranks, (rank, poi) => best[poi] <= rank && rank <= worst[poi]),
      );
      expect(mean(held)).toBeGreaterThan(0.87);
      expect(mean(held)).toBeLessThan(0.99);
    }
  },
);

test('a firm first place differs from a toss-up, and the seed decides the rest', () => {
  const {log, routes} = simulate({size: 40, users: 300});
  const fans = [600, 400, 400].flatMap((count, poi) => range(count).map(() => [40 + poi]));
  const pois = {lat: [...log.pois.lat, 36, 36.1, 36.2], lon: [...log.pois.lon, 140, 140, 140]};
  const study = new Study(visitLog(pois, [...routes, ...fans]), 0);
  const ranges = rangesOf(study, QUESTION);
  expect([40, 41, 42].map(poi => [ranges.popularity.best[poi], ranges.popularity.worst[poi]])).toEqual([
    [1, 1],
    [2, 3],
    [2, 3],
  ]);
  expect(rangesOf(study, QUESTION)).toEqual(ranges);
  expect(rangesOf(study, QUESTION, 2)).not.toEqual(ranges);
});

test('without a fit, popularity alone has ranges', () => {
  const ranges = rangesOf(new Study(visitLog({lat: [0, 1, 3], lon: [0, 0, 0]}, [[0], [0], [1], [2]]), 0), QUESTION);
  expect(ranges).toMatchObject({inDegree: null, pageRank: null, popularity: {best: expect.any(Int32Array)}});
});
