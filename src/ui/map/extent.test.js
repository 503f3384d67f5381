import fc from 'fast-check';
import {expect, test} from 'vitest';
import {extentOf, withoutOutliers} from './extent.ts';

const spots = (...pairs) => pairs.map(([lat, lon]) => ({lat, lon}));
const town = (count, lat, lon) =>
  Array.from({length: count}, (_, i) => ({lat: lat + (i % 5) / 100, lon: lon + i / 500}));

test('a box crosses the date line where that is shorter', () => {
  expect(extentOf(spots([-18, 178], [-14, -172], [-21, -175]))).toEqual([178, -21, 188, -14]);
  expect(extentOf(spots([51, -1], [48, 2]))).toEqual([-1, 48, 2, 51]);
  expect(extentOf(spots([35, 139]))).toEqual([139, 35, 139, 35]);
});

test('a box holds every spot, and no narrower one does', () => {
  const spot = fc.record({lat: fc.integer({min: -90, max: 90}), lon: fc.integer({min: -179, max: 179})});
  const widthFrom = (west, all) => Math.max(...all.map(({lon}) => (lon - west + 720) % 360));
  const property = fc.property(fc.array(spot, {minLength: 1}), all => {
    const [west, , east] = extentOf(all);
    expect(widthFrom(west, all)).toBe(east - west);
    expect(Math.min(...all.map(({lon}) => widthFrom(lon, all)))).toBe(east - west);
  });
  fc.assert(property, {seed: 1});
});

test('one misplaced spot is left out, but not a second town or one of a handful', () => {
  const osaka = town(26, 34.7, 135.5);
  expect(withoutOutliers([...osaka, ...spots([35.7, 139.7])])).toEqual(osaka);
  expect(withoutOutliers([...osaka, ...town(6, 35.7, 139.7)])).toHaveLength(32);
  expect(withoutOutliers([...town(4, 34.7, 135.5), ...spots([35.7, 139.7])])).toHaveLength(5);
});

test('outliers are found across the date line', () => {
  const fiji = [...town(20, -17, 179.95), ...town(20, -17, -179.99)];
  expect(withoutOutliers([...fiji, ...spots([0, 0])])).toEqual(fiji);
});
