import {writeFileSync} from 'node:fs';
import {expect, test} from '@playwright/test';
import {parse} from 'csv-parse/sync';
import {meguri} from './support.js';

const LOG = `user,keyword,time
ann,tea,2025-03-03T09:05:00+09:00
ann,Tea,2025-03-03T09:35:00+09:00
bob,tea,2025-03-03T10:00:00+09:00
bob,=1+1,2025-03-03T12:00:00+09:00
cat,cake,2025-03-03T12:30:00+09:00
`;

function track(...flags) {
  const path = test.info().outputPath('log.csv');
  writeFileSync(path, LOG);
  return meguri('track', path, ...flags);
}

const json = (...flags) => JSON.parse(track(...flags).stdout);
const csv = (...flags) => parse(track(...flags).stdout, {bom: true, columns: true});

test('track gives all searches, or the series that are named', () => {
  const all = json();
  expect(all.series).toMatchObject([{name: 'All searches', count: [2, 1, 0, 2], model: {name: 'counts'}}]);
  expect(all.series[0].time[0]).toBe('2025-03-03T09:00:00+09:00');
  expect(all.seconds).toBeUndefined();
  const named = json(...'--keyword tea --searches-for tea --user cat --zone UTC --timings'.split(' '));
  expect(named.series.map(({count}) => count)).toEqual([
    [2, 1, 0, 1],
    [2, 1, 0, 0],
    [0, 0, 0, 1],
  ]);
  expect(named.series[0].time[0]).toBe('2025-03-03T00:00:00Z');
  expect(Object.keys(named.seconds)).toEqual(['load', 'filter']);
});

test('track writes the same series as CSV, and the other tables', () => {
  const [{mean, forecast}] = json('--seed', '5').series;
  expect(csv('--seed', '5', '--format', 'csv').map(row => Number(row.mean))).toEqual([...mean, ...forecast.mean]);
  expect(csv('--format', 'interests').map(row => [row.interest, row.searches, row.span_seconds])).toEqual([
    ['tea', '3', '3300'],
    ["'=1+1", '1', '0'],
    ['cake', '1', '0'],
  ]);
  expect(csv('--format', 'users', '--exclude-user', 'cat').map(row => row.median_gap_seconds)).toEqual([
    '1800',
    '7200',
  ]);
});

test('track refuses on stderr, naming the cause', () => {
  for (const [flags, message] of [
    ['--keyword gin', 'gin'],
    ['--exclude-user dan', 'no user “dan”'],
    ['--format rising --keyword tea', 'not among the rising'],
    ['--bin 1d', 'single bin'],
    ['--particles 0', 'from 10 to 100000'],
    ['--zone Nowhere', 'not a time zone'],
  ]) {
    const {status, stdout, stderr} = track(...flags.split(' '));
    expect({status, stdout, stderr}).toEqual({status: 1, stdout: '', stderr: expect.stringContaining(message)});
  }
});
