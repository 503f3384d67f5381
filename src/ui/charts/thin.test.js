import fc from 'fast-check';
import {expect, test} from 'vitest';
import {domainOf, ticksOf} from './axes.ts';
import {thin} from './thin.ts';

test('thinning keeps the highest and lowest value of every pixel column, in order', () => {
  const values = fc.array(fc.oneof(fc.integer(), fc.constant(NaN)), {minLength: 1, maxLength: 400, size: 'max'});
  fc.assert(
    fc.property(values, fc.integer({min: 1, max: 50}), (y, perPixel) => {
      const kept = thin(y, [0, y.length], i => i / perPixel);
      expect(kept).toEqual(kept.toSorted((a, b) => a - b));
      expect(kept.length).toBeLessThanOrEqual(5 * Math.ceil(y.length / perPixel));
      for (let start = 0; start < y.length; start += perPixel) {
        const all = y.slice(start, start + perPixel).filter(Number.isFinite);
        const drawn = kept
          .filter(i => i >= start && i < start + perPixel)
          .map(i => y[i])
          .filter(Number.isFinite);
        expect([Math.min(...drawn), Math.max(...drawn)]).toEqual([Math.min(...all), Math.max(...all)]);
      }
    }),
    {seed: 1},
  );
});

test('zeros leave a log axis with a positive domain and decade ticks', () => {
  const axis = {label: '', scale: 'log'};
  const domain = domainOf(axis, [[0, 3, 2000, NaN]], true);
  expect(domain[0]).toBe(1);
  expect(ticksOf(axis, domain, 6)).toEqual([1, 10, 100, 1000]);
});
