import {range} from 'd3-array';
import {expect, test} from 'vitest';
import {Analysis} from './analysis.ts';
import {logOf, queryOf, START, tableOf} from './fixtures.js';
import {interestInNames} from './nameInterest.ts';
import {DAY} from './time/units.ts';
import {finish} from './work.ts';

const interest = (data, names, settings) => finish(interestInNames(new Analysis(data), queryOf(settings), names));
const daily = (keyword, perDay, days = range(20), user = 'u') =>
  days.flatMap(day => range(perDay).map(i => [user, keyword, START + (day + i / perDay) * DAY]));
const near = value => expect.toSatisfy(found => Math.abs(found / value - 1) < 0.06);

test('a name gets the daily rate of the keywords that hold all its words', () => {
  const log = logOf([
    ...daily('kyoto tower hours', 4),
    ...daily('ＴＯＷＥＲ Kyoto', 6),
    ...daily('kyoto', 30),
    ...daily('清水寺の拝観料', 5),
    ...daily('iphone 15', 9),
    ...daily('Kyoto Tower', 50, range(20), 'robot'),
  ]);
  const names = ['Kyoto Tower', 'Kyoto', '清水寺', 'Tokyo Tower', '15', '', 'kyoto tower'];
  expect(interest(log, names, {excluded: ['robot']})).toEqual([near(10), near(40), near(5), 0, 0, 0, near(10)]);
});

test('the rate is the one at the end of the log', () => {
  const log = logOf([...daily('old', 50, range(10)), ...daily('new', 50, range(10, 20))]);
  const [old, recent] = interest(log, ['old', 'new']);
  expect(old).toBeLessThan(1);
  expect(recent).toEqual(near(50));
});

test('a column of a table matches by its name, and a log without keywords matches nothing', () => {
  expect(interest(tableOf(Array(100).fill(50)), ['N', 'other'])).toEqual([near(1200), 0]);
  expect(interest(logOf(daily(null, 3)), ['a'])).toEqual([0]);
});
