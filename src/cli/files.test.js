import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {Command} from 'commander';
import {afterAll, expect, test} from 'vitest';
import {addImportFlags, loadFiles} from './files.ts';

const folder = mkdtempSync(join(tmpdir(), 'meguri-'));
afterAll(() => rmSync(folder, {recursive: true}));

function saved(name, ...lines) {
  writeFileSync(join(folder, name), `${lines.join('\n')}\n`, 'latin1');
  return join(folder, name);
}

const load = (want, paths, ...flags) =>
  loadFiles(paths, addImportFlags(new Command()).parse(flags, {from: 'user'}).opts(), want);

const LOG = ['user,poi,lat,lon', 'u,a,35.1,139.1', 'u,b,35.2,139.2'];

test.each([
  ['--encoding', 'windows-1252', ['date,café', '2020-01-01,1'], ({series}) => series[0].name, 'café'],
  ['--date-order', 'mdy', ['date,n', '01/02/2020,1'], ({time}) => time[0], Date.UTC(2020, 0, 2)],
  ['--decimal', 'comma', ['date;n', '2020-01-01;1.234'], ({series}) => series[0].values[0], 1234],
  ['--column', 'keyword=2', ['u1,tea,2020-01-01', 'u1,rice,2020-01-02'], ({keywords}) => keywords.ids, ['tea', 'rice']],
])('a question names %s, which answers it', async (flag, value, lines, pick, expected) => {
  const paths = [saved('asked.csv', ...lines)];
  await expect(load('searches', paths)).rejects.toThrow(flag);
  expect(pick((await load('searches', paths, flag, value)).data)).toEqual(expected);
});

test('a flag can concern one file', async () => {
  const paths = [saved('a.csv', ...LOG), saved('b.csv', 'wer,wo,lat,lon', 'v,caf\xe9,35.3,139.3')];
  const flags = ['--encoding', 'b.csv:latin1', '--column', 'b.csv:user=wer', '--column', 'b.csv:poi=wo'];
  expect((await load('places', paths, ...flags)).data.pois.ids).toEqual(['a', 'b', 'café']);
});

test('dropped rows are warned of and can be written, but never over the input', async () => {
  const [path, dropped] = [saved('lossy.csv', ...LOG, 'u,c,0,0'), join(folder, 'dropped.csv')];
  const {warnings} = await load('places', [path], '--dropped', dropped);
  expect(warnings[0]).toMatch(/dropped 1 of 3 rows.*Line 4/);
  expect(readFileSync(dropped, 'utf8')).toContain('lossy.csv,4,');
  await expect(load('places', [path], '--dropped', path)).rejects.toThrow('would overwrite');
});

test.each([
  [['--column', 'user=nobody'], 'no file has a column “nobody”'],
  [['--column', 'colour=poi'], 'ROLE=NAME'],
  [['--encoding', 'klingon'], 'not a known encoding'],
])('the flag %j is refused', async (flags, words) => {
  await expect(load('places', [saved('a.csv', ...LOG)], ...flags)).rejects.toThrow(words);
});

test('a file for the other command, a missing file and a file named twice are refused', async () => {
  const path = saved('a.csv', ...LOG);
  await expect(load('searches', [path])).rejects.toThrow('Use meguri rank');
  await expect(load('places', [join(folder, 'none.csv')])).rejects.toThrow('There is no file');
  await expect(load('places', [path, path])).rejects.toThrow('named twice');
});
