import fc from 'fast-check';
import {expect, test} from 'vitest';
import {rankScores, similarity} from './ranking.ts';

const score = fc.oneof(
  fc.nat(4),
  fc.double({min: 0, max: 1e9, noNaN: true}),
  fc.nat(9).map(i => 1 + i * 1e-12),
);

test('ranks go by falling score and then by index, and rs(k) is the share in both top lists', () => {
  const property = fc.property(fc.array(fc.tuple(score, score), {minLength: 1, maxLength: 50}), rows => {
    const [a, b] = [0, 1].map(j => rankScores(Float64Array.from(rows, row => row[j])));
    expect([...a.order]).toEqual([...rows.keys()].sort((i, j) => rows[j][0] - rows[i][0] || i - j));
    const shared = k => a.order.slice(0, k).filter(i => b.order.slice(0, k).includes(i)).length;
    expect([...similarity(a, b, 1000)]).toEqual(rows.map((_, i) => shared(i + 1) / (i + 1)));
  });
  fc.assert(property, {seed: 1});
});

test('scores that differ only by rounding count as tied', () => {
  expect([...rankScores(Float64Array.of(1, 1 + 3e-7, 1.1, 1 - 2e-7), 1e-6).order]).toEqual([2, 0, 1, 3]);
});
