import {readFileSync} from 'node:fs';
import {parse} from 'csv-parse/sync';
import {expect, test} from 'vitest';
import {droppedCsv} from '../../output/dropped.ts';
import {file, open, openWith} from '../fixtures/files.js';
import {isLargeLoss} from '../report.ts';

const HEADER = 'user,poi,lat,lon,time';
const GOOD = Array.from({length: 12}, (_, at) => `u${at % 3},p${at},35.${at}1,139.${at}1,2020-01-01 09:00`);

test('every row is used, or dropped with its line and reason', async () => {
  const bad = [
    [',p1,35.1,139.1,2020-01-01 09:00', 'noUser'],
    ['NULL,p1,35.1,139.1,2020-01-01 09:00', 'noUser'],
    ['u1,,35.1,139.1,2020-01-01 09:00', 'noPoi'],
    ['=1+1,p1,35.1,139.1,yesterday', 'badTime'],
    ['u1,q1,95,139.1,2020-01-01 09:00', 'badPosition'],
    ['u1,q2,,,2020-01-01 09:00', 'badPosition'],
    ['u1,q3,0,0,2020-01-01 09:00', 'nullIsland'],
    ['u1,"q4,35.1,139.1,2020-01-01 09:00', 'openQuote'],
    ['u1,q,5,35.1,139.1,2020-01-01 09:00', 'long'],
    [HEADER, 'header'],
    ['u1,p1,35', 'short'],
  ];
  const {data, report, dropped, ledger} = await open(['Title', HEADER, ...GOOD, '', ...bad.map(([line]) => line)]);
  expect(dropped).toEqual(bad.map(([, reason], at) => [16 + at, reason]));
  expect(report.tables[0]).toMatchObject({rows: 23, used: 12, titleRows: 1, blankRows: 1});
  expect([isLargeLoss(report), data.pois.ids.length, data.userCount]).toEqual([true, 12, 3]);

  const saved = parse([...droppedCsv(ledger)].join(''), {bom: true, columns: true});
  expect(saved.map(({line}) => Number(line))).toEqual(dropped.map(([line]) => line));
  expect(saved[3]).toMatchObject({
    file: 'a.csv',
    reason: 'a missing or unreadable time',
    row: expect.stringMatching(/^'=1/),
  });
});

test('the list of dropped rows is whole however long it is', async () => {
  const {ledger} = await open([HEADER, ...GOOD, ...Array(25_000).fill(',p1,35.1,139.1,2020-01-01 09:00')]);
  const saved = parse([...droppedCsv(ledger)].join(''), {bom: true, columns: true});
  expect([saved.length, saved.at(-1).line]).toEqual([25_000, '25013']);
});

test('a POI lies where its first row puts it, and disagreement and outliers are reported', async () => {
  const {data, report} = await open([HEADER, ...GOOD, 'u1,p0,35.5,139.5,2020-01-02', 'u1,far,-33.9,151.2,2020-01-02']);
  expect([data.pois.lat[0], data.pois.lon[0]]).toEqual([35.01, 139.01]);
  expect(report.warnings).toEqual([
    expect.stringMatching(/1 POI disagree on the position.*“p0”/),
    expect.stringMatching(/1 POI lies far from the rest.*“far”/),
  ]);
});

test('the POI table’s position wins, a row’s own serves otherwise, and unvisited POIs are left out', async () => {
  const {data, dropped} = await open(
    ['user,poi,lat,lon', 'u,a,35.1,139.1', 'u,b,35.2,139.2', 'u,c,,', 'u,d,,'],
    ['poi,name,lat,lon,price', 'a,Aa,36.1,140.1,500', 'c,Cc,36.3,140.3,0', 'e,Ee,36.4,140.4,9'],
  );
  expect(data.pois).toMatchObject({ids: ['a', 'b', 'c'], names: ['Aa', 'b', 'Cc']});
  expect([...data.pois.lat]).toEqual([36.1, 35.2, 36.3]);
  expect(data.pois.numbers).toEqual([{name: 'price', values: Float64Array.of(500, NaN, 0)}]);
  expect(dropped).toEqual([[5, 'badPosition']]);
});

test('with no id, two places that share a name stay two', async () => {
  const {data} = await open([
    'user,name,lat,lon',
    'u,Cafe,35.1,139.1',
    'u,Cafe,34.2,135.2',
    'v,Cafe,35.10,139.1',
    'v,Inn,35,139',
  ]);
  expect(data.pois.ids).toEqual(['Cafe (35.1, 139.1)', 'Cafe (34.2, 135.2)', 'Inn']);
  expect([...data.poi]).toEqual([0, 1, 0, 2]);
});

test('a visit to a name that two listed places share is dropped, not given to either', async () => {
  const {dropped} = await open(
    ['user,place', 'u,Cafe', 'u,Inn', 'u,Nowhere'],
    ['name,lat,lon', 'Cafe,35.1,139.1', 'Cafe,34.2,135.2', 'Inn,35,139'],
  );
  expect(dropped).toEqual([
    [3, 'sharedName'],
    [2, 'sharedName'],
    [4, 'unknownPoi'],
  ]);
});

test('a key never joins another that differs by a leading zero', async () => {
  const {dropped} = await open(
    ['user,poi', 'u,6', 'u,7.0', 'u,8'],
    ['poi,lat,lon', '06,35.1,139.1', '7,35.2,139.2', '8,35,139'],
  );
  expect(dropped).toEqual([[2, 'unknownPoi']]);
});

test('two ways of writing one listed key are one POI', async () => {
  const {data} = await open(
    ['user,poi', 'u,JFK', 'u,ＪＦＫ', 'u,SFO'],
    ['poi,lat,lon', 'JFK,40.6,-73.8', 'SFO,37.6,-122.4'],
  );
  expect([data.pois.ids, [...data.poi]]).toEqual([
    ['JFK', 'SFO'],
    [0, 0, 1],
  ]);
});

test.each([
  ['review_no', ['999', '1,000'], [999, 1000]],
  ['time', ['1,277,719,324', '1,277,719,325'], [1_277_719_324_000, 1_277_719_325_000]],
])('a %s keeps its order when a spreadsheet has grouped its digits', async (header, written, times) => {
  const {data} = await open([`user,poi,lat,lon,${header}`, ...written.map(time => `u,a,35.1,139.1,"${time}"`)]);
  expect([...data.time]).toEqual(times);
});

const movesOf = ({origin, destination, count, pois}) =>
  Array.from(count, (moves, at) => [pois.names[origin[at]], pois.names[destination[at]], moves]);

test('trips carry their own positions, and each is one move', async () => {
  const {data} = await open([
    'ride_id,started_at,start_station_name,start_station_id,end_station_name,end_station_id,start_lat,start_lng,end_lat,end_lng',
    'r1,2020-01-01 09:00,Pier,1,Park,2,40.71,-74.01,40.78,-73.96',
    'r2,2020-01-01 09:05,Park,2,Pier,1,40.78,-73.96,40.71,-74.01',
  ]);
  expect(movesOf(data)).toEqual([
    ['Pier', 'Park', 1],
    ['Park', 'Pier', 1],
  ]);
});

test('totals join a POI table, whose popularity counts only when the user names it', async () => {
  const files = [
    ['from,to,trips', 'a,b,"1,200"', 'b,a,30', 'a,a,0'],
    ['id,lat,lon,visitors', 'a,35.1,139.1,50', 'b,35.2,139.2,70'],
  ];
  const {data, dropped} = await open(...files);
  expect(movesOf(data)).toEqual([
    ['a', 'b', 1200],
    ['b', 'a', 30],
  ]);
  expect([dropped, data.popularity]).toEqual([[[4, 'zeroCount']], null]);
  const named = await openWith({tables: [{}, {roles: ['poi', 'lat', 'lon', 'popularity']}]}, ...files);
  expect([...named.data.popularity]).toEqual([50, 70]);
});

const shipped = path => file(readFileSync(new URL(`../../../${path}`, import.meta.url)), path);

test('the flights sample holds every flight of its file', async () => {
  const flights = shipped('src/samples/flights/flights.csv');
  const {data, dropped} = await open(flights, shipped('src/samples/flights/airports.csv'));
  const routes = parse(await flights.text(), {columns: true});
  expect([...data.count]).toEqual(routes.map(({count}) => Number(count)));
  expect(dropped).toEqual([]);
});

test.each([
  ['public/visits-template.csv', 'visits'],
  ['public/searches-template.csv', 'events'],
])('%s opens with no loss and no warning', async (path, kind) => {
  const {data, dropped, report} = await open(shipped(path));
  expect([data.kind, dropped, report.warnings]).toEqual([kind, [], []]);
});
