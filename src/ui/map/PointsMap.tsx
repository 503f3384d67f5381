import {useEffect, useMemo, useState} from 'react';
import {useTheme} from '../app/theme.ts';
import {createCamera} from './camera.ts';
import {PlaceMap} from './PlaceMap.tsx';
import {rankColor} from './scales.ts';

/** Far enough out to tell which part of the world it is. */
const COUNTRY_ZOOM = 4;

const ignore = () => {};

/** Raw positions, so that swapped or misread columns show before the import. */
export default function PointsMap({lat, lon}: {lat: ArrayLike<number>; lon: ArrayLike<number>}) {
  const [camera] = useState(() => createCamera(COUNTRY_ZOOM));
  const color = rankColor(3, 9, useTheme() === 'dark');
  const points = useMemo(
    () => Array.from(lat, (y, poi) => ({poi, lat: y, lon: lon[poi], color, radius: 3.5})),
    [lat, lon, color],
  );
  useEffect(() => camera.fit(points), [camera, points]);
  return (
    <PlaceMap
      label="Positions in the first rows"
      camera={camera}
      points={points}
      hovered={null}
      selected={null}
      onHover={ignore}
      onSelect={ignore}
    />
  );
}
