import KDBush from 'kdbush';
import {EQUATOR_KM, geodesicMetres, length3, onSphere, type Positions, FLATTENING} from '../kernel/sphere.ts';
import {rankScores} from '../stats/ranking.ts';
import {picked} from '../stats/vectors.ts';

export interface Merging {
  /** The merged POI of each POI. */
  owner: Int32Array;
  /** The POI whose id, name and position each merged POI keeps. They are in order of id, so ties go by index. */
  leaders: Int32Array;
}

const LONGEST = EQUATOR_KM * 1000;
const SHORTEST = LONGEST * (1 - FLATTENING);
/** Longitudes 180 and −180, or any two at a pole, are the same place to within rounding. */
const SAME_PLACE = 1e-6;

/** Each POI, by falling weight and then by id, absorbs every free POI within the radius. */
export function mergePois(pois: Positions & {ids: string[]}, weights: Float64Array, metres: number): Merging {
  const {ids, lat, lon} = pois;
  const byId = new Int32Array(ids.map((_, poi) => poi).sort((a, b) => compareText(ids[a], ids[b])));
  const {order} = rankScores(picked(weights, byId));
  const {xyz} = onSphere(pois);
  const index = new KDBush(ids.length, 16);
  // A projection never lengthens a chord, and this one keeps most of it: it drops the axis that points at the POIs.
  const [u, v] = widestAxes(xyz);
  ids.forEach((_, i) => index.add(xyz[3 * i + u], xyz[3 * i + v]));
  index.finish();

  const radius = Math.max(metres, SAME_PLACE);
  const reach = radius / SHORTEST + 1e-15;
  const leaderOf = new Int32Array(ids.length).fill(-1);
  function absorb(a: number) {
    leaderOf[a] = a;
    for (const b of index.within(xyz[3 * a + u], xyz[3 * a + v], reach)) {
      if (leaderOf[b] >= 0) continue;
      const chord = length3(xyz[3 * a] - xyz[3 * b], xyz[3 * a + 1] - xyz[3 * b + 1], xyz[3 * a + 2] - xyz[3 * b + 2]);
      if (chord > reach) continue;
      const surely = chord * LONGEST * 1.0001 < radius;
      if (surely || geodesicMetres(lat[a], lon[a], lat[b], lon[b]) <= radius) leaderOf[b] = a;
    }
  }
  order.forEach(at => leaderOf[byId[at]] < 0 && absorb(byId[at]));

  const leaders = byId.filter(poi => leaderOf[poi] === poi);
  const merged = new Int32Array(ids.length);
  leaders.forEach((poi, i) => (merged[poi] = i));
  return {owner: leaderOf.map(leader => merged[leader]), leaders};
}

const compareText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);

function widestAxes(xyz: Float64Array): number[] {
  const facing = [0, 0, 0];
  for (let i = 0; i < xyz.length; i++) facing[i % 3] += Math.abs(xyz[i]);
  return [0, 1, 2].sort((a, b) => facing[a] - facing[b]);
}
