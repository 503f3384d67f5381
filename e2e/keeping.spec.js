import {readFileSync, writeFileSync} from 'node:fs';
import {chromium} from '@playwright/test';
import {launchOptions} from '../scripts/chromium.js';
import {
  chooseFiles,
  downloadOf,
  dropFiles,
  expect,
  expectKept,
  expectOpen,
  exportedJson,
  file,
  test,
} from './support.js';

const SEARCHES = 'public/searches-template.csv';
const VISITS = 'public/visits-template.csv';
const OTHER = file('other.csv', 'user,keyword,time\nu1,tea,2020-01-01 09:00\nu1,tea,2020-01-01 12:00\n');

const forget = page => page.getByRole('button', {name: 'Forget this data'}).click();
const expectEmpty = page => expect(page.getByRole('button', {name: 'Choose files'})).toBeVisible();

async function open(page, given, words) {
  await dropFiles(page, given);
  await expectOpen(page, words);
  await expectKept(page);
}

async function newTab(context) {
  const page = await context.newPage();
  await page.goto('./');
  return page;
}

const storedKeys = page =>
  page.evaluate(async () => {
    const result = request => new Promise(resolve => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('meguri'));
    return result(database.transaction('work').objectStore('work').getAllKeys());
  });

test('a reload brings back both workspaces, their settings and their picks', async ({page}) => {
  await open(page, VISITS, '47 visits');
  await page.getByRole('slider', {name: /^τ/}).press('ArrowRight');
  const ranked = await exportedJson(page);
  await open(page, SEARCHES, '40 searches');
  await page.getByRole('checkbox', {name: /^weather/}).check();
  await page.getByLabel('Bin width').selectOption('6h');
  const tracked = await exportedJson(page);
  await expectKept(page);

  await page.reload();
  await expect(page.getByRole('checkbox', {name: /^weather/})).toBeChecked();
  expect(await exportedJson(page)).toEqual(tracked);
  await page.getByRole('button', {name: 'Places', exact: true}).click();
  expect(await exportedJson(page)).toEqual(ranked);
  expect(await storedKeys(page)).toHaveLength(3);
});

test('the data outlives the browser, and any change to the file it came from', async ({baseURL}, info) => {
  const path = info.outputPath('log.csv');
  writeFileSync(path, readFileSync(SEARCHES));
  const launch = () => chromium.launchPersistentContext(info.outputPath('profile'), {...launchOptions, baseURL});
  let context = await launch();
  const page = await newTab(context);
  await chooseFiles(page, path);
  await expectOpen(page, '40 searches');
  await expectKept(page);
  writeFileSync(path, 'overwritten');
  const project = await downloadOf(page, () => page.getByRole('button', {name: 'Save project'}).click());
  await context.close();

  context = await launch();
  const later = await newTab(context);
  await expectOpen(later, '40 searches');
  await forget(later);
  await open(later, file(project.name, project.bytes), '40 searches');
  await context.close();
});

test('replaced data is erased, and “Forget this data” leaves nothing', async ({page, context}) => {
  await open(page, OTHER, '2 searches');
  await open(page, SEARCHES, '40 searches');
  expect(await storedKeys(page)).toHaveLength(2);
  const closed = await newTab(context);
  await expectOpen(closed, '40 searches');
  await open(closed, OTHER, '2 searches');
  await closed.close();

  await forget(page);
  await expect(page.getByRole('status')).toContainText('erased');
  expect(await storedKeys(page)).toEqual([]);
  await page.reload();
  await expectEmpty(page);
});

test('two tabs each keep their own work', async ({page, context}) => {
  await open(page, SEARCHES, '40 searches');
  const second = await newTab(context);
  await expectOpen(second, '40 searches');
  await open(second, OTHER, '2 searches');
  await page.getByRole('checkbox', {name: /^weather/}).check();
  await expectKept(page);

  await Promise.all([page.reload(), second.reload()]);
  await expect(page.getByRole('checkbox', {name: /^weather/})).toBeChecked();
  await expectOpen(second, '2 searches');
  await expectKept(second);
  await forget(page);
  await expect(page.getByRole('status')).toContainText('erased');
  await second.reload();
  await expectOpen(second, '2 searches');
});

test('data forgotten in one tab goes from every tab that shows it', async ({page, context}) => {
  await open(page, SEARCHES, '40 searches');
  const second = await newTab(context);
  await expectOpen(second, '40 searches');
  await forget(page);
  await expect(second.getByRole('status')).toContainText('forgotten in another tab');
  await expect.poll(() => storedKeys(page)).toEqual([]);
});

test('a full store is said, and does not bring back older data in place of the new', async ({
  page,
  context,
  baseURL,
}) => {
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', {origin: new URL(baseURL).origin, quotaSize: 500_000});
  await open(page, OTHER, '2 searches');
  await open(page, file('large.csv', `keyword,time\n${'tea,2020-01-01 09:00\n'.repeat(100_000)}`), '100,000 searches');
  await expect(page.getByRole('alert').filter({hasText: 'storage is full'})).toBeVisible();
  await expect(page.getByRole('button', {name: 'Not kept'})).toBeVisible();
  expect(await storedKeys(page)).toEqual([]);
});

test('a refused store is said, and a project can still be saved', async ({page}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.reload();
  await open(page, SEARCHES, '40 searches');
  await expect(page.getByRole('alert')).toContainText('refuses to store data');
  const {name} = await downloadOf(page, () => page.getByRole('button', {name: 'Save project'}).click());
  expect(name).toBe('searches-template.meguri');
  await forget(page);
  await expectEmpty(page);
});
