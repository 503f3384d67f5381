import type {PlacesData} from '../input/dataset.ts';
import {Ruler} from '../kernel/ruler.ts';
import {type Groups, indices, sumByKey} from '../stats/groups.ts';
import {fitPowerLaw, type PowerLaw} from '../stats/powerLaw.ts';
import {atLeast, type Tally, tally} from '../stats/tally.ts';
import {type Curve, type Ratings, ratingsOf, type Timeline, timelineOf} from './describeRows.ts';
import {followUsers, mergeRows} from './moves.ts';

export interface Distribution {
  total: number;
  median: number;
  greatest: number;
  /** How many lie in each bin that is not empty; x is the bin's centre. */
  frequencies: Curve;
  binWidth: number;
  /** The share that is at least x, at steps of a part in a hundred or less. */
  ccdf: Curve;
  /** Null where there is too little data. */
  fit: PowerLaw | null;
}

/** The data as loaded, before merging. What needs users is null for a table of moves. */
export interface Description {
  timeline: Timeline | null;
  ratings: Ratings | null;
  /** Figure 3: distinct POIs per user (eq. 11). */
  users: Distribution | null;
  /** Figure 4: distinct users per POI (eq. 11). */
  pois: Distribution | null;
  /** Figure 5: km per move (eq. 12). Null where there is no move. */
  distances: Distribution | null;
  /** Figure 7: the mean popularity of the POIs of users with x POIs (eq. 14), and how many such users there are. */
  taste: (Curve & {users: Float64Array}) | null;
}

const CCDF_STEP = 1.01;

function curveOf(points: [number, number][]): Curve {
  return {x: Float64Array.from(points, ([x]) => x), y: Float64Array.from(points, ([, y]) => y)};
}

function distributionOf({values, counts}: Tally, discrete: boolean): Distribution | null {
  if (!values.length) return null;
  const above = atLeast(counts);
  const greatest = values.at(-1)!;
  // The paper's bins are 1 km wide, which would leave a single town with a dot or two.
  const binWidth = discrete || !greatest ? 1 : Math.min(1, 10 ** Math.floor(Math.log10(greatest) - 1));
  const bins: [number, number][] = [];
  const shares: [number, number][] = [];
  let [bin, lastX, lastAbove] = [NaN, 0, Infinity];
  for (let i = 0; i < values.length; i++) {
    const x = values[i];
    const centre = discrete ? x : (Math.floor(x / binWidth) + 0.5) * binWidth;
    if (centre !== bin) bins.push([(bin = centre), 0]);
    bins[bins.length - 1][1] += counts[i];
    if (!x || (!discrete && x < lastX * CCDF_STEP && above[i] * CCDF_STEP > lastAbove && x < greatest)) continue;
    shares.push([x, above[i] / above[0]]);
    [lastX, lastAbove] = [x, above[i]];
  }
  return {
    total: above[0],
    median: values[above.findIndex(count => count <= above[0] / 2) - 1],
    greatest,
    frequencies: curveOf(bins),
    binWidth,
    ccdf: curveOf(shares),
    fit: fitPowerLaw({values, counts}, discrete),
  };
}

function describeUsers({first, rows}: Groups, poiCount: number) {
  const popularity = sumByKey(rows, poiCount);
  const sizes = first.subarray(1).map((end, user) => end - first[user]);
  const sums = new Float64Array(poiCount + 1);
  sizes.forEach((size, user) => {
    for (let i = first[user]; i < first[user + 1]; i++) sums[size] += popularity[rows[i]];
  });
  const users = tally(sizes.filter(size => size > 0));
  const x = users.values.slice();
  return {
    users: distributionOf(users, true),
    pois: distributionOf(tally(popularity), true),
    taste: {x, y: x.map((size, i) => sums[size] / size / users.counts[i]), users: users.counts.slice()},
  };
}

export function describe(data: PlacesData): Description {
  const {lat, lon, ids} = data.pois;
  const unmerged = indices(ids.length);
  const moves = data.kind === 'visits' ? followUsers(data, unmerged, ids.length) : mergeRows(data, unmerged);
  const {origin, destination, visited} = moves;
  const logs = new Ruler(data.pois).logDistances(origin, destination);
  const km = new Float64Array(logs.length);
  for (let i = 0; i < km.length; i++) {
    const [from, to] = [origin[i], destination[i]];
    if (lat[from] !== lat[to] || lon[from] !== lon[to]) km[i] = Math.exp(logs[i]);
  }
  return {
    timeline: timelineOf(data),
    ratings: ratingsOf(data),
    distances: distributionOf(tally(km, visited ? undefined : moves.size), false),
    ...(visited ? describeUsers(visited, ids.length) : {users: null, pois: null, taste: null}),
  };
}
