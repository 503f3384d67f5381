import {type Box, lonNear} from '../../geography/chunks.ts';
import type {MapSpot} from './marks.ts';

/** The share at each edge that may be outliers, and how far beyond the rest, in its own sizes, an outlier lies. */
const EDGE = 0.04;
const FAR = 1;

/** Ascending, and cut at the widest gap, so that the east may lie past 180°. */
function unwrapped(spots: readonly MapSpot[]): Float64Array {
  const lons = Float64Array.from(spots, ({lon}) => lonNear(lon, 0)).sort();
  let [start, widest] = [lons[0], lons[0] + 360 - lons.at(-1)!];
  for (let i = 1; i < lons.length; i++)
    if (lons[i] - lons[i - 1] > widest) [start, widest] = [lons[i], lons[i] - lons[i - 1]];
  return lons.map(lon => (lon < start ? lon + 360 : lon)).sort();
}

/** The narrowest box around some spots, which may cross the date line. */
export function extentOf(spots: readonly MapSpot[]): Box {
  const [lons, lats] = [unwrapped(spots), Float64Array.from(spots, ({lat}) => lat).sort()];
  return [lons[0], lats[0], lons.at(-1)!, lats.at(-1)!];
}

/** Leaves out the few that lie far from all the rest, such as a mistyped position. */
export function withoutOutliers(spots: readonly MapSpot[]): readonly MapSpot[] {
  const trim = Math.round(spots.length * EDGE);
  if (!trim) return spots;
  const [[west, east], [south, north]] = [unwrapped(spots), Float64Array.from(spots, ({lat}) => lat).sort()].map(
    sorted => [sorted[trim], sorted.at(-1 - trim)!],
  );
  const margin = FAR * Math.max(east - west, north - south);
  if (!margin) return spots;
  const middle = (west + east) / 2;
  return spots.filter(
    ({lat, lon}) =>
      lat >= south - margin &&
      lat <= north + margin &&
      Math.abs(lonNear(lon, middle) - middle) <= east - middle + margin,
  );
}
