import {gzipSync} from 'node:zlib';
import {zipSync} from 'fflate';
import {afterEach, expect, test} from 'vitest';
import {file, fixture, open, openWith, questionOf, visitsOf} from '../fixtures/files.js';
import {LIMITS} from '../limits.ts';
import {load, openFiles} from '../load.ts';
import {previewText} from '../preview.ts';

const WINTER = [
  [0, '06', 35.0394, 135.7292, Date.UTC(2010, 11, 15, 9)],
  [0, '6', 34.689, 135.8398, Date.UTC(2010, 11, 15, 13, 30, 5)],
  [1, '6', 34.689, 135.8398, Date.UTC(2011, 0, 2)],
  [1, '06', 35.0394, 135.7292, Date.UTC(2010, 11, 31, 23, 59, 59)],
];

const log = (rows, pois = 5) =>
  [
    'user,poi,lat,lon',
    ...Array.from({length: rows}, (_, at) => `u${at % 7},p${at % pois},35.${at % pois},139.5`),
    '',
  ].join('\n');

test.each(['visits.xlsx', 'visits.parquet'])('%s keeps its ids, names and wall-clock times', async name => {
  const opened = await open(fixture(name));
  expect(visitsOf(opened)).toEqual(WINTER);
  expect(opened.data.pois.names).toEqual(['金閣寺', '東大寺']);
  expect((await openWith(opened.choices, fixture(name))).data).toEqual(opened.data);
});

test.each([
  ['visits.xlsx', 'damaged or incomplete workbook'],
  ['visits.parquet', 'could not be read as Parquet'],
])('half of %s is refused', async (name, words) => {
  await expect(open(new File([fixture(name).slice(0, 900)], name))).rejects.toThrow(words);
});

test('joined gzip files are read whole, and a cut one is refused', async () => {
  const text = log(3000);
  const joined = Buffer.concat([gzipSync(text.slice(0, 999)), gzipSync(text.slice(999))]);
  expect((await open(file(joined))).report.used).toBe(3000);
  await expect(open(file(gzipSync(text).subarray(0, -20)))).rejects.toThrow('damaged or incomplete gzip');
});

test.each([
  ['', 'is empty'],
  ['\n \n', 'is empty'],
  ['user,poi,lat,lon\n', 'only a header'],
  ['{"type": "FeatureCollection"}', 'holds JSON'],
  ['%PDF-1.7', 'a PDF document'],
  ['<?xml version="1.0"?><gpx/>', 'XML'],
  ['Dear all\nHere are my notes\nfrom the trip\n', 'is not a table'],
  [zipSync({'a.csv': new Uint8Array(3)}), 'zip archive'],
])('a file that is no table is called so (%#)', async (content, words) => {
  await expect(open(file(content))).rejects.toThrow(words);
});

// 金閣寺 in Shift-JIS, far below the rows that are sampled.
const shiftJis = file(Buffer.from(`${log(9000)}u1,\x8b\xe0\x8a\x74\x8e\x9b,35.1,139.1\n`, 'latin1'));

test('text that is not UTF-8 is asked about by its line, and read in the encoding given', async () => {
  expect(await questionOf(shiftJis)).toMatchObject({
    topic: 'encoding',
    message: 'log.csv is not UTF-8 text (line 9002).',
  });
  const {data} = await openWith({tables: [{encoding: 'shift_jis'}]}, shiftJis);
  expect(data.pois.ids.at(-1)).toBe('金閣寺');
});

test('the preview of an encoding shows the lines that depend on it', async () => {
  const [table] = await openFiles([shiftJis]);
  expect((await previewText(table, 'shift_jis')).lines.at(-1)).toBe('u1,金閣寺,35.1,139.1');
  expect((await previewText(table, 'utf-8')).valid).toBe(false);
});

test('a byte-order mark wins over a chosen encoding', async () => {
  const {data} = await openWith({tables: [{encoding: 'shift_jis'}]}, `\uFEFF${log(4)}u1,寺,35.1,139.1\n`);
  expect(data.pois.ids.at(-1)).toBe('寺');
});

test('progress rises to the end of the last file', async () => {
  const seen = [];
  await load([file(log(20_000)), file(gzipSync(log(20_000)))], {}, ({fraction}) => seen.push(fraction));
  expect(seen.length).toBeGreaterThan(5);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toBeCloseTo(1, 1);
});

const STATED = {...LIMITS};
afterEach(() => Object.assign(LIMITS, STATED));

test.each([
  [{rows: 5000}, file(log(20_000)), 'more than 5,000 rows'],
  [{pois: 100}, file(log(500, 101)), 'more than 100 POIs'],
  [{unpackedBytes: 1e5}, file(gzipSync(log(20_000))), 'GB when unpacked'],
  [{workbookBytes: 1e4}, fixture('visits.xlsx'), 'MB when unpacked'],
])('input past a limit of %o is refused', async (limit, input, words) => {
  Object.assign(LIMITS, limit);
  await expect(open(input)).rejects.toThrow(words);
});
