import {mkdtempSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {cityCsv, expectTop, openCity, setMore, slider, topTable} from './places-support.js';
import {chooseFiles, expect, expectAccessible, figure, file, meguri, openSample, test} from './support.js';

const path = join(mkdtempSync(join(tmpdir(), 'meguri-')), 'city.csv');
writeFileSync(path, cityCsv);
const rank = (...flags) => JSON.parse(meguri('rank', path, ...flags.map(String)).stdout);
const best = ({pois}, by, count = 10) => pois.toSorted((a, b) => a[`rankBy${by}`] - b[`rankBy${by}`]).slice(0, count);
const tab = (page, name) => page.getByRole('tab', {name, exact: true}).click();

test('a visit log gives three maps and three tables, which follow the sliders', async ({page}) => {
  await openCity(page);
  const plain = rank();
  for (const [title, words, by] of [
    ['Popularity', 'popularity', 'Popularity'],
    ['In-degree', 'in-degree', 'InDegree'],
    ['PageRank', 'PageRank', 'PageRank'],
  ]) {
    await expect(
      page
        .getByRole('region', {name: `${title} map`})
        .locator('canvas')
        .first(),
    ).toBeVisible();
    await expectTop(topTable(page, words), best(plain, by));
  }
  const model = page.getByRole('region', {name: 'The fitted model'});
  await expect(model).toContainText(`${plain.fit.theta1.toFixed(3)} ± ${plain.fit.se1.toFixed(3)}`);
  await expect(model).toContainText(`Twice as far, ${Math.round(100 - 100 * 2 ** -plain.fit.theta1)}% less likely`);

  for (const tau of [3, 7, 12]) await slider(page, 'τ').fill(String(tau));
  await slider(page, 'μ').fill('25');
  await expect(slider(page, 'μ')).toHaveAttribute('aria-valuetext', '0.0064');
  const moved = rank('--tau', 12, '--mu', 0.0064);
  await expect(model).toContainText(moved.fit.theta2.toFixed(3));
  await expectTop(topTable(page, 'PageRank'), best(moved, 'PageRank'));
  await expect(page.getByText(`${moved.meanLinks.toFixed(1)} links per POI`)).toBeVisible();

  await slider(page, 'k').fill('4');
  await expect(topTable(page, 'PageRank').getByRole('row')).toHaveCount(5);
  await setMore(page, 'α', 0.6);
  await setMore(page, 'Merge radius (m)', 900);
  await expectTop(
    topTable(page, 'PageRank'),
    best(rank('--tau', 12, '--mu', 0.0064, '--alpha', 0.6, '--merge-radius', 900), 'PageRank', 4),
  );
});

test('hover and selection are shared, and the panel explains one POI', async ({page}) => {
  await openCity(page);
  const [top] = rank().pois;
  const rowIn = words =>
    topTable(page, words)
      .getByRole('row')
      .filter({has: page.getByRole('button', {name: top.name, exact: true})});
  await rowIn('PageRank').hover();
  await expect(rowIn('popularity')).toHaveAttribute('data-hovered');
  await expect(page.getByRole('region', {name: 'Popularity map'})).toContainText(
    `${top.name} · #${top.rankByPopularity}`,
  );

  await rowIn('PageRank').getByRole('button').press('Enter');
  await expect(rowIn('in-degree')).toHaveAttribute('aria-current', 'true');
  const panel = page.getByRole('region', {name: 'Selected POI'});
  await expect(panel.getByRole('heading')).toHaveText(top.name);
  await expect(panel.getByRole('row', {name: /^Popularity/})).toContainText(String(top.popularity));
  await expect(panel).toContainText(/arrivals observed, against [\d,.]+ by the model/);
  await expect(page.getByText('Likeliest by the model')).toBeVisible();
  await expectAccessible(page);

  await setMore(page, 'Exact μ', 1);
  await expect(page.getByText('Likeliest by the model')).toBeHidden();
  await expect(page.getByText('Observed moves')).toBeVisible();
  await panel.getByRole('button', {name: 'Close the panel'}).click();
  await expect(panel).toBeHidden();
});

test('a pinned map keeps its state beside a live one, and the two can be compared', async ({page}) => {
  await openCity(page);
  await page.getByRole('button', {name: 'Pin map 3'}).click();
  await page.getByLabel('Map 2 shows').selectOption('pageRank');
  await slider(page, 'μ').fill('41');
  const [plain, pruned] = [rank(), rank('--mu', 0.1)];
  await expectTop(topTable(page, 'PageRank at τ 1, μ off'), best(plain, 'PageRank'));
  await expectTop(topTable(page, 'PageRank'), best(pruned, 'PageRank'));
  await slider(page, 'k').fill('20');
  const shared = best(plain, 'PageRank', 20).filter(({id}) => best(pruned, 'PageRank', 20).some(poi => poi.id === id));
  await expect(page.getByText(`PageRank and PageRank at τ 1, μ off ${5 * shared.length}%`)).toBeVisible();

  await page.getByRole('button', {name: 'Remove map 1'}).click();
  await expect(page.getByRole('region', {name: / map$/})).toHaveCount(2);
  await page.getByRole('button', {name: 'Add a map'}).click();
  await expect(page.getByRole('region', {name: 'Popularity map'})).toBeVisible();
});

test('hidden gems are the POIs far higher by PageRank than by popularity', async ({page}) => {
  await openCity(page);
  await page.getByRole('button', {name: 'Hidden gems', exact: true}).click();
  const k = Number(await slider(page, 'k').inputValue());
  const gems = best(rank(), 'PageRank', k).filter(
    poi => poi.rankByPopularity >= Math.max(2 * poi.rankByPageRank, poi.rankByPageRank + 3),
  );
  expect(gems.length).toBeGreaterThan(0);
  await expect
    .poll(async () =>
      (await page.getByRole('table', {name: 'POIs that rise and fall'}).getByRole('button').allTextContents()).sort(),
    )
    .toEqual(gems.map(({name}) => name).sort());
  await expect(figure(page, 'Hidden gems')).toContainText(`${gems.length} POI`);
});

test('the table of all POIs sorts, searches and filters without changing the model', async ({page}) => {
  await openCity(page);
  await tab(page, 'All POIs');
  const ranked = rank();
  const table = page.getByRole('table', {name: 'All POIs'});
  const body = table.locator('tbody');
  await expect(table).toHaveAttribute('aria-rowcount', String(ranked.pois.length + 1));
  expect(await table.getByRole('row').count()).toBeLessThan(50);
  await table.getByRole('button', {name: 'In-degree'}).click();
  await page.getByLabel('Region', {exact: true}).selectOption('West');
  await page.getByLabel('Category', {exact: true}).selectOption('Park');
  const listed = best(ranked, 'InDegree', 999).filter(({region, category}) => region === 'West' && category === 'Park');
  await expectTop(body, listed.slice(0, 10));
  await page.getByRole('searchbox').fill('ＰＬＡＣＥ 21');
  await expect(body.getByRole('button')).toHaveText(listed.map(({name}) => name).filter(name => name.includes('21')));
  await expectTop(topTable(page, 'PageRank'), best(ranked, 'PageRank'));
});

test('the sweeps fill in, and a click on a chart moves its slider', async ({page}) => {
  await openCity(page);
  await tab(page, 'Fit');
  await expect(figure(page, 'θ against τ')).toContainText(rank().fit.theta1.toFixed(2));
  await figure(page, 'θ against τ').locator('[data-picture]').click();
  await expect(slider(page, 'τ')).not.toHaveValue('1');
  await slider(page, 'τ').fill('1');
  await tab(page, 'Pruning');
  await expect(figure(page, 'Links left')).toContainText(
    `${Number(rank('--mu', 0.1).meanLinks.toPrecision(3))} at 0.1`,
  );
  await figure(page, 'Links left').locator('[data-picture]').click();
  await expect(slider(page, 'μ')).toHaveAttribute('aria-valuetext', /^0\.00(08|16|32)$/);
});

test('a what-if is labelled as a projection, and is undone in one click', async ({page}) => {
  await openCity(page);
  const ranked = rank();
  const [top] = ranked.pois;
  await topTable(page, 'PageRank').getByRole('button').first().click();
  await page.getByRole('button', {name: 'What if it closed?'}).click();
  await expect(page.getByRole('region', {name: 'Projection map'})).toBeVisible();
  await expect(page.getByText('the model’s projection with θ held')).toBeVisible();
  await page.getByRole('button', {name: 'Close the panel'}).click();
  await tab(page, 'What if');
  await expect(page.getByRole('table', {name: 'POIs losing arrivals'}).locator('tbody tr')).toHaveText([
    new RegExp(`^${top.name}−.*1 → closed$`),
  ]);

  await page.getByLabel('A new POI of popularity').fill('5000');
  await page.getByRole('button', {name: 'Place it on the map'}).click();
  await page.getByRole('region', {name: 'Popularity map'}).click({position: {x: 130, y: 190}});
  await expect(page.getByRole('table', {name: 'POIs gaining arrivals'})).toContainText('New POI 1');
  await expectAccessible(page);
  await page.getByRole('button', {name: 'Undo'}).click();
  await expectTop(topTable(page, 'PageRank'), best(ranked, 'PageRank'));
});

test('data that settles no θ says why, and still ranks by popularity', async ({page}) => {
  const rows = ['a,A,35,135', 'a,B,35.01,135', 'b,C,35.05,135', 'b,B,35.01,135', 'c,B,35.01,135', 'c,A,35,135'];
  await chooseFiles(page, file('tiny.csv', ['user,poi,lat,lon', ...rows].join('\n')));
  await expect(page.getByText(/no finite estimate/).first()).toBeVisible();
  await expectTop(topTable(page, 'popularity'), [{name: 'B'}, {name: 'A'}, {name: 'C'}]);
  for (const each of await page.getByRole('tab').all()) {
    await each.click();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await expect(page.locator('main')).not.toContainText(/NaN|undefined|Infinity|null/);
  }
});

test('every tab of the simulated sample is accessible, and fits a phone', async ({page}) => {
  await openSample(page, 'Japan, simulated');
  await expect(figure(page, 'Top k by region')).toContainText(/PageRank favours \w+/);
  for (const each of await page.getByRole('tab').all()) {
    await each.click();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await expectAccessible(page);
  }
  await page.getByRole('button', {name: /dark theme/}).click();
  await page.setViewportSize({width: 390, height: 800});
  for (const each of await page.getByRole('tab').all()) {
    await each.click();
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
  await expectAccessible(page);
});
