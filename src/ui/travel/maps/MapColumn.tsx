import {useMemo} from 'react';
import {formatCount} from '../../../input/wording.ts';
import {useTheme} from '../../app/theme.ts';
import type {MapArc, MapPoint, MapSpot} from '../../map/marks.ts';
import {PlaceMap} from '../../map/PlaceMap.tsx';
import {differenceOf} from '../compare/difference.ts';
import {formatScore} from '../format.ts';
import {DIFFERENCE, lensName, readLens} from '../lens.ts';
import {useSelected} from '../poi/useProfile.ts';
import {poiAt, useScope} from '../scope.ts';
import {hover, setPicks, usePlacesView, usePointer} from '../view.ts';
import {addPoi} from '../whatIf/changes.ts';
import {MapHeading} from './MapHeading.tsx';
import styles from './maps.module.css';
import {rankPoints, shiftPoints} from './marks.ts';
import {DifferenceTable, rankChange, TopTable} from './tables.tsx';

interface MapColumnProps {
  lens: string;
  index: number;
  arcs: MapArc[];
  removable: boolean;
}

export function MapColumn({lens, index, arcs, removable}: MapColumnProps) {
  const {places, rankings, shown, projected, scenario, k} = useScope();
  const dark = useTheme() === 'dark';
  const gems = usePlacesView(({settings}) => settings.gems);
  const ranking = rankings[lens];
  const difference = useMemo(
    () => (lens === DIFFERENCE ? differenceOf({rankings, shown, projected, k}, gems) : null),
    [lens, rankings, shown, projected, k, gems],
  );
  const points = useMemo(
    () =>
      difference
        ? shiftPoints({places, scenario}, difference, dark)
        : ranking
          ? rankPoints(places, ranking, k, dark)
          : [],
    [difference, ranking, places, scenario, k, dark],
  );

  function describe(poi: number): string {
    if (difference) return rankChange(difference, poi);
    if (!ranking || poi >= ranking.ranks.length) return '';
    return `#${formatCount(ranking.ranks[poi])} · ${formatScore[readLens(lens).ranking](ranking.scores[poi])}`;
  }
  const title = lens !== DIFFERENCE ? lensName(lens) : projected ? 'Projection' : gems ? 'Hidden gems' : 'Difference';

  return (
    <div className={styles.column}>
      <MapHeading {...{lens, index, title, removable}} />
      <div className={styles.map}>
        <LinkedMap label={`${title} map`} {...{points, arcs, describe}} />
      </div>
      {lens === DIFFERENCE ? <DifferenceTable difference={difference} /> : <TopTable lens={lens} />}
    </div>
  );
}

/** Apart from its column, so that a moving pointer redraws no table. */
function LinkedMap({
  describe,
  ...props
}: {
  label: string;
  points: MapPoint[];
  arcs: MapArc[];
  describe: (poi: number) => string;
}) {
  const scope = useScope();
  const {hovered, placing} = usePointer();
  const selected = useSelected(scope);
  const spot = hovered === null ? null : poiAt(scope, hovered);

  function pick(poi: number | null, at: MapSpot) {
    if (placing !== null) addPoi(scope, {...at, popularity: placing});
    else setPicks({selected: poi === null ? null : (scope.places.ids.at(poi) ?? null)});
  }
  return (
    <PlaceMap
      {...props}
      camera={scope.camera}
      hovered={spot && {...spot, text: [spot.name, describe(hovered!)].filter(Boolean).join(' · ')}}
      selected={selected === null ? null : poiAt(scope, selected)}
      picking={placing !== null}
      onHover={hover}
      onSelect={pick}
    />
  );
}
