import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Row} from '../formats/row.ts';
import {civilDay} from './dates.ts';
import {Interner} from './interner.ts';
import {parseDegrees, parseNumber, readDegrees} from './numbers.ts';
import {TimeReader} from './times.ts';

function rowOf(...cells) {
  const row = new Row();
  row.fill(cells);
  return row;
}

const readTime = (text, order = 'dmy') =>
  new TimeReader(order).read(rowOf(text), {time: 0, timeOfDay: -1, form: 'written', perMillisecond: 1});

test.each([
  ['2010-12-15T09:00:00Z', '2010-12-15T09:00Z'],
  ['2010-12-15T09:00:00.250+09:00', '2010-12-15T00:00:00.250Z'],
  ['2010-12-15 09:00:00-0530', '2010-12-15T14:30Z'],
  ['2010-12-15 09:00:00+09', '2010-12-15T00:00Z'],
  ['2010-12-15 09:00:00 UTC', '2010-12-15T09:00Z'],
  ['2010/12/15 9:00', '2010-12-15T09:00Z'],
  ['2010.12.15', '2010-12-15T00:00Z'],
  ['2010年12月15日', '2010-12-15T00:00Z'],
  ['２０１０年１２月１５日(水) 午後3時5分', '2010-12-15T15:05Z'],
  ['平成22年12月15日', '2010-12-15T00:00Z'],
  ['December 15th, 2010 at 12:05 AM', '2010-12-15T00:05Z'],
  ['15-Dec-10', '2010-12-15T00:00Z'],
  ['Wed, 15 Dec 2010 09:00:00 GMT', '2010-12-15T09:00Z'],
  ['Tue Apr 03 18:17:18 +0000 2012', '2012-04-03T18:17:18Z'],
  ['Wed Dec 15 2010 09:00:00 GMT+0900 (Japan Standard Time)', '2010-12-15T00:00Z'],
  ['15/Dec/2010:09:00:00 +0900', '2010-12-15T00:00Z'],
  ['20101215090000', '2010-12-15T09:00Z'],
  ['Dec 2010', '2010-12-01T00:00Z'],
  // This hour does not exist in the zone that the tests run in.
  ['2010-03-14 02:30', '2010-03-14T02:30Z'],
])('%s is %s', (written, iso) => {
  expect(readTime(written)).toBe(Date.parse(iso));
});

test.each(['2010-02-30', '2010-13-01 09:00', '2010-12-15 25:00', '2010-12-15 09:00 CST', 'soon', '12', ''])(
  '“%s” is no time',
  written => expect(readTime(written)).toBeNaN(),
);

test('calendar days agree with Date.UTC', () => {
  fc.assert(
    fc.property(fc.date({min: new Date('1000-01-01'), max: new Date('9999-12-31'), noInvalidDate: true}), date => {
      const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
      expect(civilDay(year, month + 1, day)).toBe(Date.UTC(year, month, day));
      expect(readTime(date.toISOString())).toBe(date.getTime());
    }),
    {seed: 3, numRuns: 1000},
  );
});

test.each([
  ['1,234', '.', 1234],
  ['1,234', ',', 1.234],
  ['1.234.567,5', '.', 1_234_567.5],
  ['1 234', ',', 1234],
  ['−３.５', '.', -3.5],
  ['1e3', '.', 1000],
  ['0x10', '.', NaN],
  ['Infinity', '.', NaN],
  ['', '.', NaN],
])('“%s” with the mark %s is %d', (written, mark, value) => {
  expect(parseNumber(written, mark)).toBe(value);
});

test('degrees may have a hemisphere, minutes and seconds', () => {
  expect(['35°30′00″N', '35.5 S', '西経135度15分', '35,125'].map(parseDegrees)).toEqual([35.5, -35.5, -135.25, 35.125]);
});

test('degrees read in place are the very numbers that Number() gives', () => {
  fc.assert(
    fc.property(fc.double({min: -180, max: 180, noNaN: true}), fc.nat(18), (degrees, digits) => {
      const written = degrees.toFixed(digits);
      expect(readDegrees(rowOf(written.replace('.', ',')), 0)).toBe(Number(written));
    }),
    {seed: 4, numRuns: 2000},
  );
});

test('ids are numbered as a Map would number them', () => {
  const [interner, map] = [new Interner(), new Map()];
  const ids = fc.sample(fc.string({unit: fc.constantFrom('0', '6', '6', '\0', '\x7f', '寺'), maxLength: 10}), {
    seed: 5,
    numRuns: 20_000,
  });
  for (const id of ids) if (!map.has(id)) map.set(id, map.size);
  expect(ids.map(id => interner.intern(`,${id},`, 1, id.length + 1))).toEqual(ids.map(id => map.get(id)));
  expect(interner.texts()).toEqual([...map.keys()]);
});
