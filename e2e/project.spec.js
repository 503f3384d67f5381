import {readFileSync, writeFileSync} from 'node:fs';
import {strFromU8, strToU8, unzipSync, zipSync} from 'fflate';
import {openCity} from './places-support.js';
import {
  downloadOf,
  dropFiles,
  expect,
  expectAccessible,
  expectOpen,
  exportedJson,
  file,
  openSample,
  printedJson,
  test,
} from './support.js';

const FIXTURE = 'src/input/fixtures/version-1.meguri';
const save = page => downloadOf(page, () => page.getByRole('button', {name: 'Save project'}).click());
const forget = page => page.getByRole('button', {name: 'Forget this data'}).click();

test('a project holds the files and the answers, and gives the same numbers in the page and on the command line', async ({
  page,
}, info) => {
  const dayFirst = readFileSync('public/searches-template.csv', 'utf8').replace(/2024-04-(\d\d)/g, '$1/04/2024');
  await dropFiles(page, file('検索 log.csv', dayFirst));
  await page.getByLabel('Date order').selectOption('dmy');
  await page.getByRole('button', {name: 'Open', exact: true}).click();
  await page.getByRole('checkbox', {name: /^weather/}).check();
  await page.getByText('Noise and particles').click();
  await page.getByLabel('Seed').fill('77');
  await page.getByLabel('Seed').press('Enter');
  const before = await exportedJson(page);

  const {name, bytes} = await save(page);
  await expect(page.getByRole('status').filter({hasText: 'contains your raw data'})).toBeVisible();
  await expectAccessible(page);
  const entries = unzipSync(bytes);
  const {version, searches} = JSON.parse(strFromU8(entries['meguri.json']));
  expect([name, version, searches.settings.seed]).toEqual(['検索 log.meguri', 1, 77]);
  expect(strFromU8(entries[searches.source.files[0].path])).toBe(dayFirst);

  await forget(page);
  await dropFiles(page, file('renamed.zip', bytes));
  await expectOpen(page, '検索 log.csv');
  expect(await exportedJson(page)).toEqual(before);

  const path = info.outputPath(name);
  writeFileSync(path, bytes);
  // Node and the browser round the last digit of exp and log differently.
  const means = before.series[0].mean.map(mean => expect.closeTo(mean, 8));
  expect(printedJson('track', path).series[0].mean).toEqual(means);
  expect(printedJson('track', path, '--seed', '78').series[0].mean).not.toEqual(means);
});

test('a project of a sample holds its seed and no rows', async ({page}) => {
  await openSample(page, 'Searches, simulated');
  await page.getByLabel('Bin width').selectOption('6h');
  const before = await exportedJson(page);
  const {name, bytes} = await save(page);
  expect(Object.keys(unzipSync(bytes))).toEqual(['meguri.json']);
  await forget(page);
  await dropFiles(page, file(name, bytes));
  expect(await exportedJson(page)).toEqual(before);
});

test('a project of version 1 opens whole', async ({page}) => {
  await dropFiles(page, FIXTURE);
  await expectOpen(page, '47 visits');
  const ranked = await exportedJson(page);
  const typed = printedJson('rank', 'public/visits-template.csv', '--tau', '3', '--mu', '0.05', '--factor', 'rating');
  expect(ranked.pois.map(({pageRank}) => pageRank)).toEqual(
    typed.pois.map(({pageRank}) => expect.closeTo(pageRank, 8)),
  );
  expect(printedJson('rank', FIXTURE).pois).toEqual(typed.pois);

  expect(new URL(page.url()).hash).toBe('#places?tau=3&mu=0.05&k=5');

  // Saved again, it has lost nothing.
  const manifestOf = bytes => JSON.parse(strFromU8(unzipSync(bytes)['meguri.json']));
  expect(manifestOf((await save(page)).bytes)).toMatchObject(manifestOf(readFileSync(FIXTURE)));
  await page.getByRole('button', {name: 'Searches', exact: true}).click();
  await expect(page.getByRole('checkbox', {name: /^weather/})).toBeChecked();
});

test('the command line ranks a project’s own data, and not its what-if', () => {
  const entries = unzipSync(readFileSync(FIXTURE));
  const manifest = JSON.parse(strFromU8(entries['meguri.json']));
  manifest.places.picks.scenario = {changed: [], added: [{lat: 1, lon: 1, popularity: 9}]};
  const path = test.info().outputPath('what-if.meguri');
  writeFileSync(path, zipSync({...entries, 'meguri.json': strToU8(JSON.stringify(manifest))}));
  expect(printedJson('rank', path).pois).toEqual(printedJson('rank', FIXTURE).pois);
});

test('both commands fit the factors that a project has ticked', async ({page}) => {
  await openCity(page);
  await page.getByRole('tab', {name: 'Factors'}).click();
  await page.getByRole('checkbox', {name: 'category'}).check();
  const path = test.info().outputPath('city.meguri');
  writeFileSync(path, (await save(page)).bytes);
  for (const command of ['rank', 'evaluate']) expect(printedJson(command, path).settings.factors).toEqual(['category']);
});

test('a damaged or newer project changes nothing', async ({page}) => {
  const whole = readFileSync(FIXTURE);
  const edited = change => {
    const entries = unzipSync(whole);
    const manifest = JSON.parse(strFromU8(entries['meguri.json']));
    change(manifest, entries);
    return zipSync({...entries, 'meguri.json': strToU8(JSON.stringify(manifest))});
  };
  await openSample(page, 'US flights, 2008');
  for (const [bytes, words] of [
    [whole.subarray(0, -50), 'damaged or incomplete project'],
    [edited(manifest => (manifest.version = 2)), 'saved by a newer Meguri'],
    [edited(({searches}) => (searches.picks.excluded = 7)), 'searches.picks.excluded'],
    // The places open first, and must not be shown.
    [edited(({searches}, entries) => (entries[searches.source.files[0].path] = new Uint8Array())), 'is empty'],
  ]) {
    await dropFiles(page, file('work.meguri', bytes));
    await expect(page.getByRole('alert')).toContainText(words);
    await expectOpen(page, 'US flights, 2008');
  }
});
