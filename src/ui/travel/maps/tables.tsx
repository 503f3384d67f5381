import {formatCount} from '../../../input/wording.ts';
import type {Difference} from '../compare/difference.ts';
import {formatScore} from '../format.ts';
import {lensName, readLens} from '../lens.ts';
import {type PoiColumn, PoiTable} from '../PoiTable.tsx';
import {poiAt, type Scope, useScope} from '../scope.ts';
import {useRankRange} from '../validation/rankRanges.tsx';

const ROWS = 10;
const UNFITTED = 'There is no fitted model to rank by.';

const nameAndRegion = (scope: Scope): PoiColumn[] => [
  {head: 'Name', kind: 'name', cell: poi => poiAt(scope, poi)!.name},
  {head: 'Region', kind: 'spare', width: '22%', cell: poi => scope.regions?.[poi]},
];

const rangeWidth = (k: number) => (k > 300 ? '5.5rem' : k > 30 ? '4rem' : '3.25rem');

/** Tables 1–3. */
export function TopTable({lens}: {lens: string}) {
  const scope = useScope();
  const ranking = scope.rankings[lens];
  const range = useRankRange()(lens);
  const format = formatScore[readLens(lens).ranking];
  return (
    <PoiTable
      label={`Top POIs by ${lensName(lens, 'words')}`}
      pois={ranking?.order.subarray(0, scope.k) ?? []}
      columns={[
        {head: 'Rank', kind: 'number', width: '2.75rem', cell: poi => ranking!.ranks[poi]},
        ...(range ? [{head: 'Range', kind: 'faint', width: rangeWidth(scope.k), cell: range} as const] : []),
        {head: 'Score', kind: 'number', width: '4.25rem', cell: poi => format(ranking!.scores[poi])},
        ...nameAndRegion(scope),
      ]}
      height={Math.min(ROWS, scope.places.ids.length + 1)}
      empty={UNFITTED}
    />
  );
}

export function rankChange({from, to}: Pick<Difference, 'from' | 'to'>, poi: number): string {
  const before = poi < from.ranks.length ? formatCount(from.ranks[poi]) : 'new';
  return `${before} → ${to.scores[poi] > 0 ? formatCount(to.ranks[poi]) : 'closed'}`;
}

export function DifferenceTable({difference}: {difference: Difference | null}) {
  const scope = useScope();
  return (
    <PoiTable
      label="POIs that rise and fall"
      pois={difference?.pois ?? []}
      columns={[
        {head: 'Rank', kind: 'number', width: '7rem', cell: poi => rankChange(difference!, poi)},
        ...nameAndRegion(scope),
      ]}
      height={Math.min(ROWS, scope.places.ids.length + 1)}
      empty={difference ? 'No POI in the top k rises far.' : UNFITTED}
    />
  );
}
