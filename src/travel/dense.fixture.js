// The method written out plainly, over all pairs and with exact geodesics: the oracle for the fast code.
import {exactKm, scatter} from '../kernel/shapes.fixture.js';
import {seededRandom} from '../stats/random.ts';

export const sum = values => values.reduce((total, value) => total + value, 0);

export const QUESTION = {tau: 1, mu: 0, alpha: 0.15, mergeRadius: 100, factors: []};

export function poiTable({lat, lon, ids = Array.from(lat, (_, i) => `p${String(i).padStart(5, '0')}`), ...rest}) {
  const positions = {lat: Float64Array.from(lat), lon: Float64Array.from(lon)};
  return {ids, names: ids, ...positions, categories: null, regions: null, rating: null, numbers: [], ...rest};
}

/** From each user's POIs, in order. */
export function visitLog(pois, routes, rest) {
  return {
    kind: 'visits',
    pois: poiTable(pois),
    userCount: routes.length,
    user: Int32Array.from(routes.flatMap((route, user) => route.map(() => user))),
    poi: Int32Array.from(routes.flat()),
    time: null,
    dated: false,
    offsetMinutes: 0,
    rating: null,
    ...rest,
  };
}

export const allKm = points => Array.from(points.lat, (_, r) => exactKm(points, r));

export function denseNetwork(km, popularity, [theta1, theta2]) {
  return km.map((row, r) => {
    const logs = row.map((d, s) =>
      s === r || !popularity[s] ? -Infinity : theta2 * Math.log(popularity[s]) - theta1 * Math.log(d),
    );
    const greatest = Math.max(...logs);
    const weights = logs.map(log => Math.exp(log - greatest));
    const total = sum(weights);
    return weights.map(weight => weight / total);
  });
}

export function draw(probabilities, u) {
  let left = u();
  const found = probabilities.findIndex(p => (left -= p) < 0);
  return found < 0 ? probabilities.findLastIndex(p => p > 0) : found;
}

/** Users who walk by the model. Each POI starts one route, so all are visited. */
export function simulate({shape = 'one city', size = 300, users = 1500, theta = [1.1, 0.8], seed = 1} = {}) {
  const points = scatter(shape, size, seed);
  const km = allKm(points);
  const network = denseNetwork(km, points.popularity, theta);
  const u = seededRandom(seed + 1000);
  const routes = Array.from({length: users}, (_, user) => {
    const route = [user % size];
    while (u() < 0.85) route.push(draw(network[route.at(-1)], u));
    return route;
  });
  return {points, km, routes, log: visitLog({lat: points.lat, lon: points.lon}, routes)};
}

export const movesOf = routes => routes.flatMap(route => route.slice(1).map((to, i) => [route[i], to]));

export function popularityOf(routes, size) {
  const popularity = new Float64Array(size);
  for (const route of routes) for (const poi of new Set(route)) popularity[poi]++;
  return popularity;
}

/** Plain Newton steps, from a start that is near enough. */
export function denseFit(km, popularity, moves, start) {
  let theta = start;
  for (;;) {
    const network = denseNetwork(km, popularity, theta);
    const x = (r, s) => [-Math.log(km[r][s]), Math.log(popularity[s])];
    const moments = network.map((row, r) => {
      const expected = of => sum(row.map((p, s) => (s === r ? 0 : p * of(x(r, s)))));
      const [a, b] = [0, 1].map(j => expected(values => values[j]));
      return [
        a,
        b,
        expected(([u]) => (u - a) ** 2),
        expected(([u, v]) => (u - a) * (v - b)),
        expected(([, v]) => (v - b) ** 2),
      ];
    });
    const [g1, g2] = [0, 1].map(j => sum(moves.map(([r, s]) => x(r, s)[j] - moments[r][j])));
    const [aa, ab, bb] = [2, 3, 4].map(j => sum(moves.map(([r]) => moments[r][j])));
    const determinant = aa * bb - ab * ab;
    const step = [(bb * g1 - ab * g2) / determinant, (aa * g2 - ab * g1) / determinant];
    if (!(Math.hypot(...step) > 1e-9)) {
      const logLikelihood = sum(moves.map(([r, s]) => Math.log(network[r][s])));
      return {theta, se: [bb, aa].map(value => Math.sqrt(value / determinant)), logLikelihood, network};
    }
    theta = theta.map((value, j) => value + step[j]);
  }
}

export const arriving = (network, leaving) => network.map((_, s) => sum(network.map((row, r) => row[s] * leaving[r])));

/** By power iteration. Jumps land only on `open` POIs. */
export function densePageRank(network, alpha, mu = 0, open = network.map(() => 1)) {
  const count = sum(open);
  const pruned = network.map(row => {
    const kept = sum(row.filter(p => p >= mu));
    return row.map((p, s) => (kept > 0 ? (p >= mu ? p / kept : 0) : open[s] / count));
  });
  let scores = open.map(value => value / count);
  for (let step = 0; step < 16 / alpha; step++) {
    const next = new Float64Array(scores.length);
    pruned.forEach((row, r) => {
      for (let s = 0; s < row.length; s++) next[s] += row[s] * scores[r];
    });
    scores = next.map((value, s) => (1 - alpha) * value + (alpha * open[s]) / count);
  }
  return scores;
}

export const worstRatio = (found, exact) =>
  Math.max(...Array.from(found, (value, i) => (value === exact[i] ? 0 : Math.abs(value / exact[i] - 1))));
