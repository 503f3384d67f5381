import {median, quantile} from 'd3-array';
import type {PoiTable} from '../dataset.ts';

const KM_PER_DEGREE = 111.2;
const RADIANS = Math.PI / 180;

export function positionFault(lat: number, lon: number) {
  if (!(lat >= -90 && lat <= 90 && lon >= -180 && lon <= 360)) return 'badPosition';
  return lat === 0 && lon === 0 ? 'nullIsland' : undefined;
}

/** Some files count longitude from 0 to 360. */
export const wrapLongitude = (lon: number) => (lon > 180 ? lon - 360 : lon);

/** On a flat map: good enough to tell near from far, and never used by the model. */
export function roughKm(lat: number, lon: number, otherLat: number, otherLon: number): number {
  const east = ((lon - otherLon + 540) % 360) - 180;
  return KM_PER_DEGREE * Math.hypot(lat - otherLat, east * Math.cos(((lat + otherLat) / 2) * RADIANS));
}

/** POIs over 100 km from the middle, and ten times as far as nine in ten of the others. Farthest first. */
export function farOutliers({lat, lon}: PoiTable): number[] {
  if (lat.length < 10) return [];
  const stride = Math.ceil(lat.length / 500);
  const some = Array.from({length: Math.ceil(lat.length / stride)}, (_, at) => at * stride);
  const [midLat, midLon] = [lat, lon].map(degrees => median(some, poi => degrees[poi])!);
  const km = (poi: number) => roughKm(lat[poi], lon[poi], midLat, midLon);
  const limit = Math.max(100, 10 * quantile(some, 0.9, km)!);
  const far: number[] = [];
  for (let poi = 0; poi < lat.length; poi++) if (km(poi) > limit) far.push(poi);
  return far.sort((a, b) => km(b) - km(a));
}
