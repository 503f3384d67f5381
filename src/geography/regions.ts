import KDBush from 'kdbush';
import whichPolygon from 'which-polygon';
import {type Box, type Chunk, CHUNK_BOXES, loadChunk, lonNear} from './chunks.ts';

/** In degrees of latitude: about 28 km, which covers piers, reclaimed land and islets that the map leaves out. */
const REACH = 0.25;
/** Outlines are sampled this closely, about 1 km, when looking for the nearest. */
const STEP = 0.01;

const shrinkAt = (lat: number) => Math.max(0.05, Math.cos((lat * Math.PI) / 180));

function isNear([west, south, east, north]: Box, lat: number, lon: number) {
  if (!(lat >= south - REACH && lat <= north + REACH)) return false;
  const middle = (west + east) / 2;
  return Math.abs(lonNear(lon, middle) - middle) <= (east - west) / 2 + REACH / shrinkAt(lat);
}

/** The name of the region that holds a point, or undefined at sea. */
export function regionFinder(land: Chunk['land']): (lat: number, lon: number) => string | undefined {
  const find = whichPolygon({type: 'FeatureCollection', features: land});
  return (lat, lon) => find([lonNear(lon, 0), lat])?.name;
}

function shoreFinder(land: Chunk['land']): (lat: number, lon: number) => string {
  const [xs, ys, names]: [number[], number[], string[]] = [[], [], []];
  for (const {geometry, properties} of land)
    for (const ring of geometry.coordinates)
      for (let i = 1; i < ring.length; i++) {
        const [[x, y], [toX, toY]] = [ring[i - 1], ring[i]];
        const steps = Math.ceil(Math.hypot((toX - x) * shrinkAt(y), toY - y) / STEP);
        for (let step = 0; step < steps; step++) {
          xs.push(x + ((toX - x) * step) / steps);
          ys.push(y + ((toY - y) * step) / steps);
          names.push(properties.name);
        }
      }
  const index = new KDBush(xs.length);
  xs.forEach((x, i) => index.add(x, ys[i]));
  index.finish();

  return (lat, given) => {
    const [lon, shrink] = [lonNear(given, 0), shrinkAt(lat)];
    for (const reach of [REACH / 8, REACH]) {
      let [nearest, least] = [-1, reach ** 2];
      const wide = reach / shrink;
      for (const x of Math.abs(lon) + wide > 180 ? [lon, lon - 360 * Math.sign(lon)] : [lon])
        for (const i of index.range(x - wide, lat - reach, x + wide, lat + reach)) {
          const squared = ((xs[i] - x) * shrink) ** 2 + (ys[i] - lat) ** 2;
          if (squared < least) [nearest, least] = [i, squared];
        }
      if (nearest >= 0) return names[nearest];
    }
    return '';
  };
}

/** The state, province or prefecture of each point: the nearest one just off a coast, and '' on the open sea. */
export async function regionsOf({lat, lon}: {lat: Float64Array; lon: Float64Array}): Promise<string[]> {
  const needed = CHUNK_BOXES.filter(([, box]) => lat.some((y, i) => isNear(box, y, lon[i])));
  const land = (await Promise.all(needed.map(([name]) => loadChunk(name)))).flatMap(chunk => chunk.land);
  const regionAt = regionFinder(land);
  const regions = Array.from(lat, (y, i) => regionAt(y, lon[i]));

  // Sampling outlines is the costly part, so it is done only where some point needs it.
  const atSea = regions.flatMap((region, i) => (region === undefined ? [i] : []));
  const shoreNear = shoreFinder(
    land.filter(({geometry}) => {
      const box = boxOf(geometry.coordinates[0]);
      return atSea.some(i => isNear(box, lat[i], lon[i]));
    }),
  );
  return regions.map((region, i) => region ?? shoreNear(lat[i], lon[i]));
}

function boxOf(ring: number[][]): Box {
  const [xs, ys] = [0, 1].map(axis => ring.map(point => point[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}
