import {useMemo} from 'react';
import {indices} from '../../../stats/groups.ts';
import {useAnswer} from '../../app/useAnswer.ts';
import {formatChange, formatNumber} from '../format.ts';
import {rankChange} from '../maps/tables.tsx';
import {PoiTable} from '../PoiTable.tsx';
import {poiAt, useScope} from '../scope.ts';

/** Below this share of a POI's arrivals, a change is rounding. */
const NOISE = 1e-4;

/** Who gains and who loses expected arrivals. */
export function Effects() {
  const scope = useScope();
  const {call, question, scenario, outcome, projected} = scope;
  const {value, pending, error} = useAnswer({question, scenario}, asked =>
    call(places =>
      Promise.all([
        places.expectedArrivals(asked.question),
        places.expectedArrivals({...asked.question, scenario: asked.scenario}),
      ]),
    ),
  );
  const [before, after] = (!pending && !error && value) || [];
  const changes = useMemo(
    () => (before && after ? after.map((arrivals, poi) => arrivals - (before.at(poi) ?? 0)) : null),
    [before, after],
  );
  const lists = useMemo(
    () =>
      [1, -1].map(sign =>
        changes
          ? indices(changes.length)
              .filter(poi => sign * changes[poi] > NOISE * after![poi])
              .sort((a, b) => sign * (changes[b] - changes[a]))
          : [],
      ),
    [changes, after],
  );
  const ranks = {from: outcome.pageRank!, to: projected!.pageRank!};
  return ['Gaining', 'Losing'].map((title, i) => (
    <div key={title} className="card stack" aria-busy={pending}>
      <h3>{title} arrivals, projected</h3>
      <PoiTable
        label={`POIs ${title.toLowerCase()} arrivals`}
        pois={lists[i]}
        columns={[
          {head: 'Name', kind: 'name', cell: poi => poiAt(scope, poi)!.name},
          {head: 'Change', kind: 'number', width: '4.25rem', cell: poi => formatChange(changes![poi])},
          {head: 'To', kind: 'number', width: '3.75rem', cell: poi => formatNumber(after![poi])},
          {head: 'PageRank', kind: 'number', width: '7rem', cell: poi => rankChange(ranks, poi)},
        ]}
        height={10}
        empty={error ?? (pending ? 'Projecting…' : 'None.')}
      />
    </div>
  ));
}
