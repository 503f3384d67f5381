import {geodesicMetres} from '../kernel/sphere.ts';
import {addScaled} from '../stats/vectors.ts';
import type {Fitted, Fitter} from './fit.ts';
import {logWeightsFor, Network} from './network.ts';
import {Terrain} from './terrain.ts';

/** POIs go by id, so a scenario outlives a change of the merge radius. Popularity 0 closes a POI. */
export interface Scenario {
  changed: {id: string; popularity: number}[];
  added: {lat: number; lon: number; popularity: number}[];
}

export const NO_SCENARIO: Scenario = {changed: [], added: []};
export const isEmpty = ({changed, added}: Scenario) => changed.length + added.length === 0;

/** The network with θ held. Added POIs follow the others. */
export interface Projection {
  network: Network;
  popularity: Float64Array;
  departures: Float64Array;
}

/** Nearer than this, a new POI would swamp its neighbour's links with a distance that means nothing. */
const LEAST_METRES = 1;

const extended = (values: Float64Array, more: number[]) => {
  const all = new Float64Array(values.length + more.length);
  all.set(values);
  all.set(more, values.length);
  return all;
};

export function terrainWith({positions}: Terrain, added: Scenario['added'], mergeRadius: number): Terrain {
  const lat = extended(
    positions.lat,
    added.map(spot => spot.lat),
  );
  const lon = extended(
    positions.lon,
    added.map(spot => spot.lon),
  );
  const least = Math.max(mergeRadius, LEAST_METRES);
  for (let a = positions.lat.length; a < lat.length; a++) {
    for (let b = 0; b < a; b++) {
      if (Math.abs(lat[a] - lat[b]) * 110_000 > least || geodesicMetres(lat[a], lon[a], lat[b], lon[b]) > least)
        continue;
      throw new RangeError(
        `A new POI must lie more than ${least} m from every other. Change that POI’s popularity instead.`,
      );
    }
  }
  return new Terrain({lat, lon});
}

/** Every observed move still takes place: those from a closed POI start where it stood. */
export function project(
  fitter: Fitter,
  {maximum, tally}: Fitted & {network: Network},
  terrain: Terrain,
  {changed, added}: Scenario,
  ids: string[],
): Projection {
  const popularity = extended(
    fitter.problem.travel.popularity,
    added.map(poi => poi.popularity),
  );
  for (const {id, popularity: value} of changed) if (ids.includes(id)) popularity[ids.indexOf(id)] = value;
  if (popularity.filter(value => value > 0).length < 2) throw new RangeError('At least two POIs must stay open.');

  const zeros = added.map(() => 0);
  const {theta} = maximum;
  const [, ...further] = fitter.likelihood.factors.map(factor => extended(factor, zeros));
  const logWeights = popularity.map(value => (value > 0 ? theta[1] * Math.log(value) : -Infinity));
  if (further.length > 0) addScaled(logWeights, 1, logWeightsFor(theta.slice(1), further));
  return {
    network: new Network(terrain, theta[0], logWeights),
    popularity,
    departures: extended(tally.departures, zeros),
  };
}
