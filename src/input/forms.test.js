import {gzipSync} from 'node:zlib';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {file, open, openWith, visitsOf} from './fixtures/files.js';

const USERS = ['06', '6', '123456789012345678', '123456789012345679', 'ann'];
const POIS = [
  ['07', 'Kinkaku-ji', 35.0394, 135.7292],
  ['7', '東大寺', 34.689, 135.8398],
  ['p3', 'Fish, chips; "more"', 43.0618, 141.3545],
  ['p4', 'Two\nlines', 26.217, 127.7195],
];

const HEADERS = [
  ['user', 'poi', 'name', 'lat', 'lon', 'time'],
  ['userId', 'venue_id', 'Venue Name', 'Latitude', 'lng', 'timestamp'],
  ['USER_ID', 'PLACE_ID', 'PLACE_NAME', 'LAT', 'LONG', 'VISITED_AT'],
  ['会員ID', 'スポットID', '名称', '緯度', '経度', '訪問日時'],
];

const english = options => new Intl.DateTimeFormat('en-US', {timeZone: 'UTC', ...options});
const [long, clock] = [english({dateStyle: 'long'}), english({timeStyle: 'short'})];
const parts = date => [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
const hours = date => date.toISOString().slice(11, 16).replace(/^0/, '');
const TIMES = [
  date => [date.toISOString()],
  date => [date.toISOString().slice(0, 19).replace('T', ' ')],
  date => [`${parts(date).join('/')} ${hours(date)}`],
  date => [
    `${parts(date)
      .map((part, at) => part + '年月日'[at])
      .join('')} ${hours(date)}`,
  ],
  date => [`${long.format(date)} ${clock.format(date)}`],
  date => [date.toUTCString()],
  date => [`${parts(date).reverse().join('.')} ${hours(date)}`],
  date => [`${english().format(date)} ${clock.format(date)}`],
  date => [date / 1000],
  date => [+date],
  date => [(date / 86_400_000 + 25_569).toFixed(8)],
  date => [date.toISOString().slice(0, 10), hours(date)],
];

const visit = fc.record({
  user: fc.constantFrom(...USERS),
  poi: fc.constantFrom(...POIS),
  time: fc.integer({min: 0, max: 5e6}).map(minutes => Date.UTC(2005, 0, 1) + 60_000 * minutes),
});
// One day past the twelfth settles the order of day and month.
const visits = fc
  .array(visit, {minLength: 3, maxLength: 30})
  .map(rows => [...rows, {...rows[0], time: Date.UTC(2010, 11, 25, 9)}]);

const form = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  header: fc.constantFrom(...HEADERS),
  writeTime: fc.constantFrom(...TIMES),
  order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], {minLength: 8}),
  titles: fc.subarray(['Visitor survey', '', 'Exported 2024-05-01']),
  encoding: fc.constantFrom('utf8', 'bom', 'utf16le'),
  ...Object.fromEntries(
    ['decimalComma', 'quoteAll', 'spaces', 'blankRows', 'decoys', 'gzip', 'ended'].map(name => [name, fc.boolean()]),
  ),
});

function write(rows, {delimiter, lineEnd, header, writeTime, order, titles, encoding, ...has}) {
  const degrees = value => (has.decimalComma ? String(value).replace('.', ',') : value);
  const split = writeTime(new Date(0)).length > 1;
  const table = [
    [...header.slice(0, 5).map(name => [name]), split ? ['Date', 'Time'] : [header[5]], ['id'], ['category_id']],
    ...rows.map(({user, poi: [id, name, lat, lon], time}, at) => [
      ...[user, id, name, degrees(lat), degrees(lon)].map(cell => [cell]),
      writeTime(new Date(time)),
      [at + 1],
      [100 + (id.length % 2)],
    ]),
  ];
  const writeCell = cell => {
    const text = String(cell);
    const quoted = has.quoteAll || /["\n]/.test(text) || text.includes(delimiter);
    return (has.spaces ? ' $ ' : '$').replace('$', () => (quoted ? `"${text.replaceAll('"', '""')}"` : text));
  };
  const columns = order.filter(at => has.decoys || at < 6);
  const lines = table.map(row => columns.flatMap(at => row[at].map(writeCell)).join(delimiter));
  if (has.blankRows) lines.splice(2, 0, '', delimiter.repeat(5));
  const text = [...titles, ...lines].join(lineEnd) + (has.ended ? lineEnd : '');
  const bytes = Buffer.from((encoding === 'utf8' ? '' : '\uFEFF') + text, encoding === 'bom' ? 'utf8' : encoding);
  return file(has.gzip ? gzipSync(bytes) : bytes);
}

test('any visit log, in any mix of forms, reads back the same with no question', async () => {
  await fc.assert(
    fc.asyncProperty(visits, form, async (rows, written) => {
      const users = [...new Set(rows.map(({user}) => user))];
      const opened = await open(write(rows, written));
      expect(visitsOf(opened)).toEqual(
        rows.map(({user, poi: [id, , lat, lon], time}) => [users.indexOf(user), id, lat, lon, time]),
      );
      expect(opened.data.pois.names).toEqual([...new Set(rows.map(({poi}) => poi[1]))]);
      expect(opened.report).toMatchObject({rows: rows.length, used: rows.length});
      expect((await openWith(opened.choices, write(rows, written))).data).toEqual(opened.data);
    }),
    {seed: 6, numRuns: 400},
  );
});

test('characters and quoted cells survive the edges of the pieces in which a file is read', async () => {
  const rows = fc.sample(visit, {seed: 7, numRuns: 25_000});
  for (const written of fc.sample(form, {seed: 8, numRuns: 3})) {
    const {data} = await open(write(rows, written));
    expect(Array.from(data.poi, at => data.pois.names[at])).toEqual(rows.map(({poi}) => poi[1]));
  }
});

const isClear = error => /log\.csv|No row can be used|dates/i.test(error.message) && !(error instanceof TypeError);

test('random bytes get a message that names the file', async () => {
  const magic = fc.constantFrom('', '\x1f\x8b\x08', 'PK\x03\x04', 'PAR1', '\xff\xfe', '\xef\xbb\xbf');
  await fc.assert(
    fc.asyncProperty(magic, fc.uint8Array({maxLength: 3000, size: 'max'}), async (start, bytes) => {
      const framed = [start, bytes, start].map(part => Buffer.from(part, 'latin1'));
      await expect(open(file(Buffer.concat(framed)))).rejects.toSatisfy(isClear);
    }),
    {seed: 9, numRuns: 300},
  );
});

test('a damaged log gets a clear message, or an account of every row', async () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...'",;\n\t 0x-'.split(''))), {
    minLength: 1,
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(visits, form, edits, async (rows, written, changes) => {
      const text = (await write(rows, {...written, gzip: false, encoding: 'utf8'}).text()).split('');
      for (const [at, character] of changes) text[at % text.length] = character;
      const {report, dropped, error} = await open(file(text.join(''))).catch(error => ({error}));
      if (error) expect(error).toSatisfy(isClear);
      else expect(report.used + dropped.length).toBe(report.rows);
    }),
    {seed: 10, numRuns: 400},
  );
});
