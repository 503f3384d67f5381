import {execSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {expect, test} from '@playwright/test';
import {cityCsv} from './places-support.js';
import {meguri} from './support.js';

test('the packed package ranks and serves from another folder, with nothing else installed', async ({request}) => {
  const cwd = mkdtempSync(join(tmpdir(), 'meguri-'));
  const [{filename}] = JSON.parse(execSync(`npm pack --json --ignore-scripts --pack-destination "${cwd}"`));
  writeFileSync(join(cwd, 'package.json'), '{}');
  writeFileSync(join(cwd, 'visits.csv'), cityCsv);
  execSync(`npm install --offline --no-audit ./${filename}`, {cwd});
  expect(JSON.parse(execSync('npx meguri rank visits.csv', {cwd})).counts.pois).toBe(240);

  const server = spawn(process.execPath, ['node_modules/meguri/dist/cli/meguri.js', '--port', '0'], {cwd});
  try {
    const address = String(await once(server.stdout, 'data')).match(/http:\S+/)[0];
    expect(new URL(address).hostname).toBe('127.0.0.1');
    expect(await (await request.get(address)).text()).toContain('Content-Security-Policy');
  } finally {
    server.kill();
    await once(server, 'exit');
    rmSync(cwd, {recursive: true});
  }
});

test('rank prints its result alone, and refuses bad flags by name', () => {
  const path = test.info().outputPath('city.csv');
  writeFileSync(path, cityCsv);
  const {stdout, stderr} = meguri('rank', path, '--timings');
  const {pois, seconds} = JSON.parse(stdout);
  expect(stderr).toBe('');
  expect(Object.keys(seconds)).toEqual(['load', 'fit', 'rank']);
  expect(pois.map(poi => poi.rankByPageRank)).toEqual(pois.map((_, i) => i + 1));

  for (const [flags, cause] of [
    [['--tau', '0'], /τ must be a whole number from 1/],
    [['--mu', 'much'], /μ must be a number from 0 to 1/],
    [['--factor', 'height'], /no factor “height”.*category/],
    [['missing.csv'], /no file missing\.csv/],
  ]) {
    expect(meguri('rank', path, ...flags)).toMatchObject({status: 1, stdout: '', stderr: expect.stringMatching(cause)});
  }
});
