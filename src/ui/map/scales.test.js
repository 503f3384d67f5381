import {expect, test} from 'vitest';
import {rankColor, rankRadius, rankTicks} from './scales.ts';

function luminance(color) {
  const [red, green, blue] = color.match(/\d+/g).map(channel => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each([2, 5, 97, 1000])('lightness and size alone tell the legend’s ranks apart at k = %i', k => {
  const ranks = rankTicks(k);
  expect([ranks[0], ranks.at(-1)]).toEqual([1, k]);
  ranks.slice(1).forEach((rank, i) => {
    expect(luminance(rankColor(rank, k, false))).toBeGreaterThan(luminance(rankColor(ranks[i], k, false)));
    expect(luminance(rankColor(rank, k, true))).toBeLessThan(luminance(rankColor(ranks[i], k, true)));
    expect(rankRadius(rank, k)).toBeLessThan(rankRadius(ranks[i], k));
  });
});

test('a lone place looks like any first place', () => {
  expect([rankColor(1, 1, false), rankRadius(1, 1)]).toEqual([rankColor(1, 100, false), rankRadius(1, 100)]);
});
