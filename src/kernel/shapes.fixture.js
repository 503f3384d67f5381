import {seededRandom} from '../stats/random.ts';
import {geodesicMetres} from './sphere.ts';

const wrap = lon => ((lon + 540) % 360) - 180;

/** Ways to scatter points, each hard for the kernel in its own way. */
export const SHAPES = {
  'one city': (u, spot) => [35.68 + spot() * 0.2, 139.7 + spot() * 0.2],
  'the whole globe': u => [(Math.asin(2 * u() - 1) * 180) / Math.PI, 360 * u() - 180],
  'the date line': (u, spot) => [-17 + spot() * 2, wrap(180 + spot() * 2)],
  'a pole': u => [90 - 2 * u() ** 3 - 1e-6, 360 * u() - 180],
  antipodes: (u, spot, i) => (i % 2 ? [20 + spot(), 10 + spot()] : [-20 + spot(), -170 + spot()]),
  'a meridian': u => [10 + 30 * u(), 7],
  'a slanting line': u => [u()].flatMap(t => [48 + t, 2 + t]),
  'a metre apart': (u, spot, i) => [35 + (i % 40) * 9e-6, 135 + Math.floor(i / 40) * 1.1e-5],
  'towns and lone farms': (u, spot, i) =>
    i % 50 ? [40 + (i % 5) * 0.7 + spot() * 0.01, (i % 3) + spot() * 0.01] : [40 + 4 * spot(), 4 * spot()],
};

export function scatter(shape, count, seed) {
  const u = seededRandom(seed);
  const spot = () => (2 * u() - 1) * u() ** 2;
  const points = Array.from({length: count}, (_, i) => SHAPES[shape](u, spot, i));
  return {
    lat: Float64Array.from(points, point => point[0]),
    lon: Float64Array.from(points, point => point[1]),
    popularity: Float64Array.from(points, () => Math.floor(Math.min(2000, (1 - u()) ** -0.9))),
  };
}

/** The oracle's distances from one point: Karney's, in km. */
export const exactKm = ({lat, lon}, r) => lat.map((_, s) => geodesicMetres(lat[r], lon[r], lat[s], lon[s]) / 1000);
