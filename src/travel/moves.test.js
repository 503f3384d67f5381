import fc from 'fast-check';
import {expect, test} from 'vitest';
import {geodesicMetres} from '../kernel/sphere.ts';
import {poiTable, visitLog} from './dense.fixture.js';
import {mergePois} from './merge.ts';
import {prepare} from './moves.ts';
import {meanRatings} from './places.ts';

test('merging agrees with the rule applied to every pair', () => {
  const centre = fc.constantFrom([35, 135], [0, 179.9995], [89.999, 0], [-45, 45]);
  const pois = fc.array(fc.tuple(fc.nat(20), fc.nat(20), fc.nat(3)), {minLength: 1, maxLength: 60, size: 'max'});
  const property = fc.property(centre, pois, fc.constantFrom(0, 30, 100), ([north, east], given, radius) => {
    const ids = given.map((_, i) => String((i * 37) % 101));
    const lat = given.map(([y]) => north - y * 2e-4);
    const lon = given.map(([, x]) => ((east + x * 2e-4 + 180) % 360) - 180);
    const weights = Float64Array.from(given, poi => poi[2]);
    const expected = [];
    for (const a of [...ids.keys()].sort((i, j) => weights[j] - weights[i] || (ids[i] < ids[j] ? -1 : 1))) {
      if (expected[a] !== undefined) continue;
      for (const b of ids.keys()) if (geodesicMetres(lat[a], lon[a], lat[b], lon[b]) <= radius) expected[b] ??= a;
    }
    const {owner, leaders} = mergePois(poiTable({ids, lat, lon}), weights, radius);
    expect(Array.from(owner, merged => leaders[merged])).toEqual(expected);
  });
  fc.assert(property, {seed: 1, numRuns: 200});
});

const POIS = {ids: ['b', 'a', 'near a', 'c'], lat: [35.1, 35, 35.0005, 35.2], lon: [135, 135, 135, 135]};

test('visits go by time, ties keep file order, and a move within a merged POI is dropped', () => {
  const time = Float64Array.of(5, 1, 2, 5, 9, 1);
  const rating = Float32Array.of(1, 2, 5, NaN, 2, 3);
  const log = visitLog(POIS, [[0, 1, 2, 3, 1], [0]], {time, rating});
  const prepared = prepare(log, 100);
  const {travel, counts} = prepared;
  expect([[...travel.origin], [...travel.destination]]).toEqual([
    [0, 1, 2],
    [1, 2, 0],
  ]);
  expect([...travel.popularity]).toEqual([1, 2, 1]);
  expect(counts).toEqual({visits: 6, users: 2, pois: 4, mergedPois: 3, moves: 3, repeats: 1, tiedTimes: 1});
  expect([...meanRatings(log, prepared)]).toEqual([3, 2, NaN]);
});

test('in a table of moves, popularity is arrivals plus departures', () => {
  const columns = {
    origin: Int32Array.of(0, 1, 2),
    destination: Int32Array.of(1, 2, 3),
    count: Float64Array.of(7, 3, 2),
  };
  const {travel, counts} = prepare({kind: 'moves', pois: poiTable(POIS), ...columns, popularity: null}, 100);
  expect([...travel.popularity]).toEqual([15, 7, 2]);
  expect(counts).toMatchObject({moves: 9, repeats: 3, mergedPois: 3});
});
