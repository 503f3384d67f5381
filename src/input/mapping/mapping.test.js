import {expect, test} from 'vitest';
import {open, openWith, questionOf, visitsOf} from '../fixtures/files.js';

const POSITIONS = ['35.0394,135.7292', '34.6890,135.8398', '35.6586,139.7454'];
/** Twelve visits by four users to three places, each written by `write`. */
const rows = write =>
  Array.from({length: 12}, (_, at) => {
    const [lat, lon] = POSITIONS[at % 3].split(',');
    const name = ['Golden Pavilion', 'Great Buddha', 'Red Tower'][at % 3];
    return write({at, user: 101 + (at >> 2), poi: 7 + (at % 3), name, lat, lon, time: `2020-05-${10 + at} 09:00`});
  });
const CLEAN = ['user,poi,lat,lon,time', ...rows(r => [r.user, r.poi, r.lat, r.lon, r.time])];
const VISITS = ['user,poi,time', ...rows(r => [r.user, r.poi, r.time])];
const POIS = ['poi,name,lat,lon', ...rows(r => [r.poi, r.name, r.lat, r.lon]).slice(0, 3)];
const FORMS = {
  'no header': [CLEAN.slice(1)],
  'no header, longitude first': [rows(r => [r.user, r.time, r.lon, r.lat, r.poi])],
  'no header and a row number': [rows(r => [r.at + 1, r.user, r.poi, r.lat, r.lon, r.time])],
  'a pandas index': [[',user,poi,lat,lon,time', ...CLEAN.slice(1).map((row, at) => `${at},${row}`)]],
  'R row names': [[CLEAN[0], ...CLEAN.slice(1).map((row, at) => `"${at + 1}",${row}`)]],
  'Excel’s separator line': [['sep=;', ...CLEAN.map(row => String(row).replaceAll(',', ';'))]],
  'a comma after each row': [[CLEAN[0], ...CLEAN.slice(1).map(row => `${row},`)]],
  'a row id and a category id': [
    ['id,venueCategoryId,userId,venueId,lng,lat,time', ...rows(r => [r.at, 5, r.user, r.poi, r.lon, r.lat, r.time])],
  ],
  'a source and a target that are no places': [
    [`${CLEAN[0]},source,target`, ...CLEAN.slice(1).map(row => `${row},web,app`)],
  ],
  'headers that are swapped beyond doubt': [['user,poi,lon,lat,time', ...CLEAN.slice(1)]],
  'a POI table': [VISITS, POIS],
  'the POI table first': [POIS, VISITS],
  'a POI table keyed by “id”': [VISITS, ['id,name,latitude,longitude', ...POIS.slice(1)]],
  'two files with no header': [VISITS.slice(1), POIS.slice(1)],
  'two months with their columns in different orders': [
    CLEAN.slice(0, 7),
    ['time,lon,lat,poi,user', ...rows(r => [r.time, r.lon, r.lat, r.poi, r.user]).slice(6)],
  ],
  'two POI tables': [VISITS, POIS.slice(0, 3), [POIS[0], POIS[3]]],
};

test.each(Object.entries(FORMS))('a log with %s gives the result of the clean one', async (_, files) => {
  expect(visitsOf(await open(...files))).toEqual(visitsOf(await open(CLEAN)));
});

test('a log joins its POI table by name, although the table also has ids', async () => {
  const {data} = await open(['会員ID,訪問先,日時', ...rows(r => [r.user, r.name, r.time])], POIS);
  expect(data.pois.ids).toEqual(['Golden Pavilion', 'Great Buddha', 'Red Tower']);
  expect([...data.pois.lat]).toEqual([35.0394, 34.689, 35.6586]);
});

const withPosition = position => ['user,poi,lat,lon', ...rows(r => [r.user, r.poi, position(r)])];
const dated = date => ['user,poi,lat,lon,date', ...rows(r => [r.user, r.poi, r.lat, r.lon, date(r)])];

test.each([
  ['no user', [['poi,lat,lon,time', ...rows(r => [r.poi, r.lat, r.lon, r.time])]], 'columns', 'no user column'],
  ['no longitude', [['user,poi,lat', ...rows(r => [r.user, r.poi, r.lat])]], 'columns', 'no longitude column'],
  ['no positions', [VISITS], 'needsPois', 'Add a POI table'],
  [
    'both degrees in one cell',
    [['user,poi,at', ...rows(r => [r.user, r.poi, `"${r.lat}, ${r.lon}"`])]],
    'needsPois',
    'Split “at”',
  ],
  ['no visits', [POIS], 'needsVisits', 'lists places but no visits'],
  ['metres', [withPosition(r => [3_880_000 + r.poi, 566_000 + r.poi])], 'columns', 'metres, not degrees'],
  ['positions near a pole', [withPosition(r => [`-73.9${r.poi}`, `40.7${r.poi}`])], 'columns', 'may be swapped'],
  ['only (0, 0)', [withPosition(() => [0, 0])], 'columns', '(0, 0)'],
  ['a track', [['time,lat,lon', ...rows(r => [r.time, `35.1${r.at}1`, `139.2${r.at}1`])]], 'columns', 'GPS track'],
  [
    'a track with a user',
    [['user,time,lat,lon', ...rows(r => [r.user, r.time, `35.1${r.at}1`, `139.2${r.at}1`])]],
    'columns',
    'GPS track',
  ],
  ['unnamed degrees in Europe', [rows(r => [r.user, r.poi, `48.8${r.poi}`, `2.3${r.poi}`])], 'columns', 'the latitude'],
  [
    'two user ids',
    [[`user_id,member_id,poi,lat,lon`, ...rows(r => [r.user, r.at, r.poi, r.lat, r.lon])]],
    'columns',
    'both',
  ],
  ['rounded ids', [['user,poi,lat,lon', ...rows(r => ['1.23457E+17', r.poi, r.lat, r.lon])]], 'columns', 'rounded ids'],
  ['dates that read both ways', [dated(r => `${r.at + 1}/02/2020`)], 'dateOrder', '“1/02/2020”'],
  ['dates in both orders', [dated(r => (r.at % 2 ? '13/02/2020' : '02/13/2020'))], 'dateOrder', 'some the month'],
  ['counts that read both ways', [['date;count', '2020-01-01;1.234', '2020-01-02;2.345']], 'decimal', '“1.234”'],
  ['a log of each kind', [CLEAN, ['user,keyword,time', 'u,tea,2020-01-01']], 'columns', 'one at a time'],
  ['times in only one file', [CLEAN, withPosition(r => [r.lat, r.lon])], 'columns', 'cannot be appended'],
])('files with %s are asked about', async (_, files, topic, words) => {
  expect(await questionOf(...files)).toMatchObject({topic, message: expect.stringContaining(words)});
});

test('one date at the end of the column settles the order for all', async () => {
  const lines = ['user,poi,lat,lon,date', ...Array(2000).fill('u,p,35.1,139.1,01/02/2020')];
  const first = async last => (await open([...lines, `u,p,35.1,139.1,${last}`])).data.time[0];
  expect(await first('13/02/2020')).toBe(Date.UTC(2020, 1, 1));
  expect(await first('02/13/2020')).toBe(Date.UTC(2020, 0, 2));
  expect((await openWith({dateOrder: 'mdy'}, lines)).data.time[0]).toBe(Date.UTC(2020, 0, 2));
});

test('a column that is blank in the first rows is still found', async () => {
  const {report} = await open([
    CLEAN[0],
    ...Array(700).fill(',7,35.0394,135.7292,2020-01-01 09:00'),
    ...CLEAN.slice(1),
  ]);
  expect(report).toMatchObject({rows: 712, used: 12});
});

test('a review number stands in for time', async () => {
  const {data} = await open(['user,poi,lat,lon,review_no', ...rows(r => [r.user, r.poi, r.lat, r.lon, 12 - r.at])]);
  expect([data.dated, data.time[0], data.time[11]]).toEqual([false, 12, 1]);
});

test('roles that the user gives are taken as they are', async () => {
  const roles = ['poi', 'user', 'lat', 'lon', null];
  const {data} = await openWith({tables: [{roles}]}, CLEAN);
  expect([data.pois.ids, data.time]).toEqual([['101', '102', '103'], null]);
});
