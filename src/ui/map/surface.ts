import 'maplibre-gl/dist/maplibre-gl.css';
import {GPUInitializationError, LngLat, Map as MapLibre, setWorkerUrl} from 'maplibre-gl';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url';
import type {Town} from '../../geography/chunks.ts';
import {BASEMAP, keepBasemap} from './basemap.ts';
import {drawOverlay, type Marks} from './overlay.ts';
import {readPalette} from './palette.ts';
import {keepStreets, type StreetsStatus} from './streets.ts';
import {type View, viewOf} from './view.ts';

setWorkerUrl(workerUrl);

/** A MapLibre map of the land, and the canvas of data over it. */
export interface Surface {
  map: MapLibre;
  title(): string;
  view(): View;
  streets(): StreetsStatus;
  show(marks: Marks): void;
  retheme(): void;
  /** Both layers, at the pen's scale, once the land has loaded. */
  copyTo(pen: CanvasRenderingContext2D): Promise<void>;
  remove(): void;
}

export interface SurfaceEvents {
  onView(view: View): void;
  onStreets(status: StreetsStatus): void;
}

const KEYS = 'Arrow keys pan, plus and minus zoom, Enter chooses the place at the centre';

function createMap(container: HTMLElement, globalState: Record<string, string>) {
  try {
    return new MapLibre({
      container,
      style: BASEMAP,
      globalState,
      minZoom: -2,
      maxZoom: 18,
      // The default keeps the world as tall as the map, which would crop worldwide data on a narrow one.
      transformConstrain: (center, zoom) => {
        const held = new LngLat(center.lng, Math.max(-84, Math.min(84, center.lat)));
        const narrowest = Math.log2(Math.max(128, container.clientWidth) / 512);
        return {center: held, zoom: Math.max(narrowest, Math.min(18, zoom))};
      },
      attributionControl: false,
      trackResize: false,
      dragRotate: false,
      touchPitch: false,
      fadeDuration: 0,
      cooperativeGestures: matchMedia('(any-pointer: coarse), (width < 52rem)').matches,
      locale: {'Map.Title': KEYS},
    });
  } catch (error) {
    if (error instanceof GPUInitializationError) return null;
    throw error;
  }
}

/** Null where the browser has no WebGL. */
export function createSurface(
  container: HTMLElement,
  canvas: HTMLCanvasElement,
  events: SurfaceEvents,
): Surface | null {
  let palette = readPalette();
  let marks: Marks = {points: [], arcs: [], selected: null};
  let towns: Town[] = [];
  let streets: StreetsStatus = 'off';
  // Street tiles draw water on land. Until they arrive, and if any fails, the bundled map draws land on water.
  const colors = () =>
    streets === 'shown'
      ? {...palette, backdrop: palette.land, region: 'transparent'}
      : {...palette, backdrop: palette.sea};

  const map = createMap(container, colors());
  if (!map) return null;
  map.touchZoomRotate.disableRotation();
  map.keyboard.disableRotation();
  map.getCanvas().role = 'application';

  const life = new AbortController();
  // Drawing on the processor is quick for flat shapes, and does not queue behind the map's own frames.
  const pen = canvas.getContext('2d', {willReadFrequently: true})!;
  let styled = false;
  let stale = false;
  let frame = 0;

  function view() {
    const {lat, lng} = map!.getCenter();
    return viewOf({lat, lon: lng}, map!.getZoom(), container.clientWidth, container.clientHeight);
  }

  function draw() {
    if (!stale || life.signal.aborted) return;
    stale = false;
    const now = view();
    const [width, height] = [now.width, now.height].map(side => Math.round(side * devicePixelRatio));
    if (canvas.width === width && canvas.height === height) pen.reset();
    else Object.assign(canvas, {width, height});
    // Stretched over a fraction of a pixel, the labels would blur.
    Object.assign(canvas.style, {width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px`});
    pen.scale(devicePixelRatio, devicePixelRatio);
    drawOverlay(pen, marks, towns, now, palette);
    events.onView(now);
  }

  function drawSoon() {
    stale = true;
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
  }

  function retheme() {
    palette = readPalette();
    if (styled) for (const [name, color] of Object.entries(colors())) map!.setGlobalStateProperty(name, color);
    drawSoon();
  }

  // In the map's own frame, so that the dots never trail the land.
  map.on('move', () => (stale = true));
  map.on('render', draw);
  document.fonts.addEventListener('loadingdone', drawSoon, {signal: life.signal});
  const basemapLoaded = keepBasemap(map, life.signal, loaded => {
    towns = loaded;
    drawSoon();
  });
  void map.once('style.load', () => {
    styled = true;
    retheme();
    keepStreets(map, life.signal, status => {
      events.onStreets((streets = status));
      retheme();
    });
  });

  return {
    map,
    view,
    retheme,
    title: () => container.closest('[role=region]')?.ariaLabel ?? '',
    streets: () => streets,
    show(next) {
      marks = next;
      drawSoon();
    },
    async copyTo(target) {
      await basemapLoaded();
      if (!map.loaded()) await Promise.race([map.once('idle'), map.once('remove')]);
      const now = view();
      // WebGL keeps a frame only until the task ends, so it is drawn and copied at once.
      map.setPixelRatio(target.getTransform().a);
      map.redraw();
      target.drawImage(map.getCanvas(), 0, 0, now.width, now.height);
      map.setPixelRatio(devicePixelRatio);
      drawOverlay(target, marks, towns, now, palette);
    },
    remove() {
      life.abort();
      map.remove();
    },
  };
}
