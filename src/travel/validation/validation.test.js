import {range} from 'd3-array';
import {describe, expect, test} from 'vitest';
import {seededRandom} from '../../stats/random.ts';
import {
  denseFit,
  denseNetwork,
  draw,
  movesOf,
  poiTable,
  popularityOf,
  simulate,
  sum,
  visitLog,
} from '../dense.fixture.js';
import {folds} from '../prediction/folds.ts';
import {Guide, recipeFor} from '../prediction/guide.ts';
import {Study} from '../study.ts';
import {evaluate, examOf, learn} from './evaluate.ts';
import {trialOf} from './trial.ts';

const trialFor = (data, changes) => trialOf(new Study(data, 0), {tau: 1, factors: [], seed: 1, ...changes});
const byName = ({models}) => Object.fromEntries(models.map(model => [model.name, model]));
const topTen = row =>
  range(row.length)
    .sort((a, b) => row[b] - row[a] || a - b)
    .slice(0, 10);
const scoresOf = cases => ({
  perplexity: Math.exp(-sum(cases.map(([row, to]) => Math.log(row[to]))) / cases.length),
  hitAt10: cases.filter(([row, to]) => topTen(row).includes(to)).length / cases.length,
});

const {points, km, routes, log} = simulate({size: 200, users: 1000});
const spots = {lat: points.lat, lon: points.lon};
const network = denseNetwork(km, points.popularity, [1.1, 0.8]);

/** Half of all moves go back to somewhere the user has been. */
const u = seededRandom(5);
const habits = routes.map(([first], user) => {
  const route = [first];
  while (route.length < 2 + (user % 25)) {
    const back = route[Math.floor(u() * route.length)];
    route.push(u() < 0.5 && back !== route.at(-1) ? back : draw(network[route.at(-1)], u));
  }
  return route;
});

function tableOf(moves, count) {
  const [origin, destination] = [0, 1].map(end => Int32Array.from(moves, move => move[end]));
  return {
    kind: 'moves',
    pois: poiTable(spots),
    origin,
    destination,
    count: Float64Array.from(moves, count),
    popularity: null,
  };
}

describe('the folds', () => {
  test('are fifths of the users that never overlap, and follow the seed', () => {
    const {travel} = new Study(log, 0).prepared;
    const held = seed => Array.from(folds(travel, travel.size, seededRandom(seed)), fold => fold.held);
    expect(held(1).map(sum)).toEqual([200, 200, 200, 200, 200]);
    expect(travel.size.map((_, user) => sum(held(1).map(fold => fold[user])))).toEqual(travel.size);
    expect(held(1)).toEqual(held(1));
    expect(held(2)[0]).not.toEqual(held(1)[0]);
  });

  test('of a table thin each count, and lose no fraction', () => {
    const {travel, held, rest} = trialFor(tableOf(movesOf(routes), () => 100.5));
    expect(held.map((count, row) => count + rest[row])).toEqual(travel.size);
    expect(sum(held) / sum(travel.size)).toBeCloseTo(0.2, 2);
    expect(sum(held.map(count => (count - 20.1) ** 2)) / held.length / 16).toBeCloseTo(1, 1);
  });
});

test.each([1, 5])('the simple models score as the dense ones do, at τ = %i', tau => {
  const trial = trialFor(log, {tau});
  const [training, held] = [trial.rest, trial.held].map(sample => routes.filter((_, user) => sample[user]));
  const [learned, scored] = [training, held].map(some => movesOf(some.filter(route => new Set(route).size >= tau)));
  const popularity = popularityOf(training, 200).map(count => count + 1);
  const evaluation = evaluate(trial);
  const found = byName(evaluation);
  const {theta} = denseFit(km, popularity, learned, [1.1, 0.8]);
  expect([evaluation.trainingMoves, evaluation.heldOut.moves]).toEqual([learned.length, scored.length]);
  expect(found.uniform.perplexity).toBeCloseTo(199);
  expect(found.uniform.hitAt10).toBe(10 / 199);
  expect(found.distance.theta[1]).toBe(0);

  for (const [name, at] of Object.entries({popularity: [0, 1], distance: found.distance.theta, paper: theta})) {
    const rows = denseNetwork(km, popularity, at);
    const exact = scoresOf(scored.map(([from, to]) => [rows[from], to]));
    expect(found[name].perplexity / exact.perplexity).toBeCloseTo(1, 4);
    expect(found[name].hitAt10).toBeCloseTo(exact.hitAt10, 10);
  }

  const rows = denseNetwork(km, popularity, theta);
  const {km: middles, observed, predicted, sampledOrigins} = evaluation.distances;
  expect(sampledOrigins).toBeNull();
  middles.forEach((middle, bin) => {
    const within = (from, to) => Number(Math.abs(Math.log10(km[from][to] / middle)) < 1 / 8);
    expect(observed[bin]).toBeCloseTo(sum(scored.map(move => within(...move))) / scored.length, 2);
    const expected = sum(scored.map(([from]) => sum(rows[from].map((p, to) => p * within(from, to)))));
    expect(predicted.paper[bin]).toBeCloseTo(expected / scored.length, 3);
  });
});

describe('best', () => {
  const trial = trialFor(visitLog(spots, habits));
  const evaluation = evaluate(trial);

  test('is a distribution, and its scores and distances are those of writing it out in full', () => {
    const exam = examOf(trial);
    const {best} = learn(exam, trial);
    const cases = habits.flatMap((route, user) =>
      (trial.held[user] ? route.slice(1) : []).map((to, i) => {
        const forecast = best.personal(best.crowd(route[i]), Int32Array.from(route.slice(0, i + 1)));
        return [km[route[i]].map((d, s) => forecast.probability(s, Math.log(d))), to, route[i]];
      }),
    );
    expect(Math.max(...cases.map(([row]) => Math.abs(sum(row) - 1)))).toBeLessThan(1e-4);
    const exact = scoresOf(cases);
    expect(byName(evaluation).best.perplexity / exact.perplexity).toBeCloseTo(1, 4);
    expect(byName(evaluation).best.hitAt10).toBeCloseTo(exact.hitAt10, 10);
    evaluation.distances.km.forEach((middle, bin) => {
      const inBin = ([row, , from]) => sum(row.filter((_, to) => Math.abs(Math.log10(km[from][to] / middle)) < 1 / 8));
      expect(evaluation.distances.predicted.best[bin]).toBeCloseTo(sum(cases.map(inBin)) / cases.length, 3);
    });
  });

  test('gains much where people return, and moves toward the θ of their other moves', () => {
    const {best, paper} = byName(evaluation);
    expect(best.gainOverPaper.lower).toBeGreaterThan(0.4);
    expect(Math.abs(best.theta[0] - 1.1)).toBeLessThan(Math.abs(paper.theta[0] - 1.1) / 2);
  });

  test.each([60, 250, 1000])('loses nothing beyond noise to a model that is true, with %i users', users => {
    const small = simulate({size: 50, users, seed: users}).log;
    const gains = range(5).map(seed => byName(evaluate(trialFor(small, {seed}))).best.gainOverPaper.value);
    expect(sum(gains) / 5).toBeGreaterThan(-0.02);
  });

  test('suggests going back, once a trail shows where to', () => {
    const fitter = new Study(visitLog(spots, habits), 0).fitter([]);
    const guide = new Guide(fitter, 1, recipeFor(fitter, 1, 1));
    const remote = km[0].indexOf(Math.max(...km[0]));
    expect(guide.next([0]).map(({poi}) => poi)).not.toContain(remote);
    const [first, second] = guide.next([remote, 0]);
    expect(first.poi).toBe(remote);
    expect(first.km / km[0][remote]).toBeCloseTo(1, 4);
    const goes = route => movesOf([route]).some(([from, to]) => from === 0 && to === second.poi);
    expect(second.seen).toBe(habits.filter(goes).length);
  });
});

test('held-out moves and ratings change nothing that is learned', () => {
  const pois = {...spots, categories: range(200).map(poi => `kind ${poi % 12}`)};
  const {held} = trialFor(log);
  function learnedFrom(changes) {
    const changed = habits.map((route, user) => (changes(user) ? [route[0], 7, 19, 7, 31, 19] : route));
    const ratings = changed.flatMap((route, user) => route.map(poi => (changes(user) ? 1 : 1 + ((poi + user) % 5))));
    const trial = trialFor(visitLog(pois, changed, {rating: Float32Array.from(ratings)}), {
      factors: ['rating', 'category'],
    });
    const exam = examOf(trial);
    const {fits, recipe, best} = learn(exam, trial);
    const forecasts = range(200).map(from => best.crowd(from).likeliest());
    return [exam.learner.popularity, trial.factors, Array.from(fits.values(), ({fit}) => fit), recipe, forecasts];
  }
  const untouched = learnedFrom(() => false);
  expect(learnedFrom(user => held[user])).toEqual(untouched);
  learnedFrom(user => !held[user] && user % 9 === 0).forEach((part, i) => expect(part).not.toEqual(untouched[i]));
});

test('sampled origins predict the distances that all of them do', () => {
  const large = simulate({size: 1300, users: 6000});
  const trial = trialFor(large.log);
  const evaluation = evaluate(trial);
  const {km: middles, predicted, sampledOrigins} = evaluation.distances;
  const [training, held] = [trial.rest, trial.held].map(sample => large.routes.filter((_, user) => sample[user]));
  const rows = denseNetwork(
    large.km,
    popularityOf(training, 1300).map(count => count + 1),
    byName(evaluation).paper.theta,
  );
  const nearby = rows.map((row, from) => sum(row.filter((_, to) => large.km[from][to] < 1)));
  const exact = sum(movesOf(held).map(([from]) => nearby[from])) / evaluation.heldOut.moves;
  expect(sampledOrigins).toBeGreaterThan(300);
  expect(Math.abs(sum(predicted.paper.filter((_, bin) => middles[bin] < 1)) - exact)).toBeLessThan(0.01);
});

describe('the verdict', () => {
  test('is for the model where it is true, and not where distance plays no part', () => {
    expect(evaluate(trialFor(log)).verdict).toMatch(/^The paper’s model earns its keep/);
    const aimless = routes.map(([first]) => [first, ...range(12).map(() => Math.floor(u() * 200))]);
    expect(evaluate(trialFor(visitLog(spots, aimless))).verdict).toMatch(/does not earn.*blind guess/);
  });

  test('is withheld without a finite fit, and best still answers', () => {
    const line = {lat: [0, 0, 0, 0], lon: [0, 0.1, 1, 1.1]};
    const evaluation = evaluate(
      trialFor(
        visitLog(
          line,
          range(40).map(user => [user % 4, (user % 4) ^ 1]),
        ),
      ),
    );
    expect(evaluation.verdict).toMatch(/cannot be judged/);
    expect(byName(evaluation).paper.perplexity).toBeNull();
    expect(byName(evaluation).best.perplexity).toBeLessThan(1.5);
  });
});

test('a table of moves gains from the pairs that it has seen', () => {
  const evaluation = evaluate(trialFor(tableOf(movesOf(routes).slice(0, 600), () => 40)));
  expect(evaluation.heldOut.users).toBeNull();
  expect(byName(evaluation).best.perplexity).toBeLessThan(byName(evaluation).paper.perplexity / 5);
});

test.each([
  [[[0], [1], [2]], 1, /no moves to predict/],
  [[[0, 1, 2, 0, 2]], 1, /Too few visitors made a move/],
  [range(30).map(user => [user % 3, (user + 1) % 3]), 3, /Too few visitors have 3 or more places.*lower τ/],
])('too little data is refused with its cause', (few, tau, message) => {
  expect(() => evaluate(trialFor(visitLog({lat: [0, 1, 3], lon: [0, 0, 0]}, few), {tau}))).toThrow(message);
});

test('any small log is refused or gets scores that mean something', () => {
  const random = seededRandom(3);
  const below = count => Math.floor(random() * count);
  let scored = 0;
  for (let seed = 0; seed < 60; seed++) {
    const size = 2 + below(6);
    const few = range(size + below(12)).map(user => [user % size, ...range(below(5)).map(() => below(size))]);
    const trial = trialFor(visitLog({lat: range(size).map(random), lon: range(size).map(random)}, few), {seed});
    const moving = sample => few.some((route, user) => sample[user] && new Set(route).size > 1);
    if (!moving(trial.held) || !moving(trial.rest)) continue;
    const evaluation = evaluate(trial);
    const numbers = [];
    JSON.stringify(evaluation, (_, value) => (typeof value === 'number' ? numbers.push(value) : value));
    expect(numbers.filter(value => !Number.isFinite(value))).toEqual([]);
    expect(evaluation.verdict).not.toMatch(/NaN|Infinity/);
    expect(byName(evaluation).best.perplexity).toBeGreaterThan(0.999);
    scored++;
  }
  expect(scored).toBeGreaterThan(40);
});
