import {gzipSync} from 'node:zlib';
import {expect, expectOpen, test} from './support.js';

const TEMPLATE = 'public/visits-template.csv';

test('the first screen needs under 150 kB of gzipped script', async ({page}) => {
  const scripts = [];
  page.on('response', response => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.reload({waitUntil: 'networkidle'});
  await expect(page.getByRole('button', {name: 'Choose files'})).toBeVisible();
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(150_000);
});

async function openPicker(page) {
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', {name: 'Choose files'}).click(),
  ]);
  return picker;
}

test('the worker starts while a file is being chosen, and is the one that reads it', async ({page}) => {
  const [worker, picker] = await Promise.all([page.waitForEvent('worker'), openPicker(page)]);
  await picker.setFiles(TEMPLATE);
  await expectOpen(page, 'visits-template.csv');
  expect(page.workers().filter(one => one.url().includes('workspace'))).toEqual([worker]);
});

test('a worker that failed to start early does not fail the import', async ({page}) => {
  await page.context().route('**/workspace.worker*', route => route.abort(), {times: 1});
  const [, picker] = await Promise.all([page.context().waitForEvent('requestfailed'), openPicker(page)]);
  await page.waitForTimeout(500);
  await picker.setFiles(TEMPLATE);
  await expectOpen(page, 'visits-template.csv');
});
