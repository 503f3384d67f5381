import {expect, test} from 'vitest';
import {CHUNK_BOXES, chunksIn, loadChunk, loadWorld} from './chunks.ts';
import {regionsOf} from './regions.ts';

const regionAt = async (lat, lon) => (await regionsOf({lat: Float64Array.of(lat), lon: Float64Array.of(lon)}))[0];

test.each([
  ['Kyoto Station', 34.9858, 135.7588, 'Kyoto'],
  ['Sapporo', 43.06, 141.35, 'Hokkaido'],
  ['Naha', 26.21, 127.68, 'Okinawa'],
  ['Amami Oshima', 28.37, 129.49, 'Kagoshima'],
  ['Yoron, the last of the Amami Islands', 27.04, 128.43, 'Kagoshima'],
  ['Denver', 39.74, -104.99, 'Colorado'],
  ['Denver, a turn of the globe further on', 39.74, 255.01, 'Colorado'],
  ['Munich', 48.14, 11.58, 'Bayern'],
  ['Hobart', -42.88, 147.33, 'Tasmania'],
  ['Taveuni, west of the date line', -16.85, 179.97, 'Northern'],
  ['Taveuni, east of the date line', -16.8, -179.95, 'Northern'],
  ['a boat 5 km off Tojinbo', 36.25, 136.07, 'Fukui'],
  ['the middle of the Sea of Japan', 39.5, 134.5, ''],
  ['the middle of the Pacific', 35, -160, ''],
  ['the North Pole', 90, 0, ''],
])('the region of %s', async (_, lat, lon, region) => {
  expect(await regionAt(lat, lon)).toBe(region);
});

test('no points have no regions', async () => {
  expect(await regionsOf({lat: new Float64Array(), lon: new Float64Array()})).toEqual([]);
});

test('Japan has 47 prefectures, and each of its towns is in one', async () => {
  const {land, towns} = await loadChunk('japan');
  const [lon, lat] = [1, 2].map(column => Float64Array.from(towns, town => town[column]));
  const regions = await regionsOf({lat, lon});
  expect(new Set(land.map(({properties}) => properties.name)).size).toBe(47);
  expect(towns.filter((_, i) => !regions[i])).toEqual([]);
});

test('no outline jumps across the date line, which would draw a band round the world', async () => {
  const chunks = await Promise.all([loadWorld(), ...CHUNK_BOXES.map(([name]) => loadChunk(name))]);
  const jumps = chunks
    .flatMap(({land, lines}) => [...land, ...lines])
    .flatMap(({geometry}) => geometry.coordinates)
    .flatMap(line => line.filter(([lon, lat], i) => i && lat > -89 && Math.abs(lon - line[i - 1][0]) > 90));
  expect(jumps).toEqual([]);
});

test('a view past 180° needs the same chunks as the same view a turn earlier', () => {
  expect(chunksIn([495, 34, 497, 36])).toEqual(chunksIn([135, 34, 137, 36]));
  expect(chunksIn([135, 34, 137, 36])).toContain('japan');
  expect(chunksIn([2, 48, 3, 49])).not.toContain('japan');
});
