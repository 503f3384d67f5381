import type {MoveTable, PlacesData, VisitLog} from '../input/dataset.ts';
import type {Positions} from '../kernel/sphere.ts';
import {type Groups, groupRows, indices, sumByKey} from '../stats/groups.ts';
import {addScaled, picked, total} from '../stats/vectors.ts';
import {type Merging, mergePois} from './merge.ts';

/** Moves between merged POIs, in parties: a party is one user of a visit log, or one row of a table of moves. */
export interface Moves {
  origin: Int32Array;
  destination: Int32Array;
  /** Party i made the moves from first[i] up to first[i + 1], in order. */
  first: Int32Array;
  /** How many people each party stands for. */
  size: Float64Array;
}

/** All that the model needs, as plain arrays that another worker can be sent. */
export interface Travel extends Positions, Moves {
  popularity: Float64Array;
  /** The distinct POIs of each user; null for a table of moves. */
  visited: Groups | null;
  /** Whether popularity is a column of the POI table, and so does not depend on who is sampled. */
  givenPopularity: boolean;
}

export interface Counts {
  visits: number;
  users: number;
  pois: number;
  mergedPois: number;
  moves: number;
  /** Moves to the same merged POI, which are dropped. */
  repeats: number;
  /** Visits at the same time as the user's previous one, which keep the file's order. */
  tiedTimes: number;
}

export interface Prepared extends Merging {
  travel: Travel;
  counts: Counts;
}

export function prepare(data: PlacesData, mergeRadius: number): Prepared {
  const {pois} = data;
  const size = pois.ids.length;
  const weights =
    data.kind === 'visits' ? sumByKey(data.poi, size) : (data.popularity ?? traffic(data, data.count, size));
  const {owner, leaders} = mergePois(pois, weights, mergeRadius);
  const {repeats, tiedTimes, ...moves} =
    data.kind === 'visits' ? followUsers(data, owner, leaders.length) : mergeRows(data, owner);
  const travel = {
    ...moves,
    lat: picked(pois.lat, leaders),
    lon: picked(pois.lon, leaders),
    popularity: moves.visited ? sumByKey(moves.visited.rows, leaders.length) : sumByKey(owner, leaders.length, weights),
    givenPopularity: data.kind === 'moves' && data.popularity !== null,
  };
  const counts = {
    visits: data.kind === 'visits' ? data.poi.length : data.origin.length,
    users: data.kind === 'visits' ? data.userCount : 0,
    pois: size,
    mergedPois: leaders.length,
    moves: moves.visited ? moves.origin.length : total(moves.size),
    repeats,
    tiedTimes,
  };
  return {travel, counts, owner, leaders};
}

/** Arrivals plus departures. */
export const traffic = ({origin, destination}: MoveTable | Moves, count: Float64Array, size: number) =>
  addScaled(sumByKey(origin, size, count), 1, sumByKey(destination, size, count));

/** Each user's rows by time; equal times keep the file's order. */
function rowsByUser({user, userCount, time}: VisitLog): Groups & {tiedTimes: number} {
  const {first, rows} = groupRows(user, userCount);
  let tiedTimes = 0;
  for (let u = 0; time && u < userCount; u++) tiedTimes += sortByTime(rows, first[u], first[u + 1], time);
  return {first, rows, tiedTimes};
}

function sortByTime(rows: Int32Array, start: number, end: number, time: Float64Array): number {
  let ties = 0;
  for (let i = start + 1; i < end; i++) {
    const gap = time[rows[i]] - time[rows[i - 1]];
    if (gap === 0) ties++;
    if (!(gap < 0)) continue;
    rows.subarray(start, end).sort((a, b) => time[a] - time[b] || a - b);
    return sortByTime(rows, start, end, time);
  }
  return ties;
}

export function followUsers(log: VisitLog, owner: Int32Array, poiCount: number) {
  const {poi, userCount} = log;
  const {first: firstRow, rows, tiedTimes} = rowsByUser(log);
  const [origin, destination, places] = [0, 1, 2].map(() => new Int32Array(rows.length));
  const [first, firstPlace] = [0, 1].map(() => new Int32Array(userCount + 1));
  const lastVisitor = new Int32Array(poiCount).fill(-1);

  function follow(user: number): number {
    let moves = first[user];
    let distinct = firstPlace[user];
    let repeats = 0;
    for (let i = firstRow[user], from = -1; i < firstRow[user + 1]; i++) {
      const to = owner[poi[rows[i]]];
      if (lastVisitor[to] !== user) places[distinct++] = to;
      lastVisitor[to] = user;
      if (to === from) repeats++;
      else if (from >= 0) {
        origin[moves] = from;
        destination[moves++] = to;
      }
      from = to;
    }
    first[user + 1] = moves;
    firstPlace[user + 1] = distinct;
    return repeats;
  }
  let repeats = 0;
  for (let user = 0; user < userCount; user++) repeats += follow(user);

  return {
    origin: origin.subarray(0, first[userCount]),
    destination: destination.subarray(0, first[userCount]),
    first,
    size: new Float64Array(userCount).fill(1),
    visited: {first: firstPlace, rows: places.subarray(0, firstPlace[userCount])},
    repeats,
    tiedTimes,
  };
}

export function mergeRows({origin, destination, count}: MoveTable, owner: Int32Array) {
  const kept = indices(origin.length).filter(row => count[row] > 0 && owner[origin[row]] !== owner[destination[row]]);
  const size = picked(count, kept);
  return {
    origin: kept.map(row => owner[origin[row]]),
    destination: kept.map(row => owner[destination[row]]),
    first: indices(kept.length + 1),
    size,
    visited: null,
    repeats: total(count) - total(size),
    tiedTimes: 0,
  };
}
