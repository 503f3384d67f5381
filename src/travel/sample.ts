import {total} from '../stats/vectors.ts';
import {type Travel, traffic} from './moves.ts';

/** How many times each party counts. τ, a hold-out and a resampling are all samples. */
export type Sample = Float64Array;

/** All that the likelihood needs to know of some moves. */
export interface Tally {
  moves: number;
  departures: Float64Array;
  arrivals: Float64Array;
  /** The sum of their log km. */
  logDistance: number;
}

/** M(u) */
export const placesOf = ({first}: {first: Int32Array}, user: number) => first[user + 1] - first[user];

/** The users with at least τ places (eq. 13). */
export function frequentUsers({visited, size}: Travel, tau: number, among: Sample = size): Sample {
  if (!visited || tau <= 1) return among;
  const sample = new Float64Array(among.length);
  for (let user = 0; user < sample.length; user++) if (placesOf(visited, user) >= tau) sample[user] = among[user];
  return sample;
}

export function tally(travel: Travel, logKm: Float32Array, sample: Sample): Tally {
  const departures = new Float64Array(travel.lat.length);
  const arrivals = new Float64Array(travel.lat.length);
  let logDistance = 0;
  for (let party = 0; party < sample.length; party++) {
    logDistance += addMoves(travel, logKm, party, sample[party], departures, arrivals);
  }
  return {moves: total(departures), departures, arrivals, logDistance};
}

/** Adds one party's moves, and returns their weighted log km. */
function addMoves(
  {first, origin, destination}: Travel,
  logKm: Float32Array,
  party: number,
  weight: number,
  departures: Float64Array,
  arrivals: Float64Array,
) {
  let logDistance = 0;
  for (let move = first[party], end = first[party + Math.sign(weight)]; move < end; move++) {
    departures[origin[move]] += weight;
    arrivals[destination[move]] += weight;
    logDistance += logKm[move];
  }
  return weight * logDistance;
}

/** Popularity as a sample alone shows it, which may be 0. */
export function popularityIn(travel: Travel, sample: Sample): Float64Array {
  const {visited, popularity} = travel;
  if (travel.givenPopularity) return popularity;
  if (!visited) return traffic(travel, sample, popularity.length);
  const counted = new Float64Array(popularity.length);
  for (let user = 0; user < sample.length; user++) {
    for (let i = visited.first[user]; i < visited.first[user + 1]; i++) counted[visited.rows[i]] += sample[user];
  }
  return counted;
}
