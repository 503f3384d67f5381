import type {Ranking} from '../../../stats/ranking.ts';
import {lensName} from '../lens.ts';
import type {Scope} from '../scope.ts';

export interface Difference {
  from: Ranking;
  to: Ranking;
  fromName: string;
  toName: string;
  /** Those in either top k, from the greatest rise to the greatest fall. */
  pois: number[];
  /** The log of the ratio of a POI's ranks, positive for a rise. */
  shift: (poi: number) => number;
}

/** Keeps a swap of first and second from counting as much as a rise from 200th to 100th. */
const OFFSET = 4;
/** A hidden gem has at least halved its rank, and gained at least three places. */
const isGem = (from: number, to: number) => from >= 2 * to && from - to >= 3;

/** Between the two chosen rankings, or while there is a scenario, between PageRank without it and with it. */
export function differenceOf(
  scope: Pick<Scope, 'rankings' | 'shown' | 'projected' | 'k'>,
  gems: boolean,
): Difference | null {
  const {rankings, shown, projected, k} = scope;
  const from = rankings[projected ? 'pageRank' : shown.from];
  const to = projected ? projected.pageRank : rankings[shown.to];
  if (!from || !to) return null;
  const before = (poi: number) => from.ranks.at(poi) ?? to.ranks.length;
  const shift = (poi: number) => Math.log((before(poi) + OFFSET) / (to.ranks[poi] + OFFSET));
  const top = new Set([
    ...to.order.subarray(0, k),
    ...from.order.subarray(0, k),
    ...to.order.filter(poi => poi >= from.ranks.length),
  ]);
  const pois = [...top]
    .filter(poi => projected || !gems || isGem(before(poi), to.ranks[poi]))
    .sort((a, b) => shift(b) - shift(a) || to.ranks[a] - to.ranks[b]);
  const [fromName, toName] = projected ? ['PageRank now', 'Projected'] : [lensName(shown.from), lensName(shown.to)];
  return {from, to, fromName, toName, pois, shift};
}
