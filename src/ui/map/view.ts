import {lonNear} from '../../geography/chunks.ts';
import type {MapSpot} from './marks.ts';

export interface Pixel {
  x: number;
  y: number;
}

/** Web Mercator, north up, as MapLibre draws it. Its own `project` allocates too much for thousands of marks a frame. */
export interface View {
  width: number;
  height: number;
  zoom: number;
  center: MapSpot;
  /** The width of the whole world, in pixels. */
  world: number;
  /** In the copy of the world that is nearest the centre. */
  project(spot: MapSpot): Pixel;
  holds(spot: MapSpot, margin: number): boolean;
}

const EDGE_OF_MERCATOR = 85.05;
const northing = (lat: number) =>
  Math.atanh(Math.sin((Math.max(-EDGE_OF_MERCATOR, Math.min(EDGE_OF_MERCATOR, lat)) * Math.PI) / 180)) / (2 * Math.PI);

export function viewOf(center: MapSpot, zoom: number, width: number, height: number): View {
  const world = 512 * 2 ** zoom;
  const middle = northing(center.lat);
  const project = ({lat, lon}: MapSpot) => ({
    x: width / 2 + ((lonNear(lon, center.lon) - center.lon) / 360) * world,
    y: height / 2 - (northing(lat) - middle) * world,
  });
  const holds = (spot: MapSpot, margin: number) => {
    const {x, y} = project(spot);
    return x >= margin && x <= width - margin && y >= margin && y <= height - margin;
  };
  return {width, height, zoom, center, world, project, holds};
}
