import {once} from 'node:events';
import {appendFileSync, cpSync} from 'node:fs';
import {createServer} from 'node:http';
import {chromium} from '@playwright/test';
import sirv from 'sirv';
import {launchOptions} from '../scripts/chromium.js';
import {chooseFiles, downloadOf, expect, expectOpen, exportedJson, openSample, test as base} from './support.js';

/** A copy of the site under a sub-path, on a server that a test may change or stop. */
const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern
  site: async ({}, run, info) => {
    const folder = info.outputPath('host/meguri');
    cpSync('dist/site', folder, {recursive: true});
    const server = createServer(sirv(info.outputPath('host'), {dev: true})).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const stop = () => server.close().closeAllConnections();
    await run({folder, stop, url: `http://127.0.0.1:${server.address().port}/meguri/`});
    stop();
  },
  baseURL: ({site}, run) => run(site.url),
});
test.use({serviceWorkers: 'allow'});

const untilCached = page => page.waitForFunction(() => navigator.serviceWorker.controller);

test('after one visit everything works with no network', async ({page, site}) => {
  await untilCached(page);
  site.stop();
  const failed = [];
  page
    .context()
    .on(
      'requestfailed',
      request => /CONNECTION|ERR_FAILED/.test(request.failure().errorText) && failed.push(request.url()),
    );

  for (const title of ['Japan, simulated', 'US flights, 2008', 'Searches, simulated']) {
    await page.reload();
    await openSample(page, title);
    const {pois, series} = await exportedJson(page);
    expect((pois ?? series).length).toBeGreaterThan(1);
    if (pois) await expect(page.getByRole('region', {name: 'PageRank map'}).getByRole('application')).toBeVisible();
    await page.getByRole('button', {name: 'Forget this data'}).click();
    await expect(page.getByRole('status')).toContainText('erased');
  }
  for (const name of ['visits.xlsx', 'visits.parquet']) {
    await chooseFiles(page, `src/input/fixtures/${name}`);
    await expectOpen(page, name);
  }
  await downloadOf(page, () => page.getByRole('button', {name: 'Save project'}).click());
  expect(failed).toEqual([]);
});

test('the browser can install it', async ({site}, info) => {
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), launchOptions);
  const page = await context.newPage();
  await page.goto(site.url);
  await untilCached(page);
  const session = await context.newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).manifest.startUrl).toBe(site.url);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({installabilityErrors: []});
  await context.close();
});

test('an update waits to be asked for, and the work survives it', async ({page, context, site}) => {
  await untilCached(page);
  await chooseFiles(page, 'public/searches-template.csv');
  await expectOpen(page, '40 searches');
  let loads = 0;
  page.on('load', () => loads++);
  appendFileSync(`${site.folder}/sw.js`, '\nself.release = 2;');
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());

  const update = page.getByRole('button', {name: 'Update Meguri'});
  const second = await context.newPage();
  await second.goto(site.url);
  await expectOpen(second, '40 searches');
  await update.click();
  await expect(page.getByRole('status').filter({hasText: 'other tabs'})).toBeVisible();
  expect(loads).toBe(0);

  await second.close();
  await Promise.all([page.waitForEvent('load'), update.click()]);
  await expectOpen(page, '40 searches');
  await expect(update).toBeHidden();
  expect(
    await context
      .serviceWorkers()
      .at(-1)
      .evaluate(() => self.release),
  ).toBe(2);
});
