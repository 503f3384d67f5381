import {writeFileSync} from 'node:fs';
import {MARKUP, openReport} from './exports-support.js';
import {city, cityCsv, nameOf, openCity, setMore, slider, topTable} from './places-support.js';
import {
  chooseFiles,
  downloadOf,
  expect,
  expectAccessible,
  expectKept,
  expectOpen,
  exportedJson,
  file,
  meguri,
  openSample,
  test,
} from './support.js';

const openTab = (page, name) => page.getByRole('tab', {name, exact: true}).click();
const table = (page, name) => page.getByRole('table', {name, exact: true});
const rowOf = (within, name) => within.getByRole('row', {name});
const SCORES = 'Scores on held-out moves';

function evaluate(csv, ...flags) {
  const path = test.info().outputPath('visits.csv');
  writeFileSync(path, csv);
  return meguri('evaluate', path, ...flags);
}

test('the page and the command line score the same models, and the seed chooses who is held out', async ({page}) => {
  await openCity(page);
  await openTab(page, 'Validation');
  const scored = seed => JSON.parse(evaluate(cityCsv, '--seed', seed).stdout);
  const [first, second] = [scored('1'), scored('2')];
  expect(first.models.map(({name}) => name)).toEqual(['uniform', 'popularity', 'distance', 'paper', 'best']);
  expect(second.heldOut).not.toEqual(first.heldOut);
  await expect(rowOf(table(page, SCORES), /^Paper/)).toContainText(`${(100 * first.models[3].hitAt10).toFixed(1)}%`);
  await expect(page.getByText('The paper’s model earns its keep')).toBeVisible();
  await expect(
    page.getByRole('figure', {name: 'Observed and predicted distances'}).locator('[data-mark=line]').first(),
  ).toBeAttached();
  await expectAccessible(page);

  await page.getByRole('textbox', {name: 'Seed'}).fill('2');
  await page.keyboard.press('Enter');
  await expect(page.getByText('held out by seed 2')).toBeVisible();
  const saved = JSON.parse(
    (await downloadOf(page, () => page.getByRole('button', {name: 'Scores (JSON)'}).click())).bytes,
  );
  expect(saved.heldOut).toEqual(second.heldOut);
  saved.models.forEach(({perplexity}, i) => expect(perplexity).toBeCloseTo(second.models[i].perplexity, 3));
  expect((await openReport(page)).words).toContain(second.verdict);
});

test('too little data is refused with its cause, on the page and the command line', async ({page}) => {
  const csv = 'user,poi,lat,lon\nann,a,35,135\nann,b,35.1,135\nann,c,35.3,135\nann,a,35,135\n';
  expect(evaluate(csv)).toMatchObject({status: 1, stdout: '', stderr: expect.stringContaining('Too few visitors')});
  expect(evaluate(cityCsv, '--factor', 'price').stderr).toContain('This data offers: category');
  await chooseFiles(page, file('ann.csv', csv));
  await openTab(page, 'Validation');
  await expect(page.getByRole('tabpanel').getByRole('alert')).toContainText('Too few visitors');
});

test('a long job can be cancelled and started again', async ({page}) => {
  await openSample(page, 'Japan, simulated');
  await openTab(page, 'Validation');
  const panel = page.getByRole('tabpanel');
  await expect(panel.getByRole('progressbar')).toHaveAttribute('value', /^0\./);
  await panel.getByRole('button', {name: 'Cancel'}).click();
  await expect(panel.getByRole('progressbar')).toBeHidden();
  await expect(table(page, SCORES)).toBeHidden();
  await panel.getByRole('button', {name: 'Start again'}).click();
  await expect(table(page, SCORES)).toBeVisible({timeout: 90_000});
});

test('ranges of ranks show in the tables and the panel, and go when the question changes', async ({page}) => {
  await openCity(page);
  const top = topTable(page, 'PageRank');
  const heading = top.getByRole('columnheader', {name: 'Range'});
  const resample = page.getByRole('button', {name: 'How sure are these ranks?'});
  await resample.click();
  await expect(heading).toBeVisible();
  const tenth = top.getByRole('row').nth(10);
  const range = await tenth.getByRole('cell').nth(1).textContent();
  const [best, worst] = range.split('–').map(Number);
  expect([best <= 10, worst >= 10, worst - best < 20]).toEqual([true, true, true]);
  await tenth.click();
  await expect(rowOf(table(page, 'Its ranks'), /^PageRank/)).toContainText(range);
  await expectAccessible(page);

  await slider(page, 'τ').press('ArrowRight');
  await expect(resample).toBeAttached();
  await expect(page.getByRole('columnheader', {name: 'Range'})).toHaveCount(0);
  await slider(page, 'τ').press('ArrowLeft');
  await expect(heading).toBeVisible();
  await setMore(page, 'α', 0.5);
  await expect(heading).toBeHidden();
});

test('a ticked factor is fitted and measured, and one that cannot be is named', async ({page}) => {
  const {lat, lon, popularity} = city.points;
  const pois = Array.from(lat, (_, poi) => [`p${poi}`, lat[poi], lon[poi], Math.log(popularity[poi]), 2]);
  const visits = city.routes.flatMap((route, user) => route.map(poi => `u${user},p${poi}`));
  await chooseFiles(
    page,
    file('visits.csv', ['user,poi', ...visits].join('\n')),
    file('pois.csv', ['poi,lat,lon,charm,floors', ...pois].join('\n')),
  );
  await openTab(page, 'Factors');
  await page.getByRole('checkbox', {name: 'charm'}).check();
  await page.getByRole('checkbox', {name: 'floors'}).check();
  const panel = page.getByRole('tabpanel');
  await expect(panel).toContainText('“floors” is left out: it is constant');
  await expect(panel).toContainText(/Held-out gain \d.*it helps/);
  await expect(rowOf(panel, /^floors/)).toContainText('Cannot be estimated');
  const [{value, interval}] = (await exportedJson(page)).fit.factors;
  expect(interval.lower).toBeGreaterThan(0);
  await expect(rowOf(panel, /^charm/)).toContainText(`${value.toFixed(3)}${interval.lower.toFixed(3)} to`);
  await expectAccessible(page);
  await openTab(page, 'Validation');
  await expect(rowOf(table(page, SCORES), /^With factors/)).toBeVisible();
});

test('with a search log open, the interest in names is a factor', async ({page}) => {
  const searches = Array.from(city.points.popularity).flatMap((count, poi) =>
    Array.from({length: count}, (_, i) => `s${i},${nameOf(poi)} hours,2025-03-${10 + ((i + poi) % 9)} 12:00`),
  );
  await chooseFiles(page, file('searches.csv', ['user,keyword,time', ...searches].join('\n')));
  await expectOpen(page, 'searches.csv');
  await openCity(page);
  await openTab(page, 'Factors');
  await page.getByRole('checkbox', {name: 'search interest'}).check();
  await expect(rowOf(table(page, 'Coefficients'), /^search interest/)).toContainText('more likely');
  await expect(page.getByRole('tabpanel')).toContainText(/held-out gain/i);
});

test('“where next?” follows the places picked, keeps names as text and survives a reload', async ({page}) => {
  await chooseFiles(page, file('city.csv', cityCsv.replaceAll(`,${nameOf(17)},`, `,${MARKUP},`)));
  await openTab(page, 'Where next?');
  await page.getByRole('searchbox', {name: 'Add a place visited'}).fill('ONERROR');
  await page.keyboard.press('Enter');
  const trail = page.getByRole('list', {name: 'Places visited'}).getByRole('listitem');
  const stops = table(page, 'Likeliest next places').getByRole('button');
  await expect(trail).toHaveText([MARKUP]);
  await expect(stops).toHaveCount(10);
  await expect(page.getByRole('region', {name: 'Where next map'})).toBeVisible();
  await expectAccessible(page);

  const before = await stops.allTextContents();
  await stops.first().click();
  await expect(trail).toHaveText([MARKUP, before[0]]);
  await expect.poll(() => stops.allTextContents()).not.toContain(before[0]);
  await expectKept(page);
  await page.reload();
  await expect(trail).toHaveText([MARKUP, before[0]]);
  await page.getByRole('button', {name: `Remove ${before[0]}`}).click();
  await expect(stops).toHaveText(before);
});
