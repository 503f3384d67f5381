import {expect, test} from 'vitest';
import {open, questionOf} from '../fixtures/files.js';

const seriesOf = ({data}) => data.series.map(({name, values, isIndex}) => [name, [...values], isIndex]);

test('a search log keeps its users, keywords and times', async () => {
  const {data} = await open([
    'ユーザーID,検索キーワード,日時',
    '06,温泉,2020/1/2 9:00',
    '6,"tea, green",2020/1/2 9:30',
  ]);
  expect(data).toEqual({
    kind: 'events',
    clock: {zoned: false, offsetMinutes: 0},
    time: Float64Array.of(Date.UTC(2020, 0, 2, 9), Date.UTC(2020, 0, 2, 9, 30)),
    users: {ids: ['06', '6'], index: Int32Array.of(0, 1)},
    keywords: {ids: ['温泉', 'tea, green'], index: Int32Array.of(0, 1)},
  });
});

test.each([
  ['query,time', 'tea,', [false, true]],
  ['user,time', 'u1,', [true, false]],
  ['time', '', [false, false]],
])('a log of “%s” alone is a search log', async (header, start, has) => {
  const {data} = await open([header, `${start}2020-01-02 09:00`, `${start}2020-01-02 09:07`]);
  expect([data.kind, Boolean(data.users), Boolean(data.keywords)]).toEqual(['events', ...has]);
});

test('the clock is the file’s offset if it has just one, else UTC', async () => {
  const clock = async offset =>
    (await open(['time', '2020-01-02T09:00+09:00', `2020-01-02T10:00${offset}`])).data.clock;
  expect(await clock('+09:00')).toEqual({zoned: true, offsetMinutes: 540});
  expect(await clock('-05:00')).toEqual({zoned: true, offsetMinutes: 0});
});

test('counts come in rising time, with zero and missing apart and shares left out', async () => {
  const opened = await open([
    'Date,Clicks,Views,CTR',
    '2020-01-03,0,"1,200",1%',
    '2020-01-02,,30,2%',
    '2020-01-01,5,n/a,3%',
  ]);
  expect(seriesOf(opened)).toEqual([
    ['Clicks', [5, NaN, 0], false],
    ['Views', [NaN, 30, 1200], false],
  ]);
});

test('a row for each time and keyword gives a series for each keyword', async () => {
  const opened = await open(['date,keyword,count', '2020-01-01,tea,3', '2020-01-01,rice,4', '2020-01-02,tea,5']);
  expect(seriesOf(opened)).toEqual([
    ['tea', [3, 5], false],
    ['rice', [4, NaN], false],
  ]);
});

test('an export from Google Trends is an index', async () => {
  const opened = await open(['Category: All categories', '', 'Week,tea: (Japan)', '2020-01-05,<1', '2020-01-12,100']);
  expect(seriesOf(opened)).toEqual([['tea: (Japan)', [0.5, 100], true]]);
});

test.each([
  ['2020-01-03,-4', 'negative, but there is “-4” in “count” on line 4'],
  ['2020-01-01,4', 'repeated: line 2 of a.csv and line 4 of a.csv'],
])('the count %s is refused by its line', async (row, words) => {
  expect((await questionOf(['time,count', '2020-01-01,1', '2020-01-02,2', row])).message).toContain(words);
});
