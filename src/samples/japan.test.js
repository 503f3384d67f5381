import {expect, test} from 'vitest';
import {regionsOf} from '../geography/regions.ts';
import {describe} from '../travel/describe.ts';
import {MODEL_SETTINGS} from '../travel/settings.ts';
import {prepare} from '../travel/moves.ts';
import {simulateJapan} from './japan.ts';
import {LANDMARKS} from './japanLandmarks.ts';

const log = simulateJapan(1);

test('it is the size of the paper’s data, and its landmarks lead and survive the merge', () => {
  const {counts, travel, leaders} = prepare(log, MODEL_SETTINGS.mergeRadius.default);
  expect(counts).toMatchObject({visits: 441_087, users: 52_355});
  expect(counts.pois / 19_827).toBeCloseTo(1, 1.5);
  expect(counts.mergedPois / 14_319).toBeCloseTo(1, 1.5);
  const names = [...leaders.keys()]
    .sort((a, b) => travel.popularity[b] - travel.popularity[a])
    .map(i => log.pois.names[leaders[i]]);
  const landmarks = LANDMARKS.map(([name]) => name);
  expect(landmarks).toEqual(expect.arrayContaining(names.slice(0, 30)));
  expect(landmarks.filter(name => !names.includes(name))).toEqual([]);
  expect(new Set(log.pois.names).size).toBe(counts.pois);
});

test('its places are in all 47 prefectures, and nowhere else', async () => {
  expect(new Set(await regionsOf(log.pois)).size).toBe(47);
});

test('it grows, is rated about 4, and frequent travellers go to less popular places', () => {
  const {timeline, ratings, taste} = describe(log);
  expect(timeline.y).toHaveLength(96);
  expect(timeline.y[90]).toBeGreaterThan(5 * timeline.y[5]);
  expect(ratings.mean).toBeCloseTo(4, 1);
  expect(taste.y[49]).toBeLessThan(0.7 * taste.y[0]);
});

test('a seed gives the same log again, and another seed a different one', () => {
  const same = other => other.poi.every((poi, row) => poi === log.poi[row]);
  expect([same(simulateJapan(1)), same(simulateJapan(2))]).toEqual([true, false]);
});
