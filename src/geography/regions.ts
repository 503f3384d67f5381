import whichPolygon from 'which-polygon';
import {type Box, type Chunk, CHUNK_BOXES, loadChunk, lonNear} from './chunks.ts';

/** In degrees of latitude: about 28 km, which covers piers, reclaimed land and islets that the map leaves out. */
const REACH = 0.25;

const shrinkAt = (lat: number) => Math.max(0.05, Math.cos((lat * Math.PI) / 180));

function isNear([west, south, east, north]: Box, lat: number, lon: number) {
  if (!(lat >= south - REACH && lat <= north + REACH)) return false;
  const middle = (west + east) / 2;
  return Math.abs(lonNear(lon, middle) - middle) <= (east - west) / 2 + REACH / shrinkAt(lat);
}

/** Finds the region that holds a position, or with `bbox` those that reach into a box. */
export const indexRegions = (land: Chunk['land']) =>
  whichPolygon({
    type: 'FeatureCollection',
    features: land.map(region => ({...region, properties: {...region.properties, rings: region.geometry.coordinates}})),
  });

/** In degrees of latitude, on a plane that touches the globe at the point. */
function distanceToRing(ring: number[][], lat: number, lon: number): number {
  const shrink = shrinkAt(lat);
  let least = Infinity;
  for (let i = 1; i < ring.length; i++) {
    const x = (ring[i][0] - lon) * shrink;
    const y = ring[i][1] - lat;
    const dx = (ring[i - 1][0] - ring[i][0]) * shrink;
    const dy = ring[i - 1][1] - ring[i][1];
    const along = Math.max(0, Math.min(1, -(x * dx + y * dy) / (dx * dx + dy * dy || 1)));
    least = Math.min(least, (x + along * dx) ** 2 + (y + along * dy) ** 2);
  }
  return Math.sqrt(least);
}

function nearestRegion(index: ReturnType<typeof indexRegions>, lat: number, lon: number): string {
  const wide = REACH / shrinkAt(lat);
  let [nearest, least] = ['', REACH];
  for (const x of Math.abs(lon) + wide > 180 ? [lon, lon - 360 * Math.sign(lon)] : [lon])
    for (const {name, rings} of index.bbox([x - wide, lat - REACH, x + wide, lat + REACH]))
      for (const ring of rings) {
        const distance = distanceToRing(ring, lat, x);
        if (distance < least) [nearest, least] = [name, distance];
      }
  return nearest;
}

/** The state, province or prefecture of each point: the nearest one just off a coast, and '' on the open sea. */
export async function regionsOf({lat, lon}: {lat: Float64Array; lon: Float64Array}): Promise<string[]> {
  const needed = CHUNK_BOXES.filter(([, box]) => lat.some((y, i) => isNear(box, y, lon[i])));
  const chunks = await Promise.all(needed.map(([name]) => loadChunk(name)));
  const index = indexRegions(chunks.flatMap(({land}) => land));
  return Array.from(lat, (y, i) => {
    const x = lonNear(lon[i], 0);
    return index([x, y])?.name ?? nearestRegion(index, y, x);
  });
}
