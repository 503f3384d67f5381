import {parse} from 'csv-parse/sync';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {scanDelimited} from './delimited.ts';

async function scan(chunks, delimiter = ',') {
  const rows = [];
  await scanDelimited(chunks, delimiter, 'a.csv', row => {
    rows.push({line: row.line, cells: row.cells(), fault: row.fault});
  });
  return rows;
}

const cellsOf = async (...given) => (await scan(...given)).map(({cells}) => cells);

function cut(text, places) {
  const cuts = [0, ...places.map(place => place % (text.length + 1)).sort((a, b) => a - b), text.length];
  return cuts.slice(1).map((end, at) => text.slice(cuts[at], end));
}

const cuts = fc.array(fc.nat(), {maxLength: 12});
const textOf = (units, maxLength) => fc.string({unit: fc.constantFrom(...units), maxLength});

test('any table, cut into chunks anywhere, reads back as written and as csv-parse reads it', async () => {
  // No digits: lines inside quotes that have the numbers of a row are taken for rows.
  const cell = textOf(['a', ' ', ',', ';', '\t', '"', '\n', '寺', '𠮷'], 6).map(text => text.trim());
  const table = fc
    .integer({min: 2, max: 5})
    .chain(width => fc.array(fc.array(cell, {minLength: width, maxLength: width}), {minLength: 1}));
  const form = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    quoteAll: fc.boolean(),
    ended: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(table, form, cuts, async (rows, {delimiter, lineEnd, quoteAll, ended}, places) => {
      const write = text =>
        quoteAll || /["\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
      const text = rows.map(row => row.map(write).join(delimiter)).join(lineEnd) + (ended ? lineEnd : '');
      expect(parse(text, {delimiter, record_delimiter: lineEnd})).toEqual(rows);
      expect(await cellsOf(cut(text, places), delimiter)).toEqual(rows);
    }),
    {seed: 1, numRuns: 1500},
  );
});

test('broken text reads the same wherever it is cut', async () => {
  await fc.assert(
    fc.asyncProperty(textOf(['a', '1', ',', ',', '"', ' ', '\n', '\r'], 60), cuts, async (text, places) => {
      expect(await scan(cut(text, places))).toEqual(await scan([text]));
    }),
    {seed: 2, numRuns: 2000},
  );
});

test('line ends may be mixed, and lines inside quotes are counted', async () => {
  expect(await scan(['a,1\r\nb,"two\r\nlines"\rc,3\nd,4'])).toMatchObject([
    {line: 1, cells: ['a', '1']},
    {line: 2, cells: ['b', 'two\nlines']},
    {line: 4, cells: ['c', '3']},
    {line: 5, cells: ['d', '4']},
  ]);
});

test('an open quote costs its own line', async () => {
  const rows = await scan(['u,n,x\n1,"Open,5\n2,Fine,6\n3,"Closed, well",7\n']);
  expect(rows.map(({fault}) => fault)).toEqual([undefined, 'openQuote', undefined, undefined]);
  expect(rows[3].cells).toEqual(['3', 'Closed, well', '7']);
});

test('two stray quotes do not swallow the rows between them', async () => {
  const rows = await scan(['u,n,x\n1,"Open,5\n2,Fine,6\n3,Pipe 12",7\n']);
  expect(rows.map(({cells: [user]}) => user)).toEqual(['u', '1', '2', '3']);
});

test('quotes that were not doubled stay in their cell, and leave the other cells alone', async () => {
  expect(await cellsOf(['"u1","The "Best" Bar","35.1"\nu2,"Joe" Cafe,35.2\n"u3","The "A", B","35.3"\n'])).toEqual([
    ['u1', 'The "Best" Bar', '35.1'],
    ['u2', '"Joe" Cafe', '35.2'],
    ['u3', 'The "A", B', '35.3'],
  ]);
});

test('a space may come before or after a quoted cell', async () => {
  expect(await cellsOf(['a, "b, c" , d\n'])).toEqual([['a', 'b, c', 'd']]);
});

test('a line past the limit is refused by its number, without reading on', async () => {
  function* endless() {
    yield 'a,b\n';
    for (;;) yield 'x'.repeat(65_536);
  }
  await expect(scan(endless())).rejects.toThrow('Line 2 of a.csv has more than 1,000,000 characters');
  await expect(scan([`${','.repeat(2000)}\n`])).rejects.toThrow('Line 1 of a.csv has more than 2,000 columns');
});
