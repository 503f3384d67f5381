import {range, sum} from 'd3-array';
import {describe, expect, test} from 'vitest';
import {seededRandom} from '../../stats/random.ts';
import {Analysis} from '../analysis.ts';
import {logOf, queryOf, START, tracked} from '../fixtures.js';
import {DAY, HOUR, MINUTE} from '../time/units.ts';
import {interestsOf} from './interests.ts';
import {Lookup} from './lookup.ts';
import {findRising, logBinomialTail, usersYetToSearch} from './rising.ts';
import {traitsOf} from './users.ts';

const select = (rows, settings) => new Analysis(logOf(rows)).select(queryOf(settings));
const hourly = pairs => pairs.map(([user, keyword], i) => [user, keyword, START + i * HOUR]);

function interests(rows, settings) {
  const selection = select(rows, settings);
  return interestsOf(selection, selection.rows, queryOf(settings));
}

describe('a virtual user', () => {
  const log = logOf(
    hourly('b:tea b:tea 9:tea 10:tea 2:tea b:cake 10:cake 9:cake z:cake'.split(' ').map(row => row.split(':'))),
  );
  const subjects = [{kind: 'virtual', name: 'tea'}];

  test('is the top searchers, ties going by id as text, with all their searches', () => {
    const {members, count} = tracked(log, {subjects});
    expect(members.map(({user}) => user)).toEqual(['b', '10', '2']);
    expect([...count]).toEqual([1, 1, 0, 1, 1, 1, 1, 0, 0]);
  });

  test('follows the number of searchers and the users left out', () => {
    expect(tracked(log, {subjects, topUsers: 1, excluded: ['b']}).members).toEqual([{user: '10', searches: 1}]);
  });

  test('of an unknown keyword is refused by name', () => {
    expect(() => tracked(log, {subjects: [{kind: 'virtual', name: 'gin'}]})).toThrow('is for “gin”');
  });
});

describe('grouping', () => {
  const groups = (keywords, settings) =>
    interests(hourly(keywords.map(keyword => ['u', keyword])), settings).ranked.map(({searches}) => searches);

  test.each([
    [['Kyoto Hotel', 'ｋｙｏｔｏ　ｈｏｔｅｌ', 'hotel kyoto']],
    [['ラーメン', 'らーめん', 'ﾗｰﾒﾝ']],
    [['京都ホテル', 'ホテル 京都', '京都　ホテル']],
    [['weather', 'weather tomorrow']],
    [['温泉', '箱根温泉']],
  ])('joins %j', keywords => expect(groups(keywords)).toEqual([keywords.length]));

  test.each([[['c', 'c++', 'c#']], [['kyoto hotel', 'osaka hotel']], [['東京', '京都']], [['???', '!!!']]])(
    'keeps %j apart',
    keywords => expect(groups(keywords)).toEqual(keywords.map(() => 1)),
  );

  test('can be undone for one keyword or for all', () => {
    const keywords = ['tea', 'tea', 'Tea', 'green tea'];
    expect(groups(keywords)).toEqual([4]);
    expect(groups(keywords, {separated: ['Tea']})).toEqual([3, 1]);
    expect(groups(keywords, {separated: ['green tea']})).toEqual([3, 1]);
    expect(groups(keywords, {grouping: 'spelling'})).toEqual([3, 1]);
    expect(groups(keywords, {grouping: 'none'})).toEqual([2, 1, 1]);
  });
});

test('interests have repeats, gaps and spans, fade by half-lives, and take the lead in turn', () => {
  const at = (keyword, hours) => hours.map(hour => ['u', keyword, START + hour * HOUR]);
  const found = interests([...at('tea', [0, 1, 4]), ...at('cake', [5, 12])], {halfLife: 4});
  expect(found.ranked).toMatchObject([
    {
      name: 'tea',
      searches: 3,
      gap: 2 * HOUR,
      span: 4 * HOUR,
      strength: expect.closeTo(2 ** -3 + 2 ** -2.75 + 2 ** -2, 9),
    },
    {name: 'cake', searches: 2, gap: 7 * HOUR, span: 7 * HOUR, strength: expect.closeTo(1 + 2 ** -1.75, 9)},
  ]);
  expect(found.reigns.map(({interest, from}) => [interest, (from - START) / HOUR])).toEqual([
    [0, 0],
    [1, 12],
  ]);
  expect(found.changes).toBe(1);
  const edges = Float64Array.from([0, 4, 8], hour => START + hour * HOUR);
  expect(found.traceOf(1, {edges, count: 2})).toEqual(Float64Array.of(0, 2 ** -0.75));
});

describe('rising keywords', () => {
  const random = seededRandom(1);
  const any = count => Math.floor(random() * count);
  const steady = range(6000).map(() => [`u${any(300)}`, `word${any(60)}`, START + any(5 * DAY)]);
  const late = () => START + 4.2 * DAY + any(DAY / 2);

  test('do not come of chance, or of one eager user', () => {
    const eager = range(200).map(() => ['u1', 'word1', late()]);
    expect(findRising(select([...steady, ...eager]), 'auto')).toEqual({period: DAY, keywords: []});
  });

  test('come with exactly the users who have not searched for them', () => {
    const selection = select([...steady, ...range(20).map(user => [`u${user}`, user % 2 ? 'snow' : 'Snow', late()])]);
    expect(findRising(selection, 'auto').keywords).toEqual([{keyword: 'Snow', recent: 20, expected: 0, notYet: 280}]);
    expect(new Set(usersYetToSearch(selection, 'snow'))).toEqual(new Set(range(20, 300).map(user => `u${user}`)));
  });

  test('are tested by the binomial tail', () => {
    expect(Math.exp(logBinomialTail(8, 10, 0.5))).toBeCloseTo((45 + 10 + 1) / 1024, 9);
  });
});

test('robots are pointed out, and a busy person is not', () => {
  const random = seededRandom(2);
  const rows = (user, count, at) => range(count).map(i => [user, 'x', START + Math.floor(at(i))]);
  const traits = traitsOf(
    select([
      ...rows('person', 900, i => (i % 5) * DAY + random() * 16 * HOUR),
      ...rows('sleepless', 800, () => random() * 3 * DAY),
      ...rows('fast', 700, () => random() * HOUR),
      ...rows('regular', 60, i => i * 7 * MINUTE),
    ]),
  );
  expect(traits.map(({robot}) => robot)).toEqual([
    null,
    'searched for 3 days without a break of three hours',
    'made 700 searches in one hour',
    'searched every 7 min like clockwork',
  ]);
  expect(traits[3]).toMatchObject({searches: 60, gap: 7 * MINUTE, span: 59 * 7 * MINUTE});
  expect(sum(traits, ({searches}) => searches)).toBe(2460);
});

test('a look-up lists an exact match first, then the busiest, then those already chosen', () => {
  const lookup = new Lookup(['tea', 'Green Tea', 'teapot', 'team', 'cake']);
  const found = lookup.find('ＴＥＡ', i => [1, 9, 5, 2, 20][i], null, 2, ['team', 'cake']);
  expect(found.map(({name}) => name)).toEqual(['tea', 'Green Tea', 'team']);
});

test('a keyword is found whatever its kana or accents', () => {
  const lookup = new Lookup(['ラーメン', 'Café', 'うどん']);
  const namesFor = typed => lookup.find(typed, () => 1, null, 5, []).map(({name}) => name);
  expect(['らーめん', 'cafe', 'ｳﾄﾞﾝ'].map(namesFor)).toEqual([['ラーメン'], ['Café'], ['うどん']]);
});
