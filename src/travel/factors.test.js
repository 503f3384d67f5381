import {deviation, mean, range} from 'd3-array';
import {inverse, Matrix} from 'ml-matrix';
import {expect, test} from 'vitest';
import {scatter} from '../kernel/shapes.fixture.js';
import {seededRandom} from '../stats/random.ts';
import {allKm, draw, movesOf, popularityOf, QUESTION, sum, visitLog} from './dense.fixture.js';
import {INTEREST_FACTOR} from './factors.ts';
import {Study} from './study.ts';
import {effectsOf} from './uncertainty/effects.ts';
import {factorGains} from './validation/gains.ts';
import {trialOf} from './validation/trial.ts';

const SIZE = 80;
const u = seededRandom(2);
const {lat, lon} = scatter('one city', SIZE, 4);
const km = allKm({lat, lon});
const [price, noise] = [0, 1].map(() => Float64Array.from(lat, () => 20 * u()));
const categories = range(SIZE).map(poi => ['park', 'shop', 'inn'][poi % 3]);

function softmax(xs, theta, origin) {
  const weights = xs.map((x, s) => (s === origin ? 0 : Math.exp(sum(x.map((value, j) => value * theta[j])))));
  const total = sum(weights);
  return weights.map(weight => weight / total);
}
const truth = km.map((row, r) =>
  softmax(
    Array.from(row, (d, s) => [-Math.log(d), price[s], Number(s % 3 === 0)]),
    [1, -0.1, 0.6],
    r,
  ),
);
const routes = range(400).map(user => {
  const route = [user % SIZE];
  while (route.length < 60 && u() < 0.96) route.push(draw(truth[route.at(-1)], u));
  return route;
});
const columns = {
  price,
  noise,
  tax: price.map(value => 3 + value / 10),
  floors: price.map(() => 2),
  patchy: price.map((value, poi) => (poi < 5 ? NaN : value)),
  blank: price.map(() => NaN),
};
const numbers = Object.entries(columns).map(([name, values]) => ({name, values}));
const study = new Study(visitLog({lat, lon, categories, numbers}, routes), 0);
const ask = (...factors) => ({...QUESTION, mergeRadius: 0, factors});
const standardised = values => values.map(value => (value - mean(values)) / deviation(values));

/** A conditional logit over every pair, with the jackknife's form of the sandwich. */
function conditionalLogit(ofDestination) {
  const popularity = popularityOf(routes, SIZE);
  const xs = km.map((row, r) =>
    Array.from(row, (d, s) => [r === s ? 0 : -Math.log(d), Math.log(popularity[s]), ...ofDestination(s)]),
  );
  const entries = range(xs[0][0].length);
  const leaving = range(SIZE).map(r => movesOf(routes).filter(([from]) => from === r).length);
  for (let theta = entries.map(j => (j ? 0 : 1)); ;) {
    const rows = xs.map((row, r) => softmax(row, theta, r));
    const means = rows.map((row, r) => entries.map(j => sum(row.map((p, s) => p * xs[r][s][j]))));
    const spread = (i, j) => (row, r) =>
      leaving[r] * sum(row.map((p, s) => p * (xs[r][s][i] - means[r][i]) * (xs[r][s][j] - means[r][j])));
    const covariance = inverse(new Matrix(entries.map(i => entries.map(j => sum(rows.map(spread(i, j)))))));
    const scores = routes.map(route =>
      entries.map(j => sum(movesOf([route]).map(([r, s]) => xs[r][s][j] - means[r][j]))),
    );
    const influences = new Matrix(scores).mmul(covariance);
    const step = influences.sum('column');
    if (!(Math.hypot(...step) > 1e-9)) {
      const left = user => 1 - (routes[user].length - 1) / sum(leaving);
      const clustered = entries.map(j =>
        Math.hypot(...influences.getColumn(j).map((shift, user) => shift / left(user))),
      );
      return {theta, se: covariance.diag().map(Math.sqrt), clustered};
    }
    theta = theta.map((value, j) => value + step[j]);
  }
}

test('coefficients, errors and clustered errors match an independent conditional logit', () => {
  const prices = standardised(price);
  const question = ask('price', 'category');
  const effects = effectsOf(study, question);
  const kinds = effects.slice(3).map(({name}) => name.replace('category: ', ''));
  expect(kinds.toSorted()).toEqual(['inn', 'shop']);
  expect(effects[3].unit).toBe('against “park”');
  const exact = conditionalLogit(s => [prices[s], ...kinds.map(kind => Number(categories[s] === kind))]);
  study.outcome(question).fit.coefficients.forEach(({value, se}, j) => {
    expect(value).toBeCloseTo(exact.theta[j], 4);
    expect(se / exact.se[j]).toBeCloseTo(1, 3);
    expect(effects[j].interval.se / exact.clustered[j]).toBeCloseTo(1, 2);
  });
});

test('search interest enters by its logarithm', () => {
  const interest = Array.from(price, value => Math.round(400 / (1 + value)));
  study.offerInterest(interest);
  const logs = standardised(interest.map(Math.log1p));
  expect(effectsOf(study, ask(INTEREST_FACTOR))[2].value).toBeCloseTo(conditionalLogit(s => [logs[s]]).theta[2], 4);
});

test.each([
  [['floors'], /“floors” is left out: it is constant/],
  [['price', 'tax'], /“tax” is left out: it is collinear/],
  [['blank'], /“blank” is missing for 80 of 80 POIs/],
])('%j names the factor that cannot be fitted, and fits the rest', (factors, warning) => {
  const {fit} = study.outcome(ask(...factors));
  expect(fit.warnings.join()).toMatch(warning);
  const effects = effectsOf(study, ask(...factors));
  expect(effects.at(-1)).toMatchObject({value: null, interval: null});
  effectsOf(study, ask(...factors.slice(0, -1))).forEach(({value}, j) =>
    expect(effects[j].value).toBeCloseTo(value, 4),
  );
});

test('a partly missing factor is named, and counts as average there', () => {
  const {fit} = study.outcome(ask('patchy'));
  expect(fit.warnings).toEqual(['“patchy” is missing for 5 of 80 POIs, which count as average.']);
  const known = standardised(price.slice(5));
  expect(fit.coefficients[2].value).toBeCloseTo(conditionalLogit(s => [s < 5 ? 0 : known[s - 5]]).theta[2], 4);
});

test('a factor that steers people gains on held-out moves, and neither noise nor a copy does', () => {
  const gains = (...factors) => factorGains(trialOf(study, {...ask(...factors), seed: 1}));
  const [real, idle] = gains('price', 'noise');
  expect(real.lower).toBeGreaterThan(0);
  expect(Math.abs(idle.value)).toBeLessThan(real.value / 5);
  expect(gains('price', 'tax')[1].value).toBeCloseTo(0, 4);
});
