import {describe, expect, test} from 'vitest';
import {seededRandom} from '../stats/random.ts';
import {
  allKm,
  arriving,
  denseFit,
  denseNetwork,
  densePageRank,
  draw,
  movesOf,
  poiTable,
  popularityOf,
  QUESTION,
  simulate,
  sum,
  worstRatio,
} from './dense.fixture.js';
import {muCurve} from './muCurve.ts';
import {profile, strongestLinks} from './profile.ts';
import {Study} from './study.ts';
import {tauCurve} from './tauCurve.ts';

const ask = changes => ({...QUESTION, mergeRadius: 0, ...changes});
const thetaOf = ({fit}) => fit.coefficients.map(({value}) => value);

describe.each([
  ['one city', [1.1, 0.8]],
  ['the whole globe', [-0.6, 1]],
  ['towns and lone farms', [2.8, 0.3]],
])('on %s at θ = %j', (shape, theta) => {
  const {km, routes, log} = simulate({shape, theta});
  const popularity = popularityOf(routes, km.length);
  const study = new Study(log, 0);

  test.each([1, 6])('the fit and the rankings match the dense solution at τ = %i', tau => {
    const outcome = study.outcome(ask({tau}));
    const moves = movesOf(routes.filter(route => new Set(route).size >= tau));
    const dense = denseFit(
      km,
      popularity,
      moves,
      thetaOf(outcome).map(value => value + 0.01),
    );
    expect(outcome.fit.moves).toBe(moves.length);
    expect(outcome.fit.warnings).toEqual([]);
    expect(outcome.popularity.scores).toEqual(popularity);
    outcome.fit.coefficients.forEach(({value, se}, j) => {
      expect(Math.abs(value - dense.theta[j])).toBeLessThan(5e-5);
      expect(Math.abs(se / dense.se[j] - 1)).toBeLessThan(1e-3);
    });
    expect(Math.abs(outcome.fit.logLikelihood / dense.logLikelihood - 1)).toBeLessThan(1e-5);
    expect(
      worstRatio(
        outcome.inDegree.scores,
        arriving(
          dense.network,
          km.map(() => 1),
        ),
      ),
    ).toBeLessThan(5e-4);
    expect(worstRatio(outcome.pageRank.scores, densePageRank(dense.network, 0.15))).toBeLessThan(5e-4);
  });

  test.each([
    [0, 0.01],
    [0, 1],
    [0.004, 0.15],
    [0.05, 0.02],
    [0.3, 0.5],
  ])('PageRank matches at μ = %s and α = %s', (mu, alpha) => {
    const outcome = study.outcome(ask({mu, alpha}));
    const network = denseNetwork(km, popularity, thetaOf(outcome));
    const exact = densePageRank(network, alpha, mu);
    const links = sum(network.map(row => row.filter(p => p > 0 && p >= mu).length));
    expect(Math.abs(outcome.meanLinks * km.length - links)).toBeLessThanOrEqual(links / 1000);
    expect(sum(exact.map((score, s) => Math.abs(score - outcome.pageRank.scores[s])))).toBeLessThan(2e-3);
    if (mu === 0) expect(worstRatio(outcome.pageRank.scores, exact)).toBeLessThan(5e-4);
  });
});

test('moves simulated from a known θ and a known popularity give that θ back', () => {
  const {points, km} = simulate({users: 0, seed: 5});
  const truth = [1.4, 0.6];
  const network = denseNetwork(km, points.popularity, truth);
  const u = seededRandom(5);
  const origin = Int32Array.from({length: 60_000}, () => Math.floor(u() * km.length));
  const table = {
    kind: 'moves',
    pois: poiTable({lat: points.lat, lon: points.lon}),
    origin,
    destination: origin.map(r => draw(network[r], u)),
    count: new Float64Array(origin.length).fill(1),
    popularity: points.popularity,
  };
  new Study(table, 0).outcome(ask()).fit.coefficients.forEach(({value, se}, j) => {
    expect(se).toBeLessThan(0.01);
    expect(Math.abs(value - truth[j])).toBeLessThan(3 * se);
  });
});

describe('in one city', () => {
  const {points, km, routes, log} = simulate({users: 4000, seed: 2});
  const popularity = popularityOf(routes, km.length);
  const study = new Study(log, 0);
  const theta = thetaOf(study.outcome(ask()));
  const network = denseNetwork(km, popularity, theta);
  const departures = new Float64Array(km.length);
  for (const [from] of movesOf(routes)) departures[from]++;

  test('no result depends on what was asked before', () => {
    for (const changes of [{tau: 9}, {mu: 0.01}, {tau: 2, alpha: 0.4}]) study.outcome(ask(changes));
    expect(study.outcome(ask({tau: 4, mu: 0.003}))).toEqual(new Study(log, 0).outcome(ask({tau: 4, mu: 0.003})));
  });

  test('the τ curve comes from its table, and matches a fit at each τ', () => {
    const {points: curve, tabled} = tauCurve(study.fitter([]));
    expect(curve).toHaveLength(Math.max(...routes.map(route => new Set(route).size)));
    expect(tabled).toBeGreaterThan(0.9 * curve.length);
    for (const {tau, moves, coefficients} of curve) {
      const {fit} = study.fitted(ask({tau}));
      expect(moves).toBe(fit.moves);
      coefficients.forEach(({value, se}, j) => {
        expect(Math.abs(value - fit.coefficients[j].value)).toBeLessThan(5e-5);
        expect(Math.abs(se / fit.coefficients[j].se - 1)).toBeLessThan(2e-3);
      });
    }
  });

  test('the μ curve gives the links and the probability that each μ keeps', async () => {
    const curve = await muCurve(study.fitted(ask()).network, 0.15);
    expect(curve.map(({mu}) => mu)).toContain(0.0064);
    for (const {mu, meanLinks, meanKept} of curve) {
      const kept = network.map(row => row.filter(p => p >= mu));
      expect(meanLinks).toBeCloseTo(sum(kept.map(row => row.length)) / km.length, 1);
      expect(meanKept).toBeCloseTo(sum(kept.map(sum)) / km.length, 3);
    }
  });

  test.each([0, 0.02])('a profile and the strongest links follow the dense network at μ = %s', mu => {
    const poi = study.outcome(ask()).pageRank.order[3];
    const found = profile(study, ask({mu}), poi);
    const scores = densePageRank(network, 0.15, mu);
    const flows = network.map((row, r) => {
      const kept = sum(row.filter(p => p >= mu));
      return row.map(p => (p > 0 && p >= mu ? (0.85 * scores[r] * p) / kept : 0));
    });
    const top = (values, count) => [...values.keys()].sort((a, b) => values[b] - values[a]).slice(0, count);

    expect(found.arrivals).toBe(movesOf(routes).filter(([, to]) => to === poi).length);
    expect(found.expectedArrivals / arriving(network, departures)[poi]).toBeCloseTo(1, 4);
    expect(found.feeders.map(feeder => feeder.poi)).toEqual(
      top(
        flows.map(row => row[poi]),
        8,
      ),
    );
    expect(found.feeders[0].score).toBeCloseTo(flows[found.feeders[0].poi][poi] / scores[poi], 4);
    expect(found.next.slice(0, 8).map(stop => stop.poi)).toEqual(top(network[poi], 8));
    for (const {poi: to, probability, observed} of found.next) {
      expect(probability / network[poi][to]).toBeCloseTo(1, 4);
      expect(observed).toBe(movesOf(routes).filter(move => move[0] === poi && move[1] === to).length);
    }
    const links = strongestLinks(study.solve(ask({mu})), ask({mu}), 25);
    expect(links.map(({from, to}) => from * km.length + to)).toEqual(
      top(
        flows.flatMap(row => [...row]),
        25,
      ),
    );
  });

  test.each([0, 0.01])('closing, boosting and adding POIs projects the dense network at μ = %s', mu => {
    const [closed, boosted] = study.outcome(ask()).pageRank.order;
    const added = {lat: 35.7, lon: 139.75, popularity: 500};
    const changed = [
      {id: study.places.ids[closed], popularity: 0},
      {id: study.places.ids[boosted], popularity: 9000},
    ];
    const question = ask({mu, scenario: {changed, added: [added]}});
    const projected = [...popularity.with(closed, 0).with(boosted, 9000), 500];
    const extended = {lat: Float64Array.of(...points.lat, added.lat), lon: Float64Array.of(...points.lon, added.lon)};
    const dense = denseNetwork(allKm(extended), projected, theta);
    const open = projected.map(value => Number(value > 0));

    const outcome = study.outcome(question);
    expect(thetaOf(outcome)).toEqual(theta);
    expect(outcome.pageRank.scores[closed]).toBe(0);
    expect(outcome.pageRank.order.at(-1)).toBe(closed);
    expect(worstRatio(outcome.pageRank.scores, densePageRank(dense, 0.15, mu, open))).toBeLessThan(2e-3);
    const solved = study.solve(question);
    expect(worstRatio(solved.network.arrivals(solved.departures), arriving(dense, [...departures, 0]))).toBeLessThan(
      1e-4,
    );
  });

  test('a POI added on top of another is refused', () => {
    const added = [{lat: points.lat[0], lon: points.lon[0], popularity: 5}];
    expect(() => study.outcome(ask({scenario: {changed: [], added}}))).toThrow(/more than 1 m from every other/);
  });
});
