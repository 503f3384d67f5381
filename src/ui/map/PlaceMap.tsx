import {useEffect, useEffectEvent, useRef, useState} from 'react';
import {useStore} from 'zustand';
import {formatCount} from '../../input/wording.ts';
import {lonNear} from '../../geography/chunks.ts';
import {useTheme} from '../app/theme.ts';
import type {Camera} from './camera.ts';
import {Hovered} from './Hovered.tsx';
import styles from './map.module.css';
import {MapTools} from './MapTools.tsx';
import type {MapArc, MapPoint, MapSpot} from './marks.ts';
import {pointAt, ringRadius} from './overlay.ts';
import {creditsFor, STREETS_ZOOM, type StreetsStatus} from './streets.ts';
import {StreetsOffer} from './StreetsOffer.tsx';
import {createSurface, type Surface} from './surface.ts';
import type {Pixel, View} from './view.ts';

interface PlaceMapProps {
  /** The accessible name, and the title in a picture. */
  label: string;
  camera: Camera;
  points: MapPoint[];
  arcs?: MapArc[];
  hovered: (MapSpot & {text: string}) | null;
  selected: MapSpot | null;
  onHover: (poi: number | null) => void;
  /** With null for a click on no point. */
  onSelect: (poi: number | null, at: MapSpot) => void;
  picking?: boolean;
}

const NO_ARCS: MapArc[] = [];
/** How far, in pixels, each way of pointing may miss a dot. */
const SLACK = {mouse: 5, touch: 14, keys: 40};

/** Fills its parent. */
export function PlaceMap(props: PlaceMapProps) {
  const {label, camera, points, arcs = NO_ARCS, hovered, selected, onHover, onSelect, picking} = props;
  const container = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const pointedAt = useRef<number | null>(null);
  const [surface, setSurface] = useState<Surface | null>();
  const [view, setView] = useState<View>();
  const [streets, setStreets] = useState<StreetsStatus>('off');
  const theme = useTheme();
  // What concerns all the maps is offered once, on the first.
  const leads = useStore(camera.state, ({surfaces}) => surfaces[0] === surface);
  const fitted = useStore(camera.state, state => state.fitted);

  const poiAt = (pixel: Pixel, slack: number) => pointAt(points, surface!.view(), pixel, slack)?.poi ?? null;
  const hover = useEffectEvent((pixel: Pixel | null, slack = SLACK.mouse) => {
    const poi = pixel && poiAt(pixel, slack);
    container.current?.toggleAttribute('data-pointing', poi !== null);
    if (poi !== pointedAt.current) onHover((pointedAt.current = poi));
  });
  const select = useEffectEvent((pixel: Pixel, slack: number) => {
    const {lat, lng} = surface!.map.unproject([pixel.x, pixel.y]);
    onSelect(poiAt(pixel, slack), {lat, lon: lonNear(lng, 0)});
  });

  useEffect(() => {
    const made = createSurface(container.current!, canvas.current!, {onView: setView, onStreets: setStreets});
    setSurface(made);
    if (!made) return;
    const {map} = made;
    const centre = () => map.project(map.getCenter());
    const hoverCentre = () => map.getCanvas().matches(':focus-visible') && hover(centre(), SLACK.keys);
    map.on('mousemove', ({point}) => hover(map.isMoving() ? null : point));
    map.on('mouseout', () => hover(null));
    map.on('click', ({point, originalEvent}) =>
      select(point, (originalEvent as PointerEvent).pointerType === 'touch' ? SLACK.touch : SLACK.mouse),
    );
    map.on('moveend', hoverCentre);
    map.getCanvas().addEventListener('blur', () => hover(null));
    map.getCanvas().addEventListener('keydown', ({key}) => key === 'Enter' && select(centre(), SLACK.keys));
    const detach = camera.attach(made);
    return () => {
      detach();
      made.remove();
    };
  }, [camera]);

  useEffect(() => surface?.show({points, arcs, selected}), [surface, points, arcs, selected]);
  useEffect(() => surface?.retheme(), [surface, theme]);

  const beyond = fitted && view ? points.filter(point => !view.holds(point, 0)).length : 0;
  return (
    <div role="region" aria-label={label} className={styles.map} data-leads={leads} data-picking={picking || undefined}>
      <div ref={container} className={styles.land} />
      <canvas ref={canvas} className={styles.overlay} aria-hidden />
      {surface === null && (
        <p className={styles.absent}>Maps need WebGL, which this browser has turned off or lacks.</p>
      )}
      {surface && view && (
        <>
          <MapTools camera={camera} surface={surface} />
          {leads && view.zoom >= STREETS_ZOOM && <StreetsOffer failed={streets === 'failed'} />}
          {beyond > 0 && (
            <button className={styles.beyond} onClick={() => camera.refit(points)}>
              Show {formatCount(beyond)} more far away
            </button>
          )}
          <p className={styles.credits}>{creditsFor(streets)}</p>
          {hovered && <Hovered spot={hovered} radius={ringRadius(points, hovered)} view={view} />}
        </>
      )}
    </div>
  );
}
