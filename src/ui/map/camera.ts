import {createStore, type StoreApi} from 'zustand';
import {type Box, lonNear} from '../../geography/chunks.ts';
import {extentOf, withoutOutliers} from './extent.ts';
import type {MapSpot} from './marks.ts';
import {OFFER_HEIGHT, STREETS_ZOOM} from './streets.ts';
import type {Surface} from './surface.ts';

/** One view, shared by any number of maps. */
export interface Camera {
  /** Frames the points, less a few far outliers, and keeps them framed until the user moves. */
  fit(points: readonly MapSpot[]): void;
  /** Pans only if the spot is out of view. */
  reveal(spot: MapSpot): void;
  /** Back to the last fit, or to one that leaves out none of these. */
  refit(points?: readonly MapSpot[]): void;
  /** Returns the way to detach it. */
  attach(surface: Surface): () => void;
  state: StoreApi<{surfaces: Surface[]; fitted: boolean}>;
}

const WORLD: Box = [-170, -55, 190, 72];
const LONE_POINT_ZOOM = 9;
const CLOSEST_FIT = 16;
const MARGIN = 12;

export function createCamera(closestFit = CLOSEST_FIT): Camera {
  const state: Camera['state'] = createStore(() => ({surfaces: [] as Surface[], fitted: true as boolean}));
  let home = WORLD;
  let framed = WORLD;
  let view: {center: MapSpot; zoom: number} | null = null;
  let steering = false;

  /** Moves made in here are the camera's own, and not the user's. */
  function steer(move: () => void) {
    if (steering) return;
    steering = true;
    try {
      move();
    } finally {
      steering = false;
    }
  }

  function follow({map}: Surface) {
    const {lat, lng} = map.getCenter();
    view = {center: {lat, lon: lng}, zoom: map.getZoom()};
    for (const other of state.getState().surfaces) if (other.map !== map) other.map.jumpTo(view);
  }

  function frame(box: Box) {
    framed = box;
    state.setState({fitted: true});
    const [first] = state.getState().surfaces;
    if (!first) return;
    const [west, south, east, north] = box;
    const {width, height} = first.view();
    const inMercator = (lat: number) => Math.max(-84, Math.min(84, lat));
    const edge = Math.max(14, 0.05 * Math.min(width, height));
    const fitBelow = (top: number) =>
      first.map.fitBounds([west, inMercator(south), east, inMercator(north)], {
        // Clear of the buttons and the credits.
        padding: {top, left: edge, right: Math.max(edge, 46), bottom: Math.max(edge, 26)},
        maxZoom: west === east && south === north ? Math.min(LONE_POINT_ZOOM, closestFit) : closestFit,
        animate: false,
      });
    steer(() => {
      fitBelow(edge);
      if (first.map.getZoom() >= STREETS_ZOOM) fitBelow(Math.max(edge, OFFER_HEIGHT + MARGIN));
      follow(first);
    });
  }

  return {
    state,

    fit(points) {
      home = points.length ? extentOf(withoutOutliers(points)) : WORLD;
      frame(home);
    },

    refit: points => frame(points?.length ? extentOf(points) : home),

    reveal(spot) {
      const [first] = state.getState().surfaces;
      if (!first || first.view().holds(spot, MARGIN)) return;
      first.map.easeTo({center: [lonNear(spot.lon, first.map.getCenter().lng), spot.lat]});
    },

    attach(surface) {
      const {map} = surface;
      const inPageOrder = (a: Surface, b: Surface) =>
        a.map.getContainer().compareDocumentPosition(b.map.getContainer()) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
      state.setState(({surfaces}) => ({surfaces: [...surfaces, surface].sort(inPageOrder)}));
      if (state.getState().fitted) frame(framed);
      else map.jumpTo(view!);

      map.on('move', () => {
        // A resize is announced as a move too.
        const {lat, lng} = map.getCenter();
        if (lat === view?.center.lat && lng === view.center.lon && map.getZoom() === view.zoom) return;
        steer(() => {
          if (state.getState().fitted) state.setState({fitted: false});
          follow(surface);
        });
      });
      const resizer = new ResizeObserver(([{contentRect}]) => {
        if (!contentRect.width || !contentRect.height) return;
        steer(() => map.resize());
        if (state.getState().fitted) frame(framed);
        map.redraw();
      });
      resizer.observe(map.getContainer());

      return () => {
        resizer.disconnect();
        state.setState(({surfaces}) => ({surfaces: surfaces.filter(other => other !== surface)}));
      };
    },
  };
}
