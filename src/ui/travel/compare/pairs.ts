import type {Ranking} from '../../../stats/ranking.ts';
import {RANKING_NAMES} from '../lens.ts';
import type {Scope} from '../scope.ts';

export interface Shown {
  lens: string;
  ranking: Ranking;
}

export const rankingsFor = ({rankings}: Scope, lenses: readonly string[]): Shown[] =>
  [...new Set(lenses)].flatMap(lens => (rankings[lens] ? [{lens, ranking: rankings[lens]}] : []));

/** The paper's three, and any pinned on a map. */
export const allRankings = (scope: Scope) => rankingsFor(scope, [...RANKING_NAMES, ...scope.shown.maps.split(' ')]);

export const everyPair = <T>(items: T[]): [T, T][] =>
  items.flatMap((a, i) => items.slice(i + 1).map((b): [T, T] => [a, b]));
