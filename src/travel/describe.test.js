import {expect, test} from 'vitest';
import {describe} from './describe.ts';

// Along the equator a degree is 111.319 km. D is at the very position of A.
const pois = {ids: ['A', 'B', 'C', 'D'], lat: new Float64Array(4), lon: Float64Array.of(0, 0.1, 1, 0), rating: null};
const plain = ({x, y}) => Array.from(x, (at, i) => [at, y[i]]);

function logOf(rows, more) {
  const column = (Type, at, read = Number) => Type.from(rows, row => read(row[at]));
  return {
    kind: 'visits',
    pois,
    userCount: new Set(rows.map(([user]) => user)).size,
    user: column(Int32Array, 0),
    poi: column(Int32Array, 1, id => pois.ids.indexOf(id)),
    time: column(Float64Array, 2, Date.parse),
    dated: true,
    offsetMinutes: 0,
    rating: column(Float32Array, 3),
    ...more,
  };
}

const ROWS = [
  [0, 'C', '2024-03-01', 5],
  [0, 'A', '2023-11-05', 4.1],
  [0, 'B', '2023-12-31T20:00Z', 5],
  [1, 'A', '2023-11-06'],
  [1, 'A', '2023-11-07', 2],
  [1, 'D', '2023-11-08'],
  [2, 'A', '2024-03-31'],
];

test('a small log gives the figures that counting by hand does', () => {
  const {timeline, ratings, users, pois: places, distances, taste} = describe(logOf(ROWS));
  expect(plain(timeline)).toEqual([4, 1, 0, 0, 2].map((count, i) => [Date.UTC(2023, 10 + i), count]));
  expect(plain(ratings)).toEqual([
    [2, 1],
    [4.1, 1],
    [5, 2],
  ]);
  expect(ratings.mean).toBeCloseTo(4.025, 6);
  expect(plain(users.frequencies)).toEqual([
    [1, 1],
    [2, 1],
    [3, 1],
  ]);
  expect(plain(places.ccdf)).toEqual([
    [1, 1],
    [3, 0.25],
  ]);
  expect(plain(taste)).toEqual([
    [1, 3],
    [2, 2],
    [3, 5 / 3],
  ]);
  expect(plain(distances.frequencies)).toEqual([
    [0.5, 1],
    [11.5, 1],
    [100.5, 1],
  ]);
  expect(distances.median).toBeCloseTo(11.132, 3);
  expect([...distances.ccdf.y]).toEqual([2 / 3, 1 / 3]);
  expect([users.fit, places.fit, distances.fit]).toEqual([null, null, null]);
});

test('months follow the file’s own calendar, and a short log goes by the day', () => {
  expect([...describe(logOf(ROWS, {offsetMinutes: 540})).timeline.y]).toEqual([4, 0, 1, 0, 2]);
  const {timeline} = describe(logOf(ROWS.map((row, i) => row.with(2, `2024-02-${27 + 2 * (i % 2)}`))));
  expect([timeline.unit, ...timeline.y]).toEqual(['day', 4, 0, 3]);
});

test('what the data lacks is null', () => {
  const lone = describe(logOf([[0, 'A', '2024-01-01']], {dated: false}));
  expect(lone).toMatchObject({timeline: null, ratings: null, distances: null});
});

test('many different ratings are binned, and none is lost', () => {
  const {ratings} = describe(logOf(Array.from({length: 401}, (_, i) => [0, 'A', '2024-01-01', 1 + i / 100])));
  expect(ratings.x.length).toBeLessThan(25);
  expect(ratings.y.reduce((a, b) => a + b)).toBe(401);
});

test('a table of moves counts each row as often as it says, and has no users', () => {
  const [origin, destination] = [Int32Array.of(0, 1, 0, 2), Int32Array.of(1, 0, 2, 2)];
  const described = describe({kind: 'moves', pois, origin, destination, count: Float64Array.of(10, 5, 2, 99)});
  expect(plain(described.distances.frequencies)).toEqual([
    [11.5, 15],
    [111.5, 2],
  ]);
  expect(described).toMatchObject({timeline: null, users: null, pois: null, taste: null});
});
