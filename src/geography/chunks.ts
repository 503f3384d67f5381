import type {Feature, MultiLineString, Polygon} from 'geojson';
import {feature} from 'topojson-client';
import type {GeometryCollection, Topology} from 'topojson-specification';
import boxes from './basemap/boxes.data.json';

export type Box = [west: number, south: number, east: number, north: number];
export type Town = [name: string, lon: number, lat: number, thousands: number];

/** A part of the bundled map, which scripts/basemap.js writes. */
export interface Chunk {
  /** A region's `name` in a detailed chunk; in the coarse world, the `chunk` that has the same land in detail. */
  land: Feature<Polygon, {name: string; chunk?: string}>[];
  lines: Feature<MultiLineString, {kind: 'country' | 'region'; chunk: string}>[];
  /** Largest first. */
  towns: Town[];
}

export const CHUNK_BOXES = Object.entries(boxes) as [string, Box][];

// As modules rather than fetched files, so that the page, a worker and Node all load them the same way.
const FILES = import.meta.glob<string>(['./basemap/world.data.json', './basemap/detail/*'], {
  query: '?raw',
  import: 'default',
});
const loaded = new Map<string, Promise<Chunk>>();

export function parseChunk(text: string): Chunk {
  const shapes = JSON.parse(text) as Topology<Record<string, GeometryCollection>> & {towns: Town[]};
  const [land, lines] = ['land', 'lines'].map(name => feature(shapes, shapes.objects[name]).features);
  return {land, lines, towns: shapes.towns} as Chunk;
}

function load(path: string): Promise<Chunk> {
  const chunk =
    loaded.get(path) ??
    FILES[`./basemap/${path}.data.json`]().then(parseChunk, (cause: unknown) => {
      loaded.delete(path);
      throw new Error('Part of the bundled map could not be loaded. Check the connection.', {cause});
    });
  loaded.set(path, chunk);
  return chunk;
}

export const loadWorld = () => load('world');
export const loadChunk = (name: string) => load(`detail/${name}`);

/** The box may reach past ±180°. */
export const chunksIn = ([west, south, east, north]: Box): string[] =>
  CHUNK_BOXES.filter(
    ([, box]) =>
      box[1] <= north && box[3] >= south && Math.ceil((west - box[2]) / 360) <= Math.floor((east - box[0]) / 360),
  ).map(([name]) => name);

/** The same meridian, within 180° of another. */
export const lonNear = (lon: number, other: number) => lon - 360 * Math.round((lon - other) / 360);
