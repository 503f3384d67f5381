import {useEffect, useMemo, useState} from 'react';
import type {Suggestion} from '../../../travel/prediction/guide.ts';
import {MOST_K} from '../../../travel/settings.ts';
import {useTheme} from '../../app/theme.ts';
import {createCamera} from '../../map/camera.ts';
import type {MapArc, MapPoint} from '../../map/marks.ts';
import {PlaceMap} from '../../map/PlaceMap.tsx';
import {rankColor} from '../../map/scales.ts';
import {formatShare} from '../format.ts';
import {spotOf} from '../maps/marks.ts';
import {useScope} from '../scope.ts';

interface NextMapProps {
  trail: number[];
  suggestions: Suggestion[];
  hovered: number | null;
  onHover: (poi: number | null) => void;
  onPick: (poi: number) => void;
}

const INKS = {light: {visited: '#1d1c1a', other: '#a9a59c'}, dark: {visited: '#eeedea', other: '#6b6f76'}};

export function NextMap({trail, suggestions, hovered, onHover, onPick}: NextMapProps) {
  const {places, outcome} = useScope();
  const theme = useTheme();
  const [camera] = useState(createCamera);
  const {order} = outcome.popularity;
  const here = trail.at(-1);

  const points = useMemo(() => {
    const marks = new Map<number, MapPoint>();
    const mark = (poi: number, color: string, radius: number, label?: string) =>
      marks.has(poi) || marks.set(poi, {poi, ...spotOf(places, poi), color, radius, label});
    if (here !== undefined) mark(here, INKS[theme].visited, 5, places.names[here]);
    suggestions.forEach(({poi, probability}, i) => {
      const radius = 4 + 6 * Math.sqrt(probability / suggestions[0].probability);
      mark(poi, rankColor(i + 1, suggestions.length, theme === 'dark'), radius, places.names[poi]);
    });
    for (const poi of trail) mark(poi, INKS[theme].visited, 4, places.names[poi]);
    for (const poi of order.subarray(0, MOST_K)) mark(poi, INKS[theme].other, 3);
    return [...marks.values()];
  }, [places, order, trail, here, suggestions, theme]);

  const arcs = useMemo(() => {
    const arc = (kind: MapArc['kind'], from: number, to: number, weight: number) =>
      from === to ? [] : {kind, from: spotOf(places, from), to: spotOf(places, to), weight};
    return [
      ...trail.slice(1).flatMap((poi, i) => arc('observed', trail[i], poi, 0.3)),
      ...suggestions.flatMap(({poi, probability}) =>
        arc('model', here!, poi, probability / suggestions[0].probability),
      ),
    ];
  }, [places, trail, here, suggestions]);

  useEffect(() => {
    if (here === undefined) camera.fit(Array.from(places.lat, (_, poi) => spotOf(places, poi)));
    else if (suggestions.length > 0)
      camera.fit([here, ...suggestions.map(({poi}) => poi)].map(poi => spotOf(places, poi)));
  }, [camera, places, here, suggestions]);

  const chance = suggestions.find(({poi}) => poi === hovered)?.probability;
  const text = hovered === null ? undefined : places.names.at(hovered);
  return (
    <PlaceMap
      label="Where next map"
      {...{camera, points, arcs, onHover}}
      hovered={
        text === undefined
          ? null
          : {...spotOf(places, hovered!), text: chance ? `${text} · ${formatShare(chance)}` : text}
      }
      selected={here === undefined ? null : spotOf(places, here)}
      onSelect={poi => poi !== null && onPick(poi)}
    />
  );
}
