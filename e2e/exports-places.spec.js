import {writeFileSync} from 'node:fs';
import {range, rollup, sum} from 'd3-array';
import {MARKUP, openReport, rowsOf, saved} from './exports-support.js';
import {chooseFiles, expect, expectAccessible, file, printedJson, test} from './support.js';

const NAMES = ['=1+1', MARKUP, '金閣寺', 'Pier, "39"', ...range(26).map(i => `Stop ${i}`)];
const visit = (user, step, poi) =>
  [
    `secret${user}`,
    `0${poi}`,
    `"${NAMES[poi].replaceAll('"', '""')}"`,
    37.7 + (poi % 6) / 50,
    -122.5 + Math.floor(poi / 6) / 40,
    new Date(Date.UTC(2024, user % 12, 1 + step)).toISOString(),
  ].join(',');
const VISITS = [
  'user,poi,name,lat,lon,time',
  ...range(300).flatMap(user =>
    range(2 + (user % 7)).map(step =>
      visit(user, step, Math.floor(30 * ((user * 0.618 + step * step * 0.07) % 1) ** 2)),
    ),
  ),
  'secretDropped,01,x,37.72,-122.5,never',
].join('\n');

async function open(page) {
  const path = test.info().outputPath('visits.csv');
  writeFileSync(path, VISITS);
  await chooseFiles(page, path);
  await expect(page.getByRole('table', {name: 'Top POIs by PageRank'})).toBeVisible();
  return path;
}

async function prune(page, mu) {
  await page.getByText('More', {exact: true}).click();
  await page.getByLabel('Exact μ').fill(mu);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Updating…')).toBeHidden();
}

test('rankings are whole and agree across CSV, GeoJSON, JSON and the command line', async ({page}) => {
  const path = await open(page);
  await page.getByRole('slider', {name: /^k/}).fill('5');
  const {pois} = JSON.parse(await saved(page, 'All results'));
  expect(new Set(pois.map(({name}) => name))).toEqual(new Set(NAMES));
  const printed = printedJson('rank', path);
  expect(pois.map(({id, pageRank}) => [id, pageRank])).toEqual(
    printed.pois.map(({id, pageRank}) => [id, expect.closeTo(pageRank, 6)]),
  );

  const rows = rowsOf(await saved(page, 'Rankings (CSV)'));
  expect(rows.map(({id, name, lon, pageRank}) => [id, name, Number(lon), Number(pageRank)])).toEqual(
    pois.map(({id, name, lon, pageRank}) => [id, name === '=1+1' ? "'=1+1" : name, lon, pageRank]),
  );
  const {features} = JSON.parse(await saved(page, 'GeoJSON'));
  expect(features.map(({geometry, properties}) => [geometry, properties.name])).toEqual(
    pois.map(({lat, lon, name}) => [{type: 'Point', coordinates: [lon, lat]}, name]),
  );
});

test('power iteration on the edge list gives the exported PageRank', async ({page}) => {
  await open(page);
  await prune(page, '0.02');
  const edges = rowsOf(await saved(page, 'Network'));
  const {pois, meanLinks} = JSON.parse(await saved(page, 'All results'));
  expect(edges).toHaveLength(Math.round(30 * meanLinks));
  expect(edges.length).toBeLessThan(30 * 29);
  expect(edges.filter(({Weight}) => !(Weight >= 0.02))).toEqual([]);

  const kept = rollup(
    edges,
    links => sum(links, ({Weight}) => Weight),
    ({Source}) => Source,
  );
  let ranks = Object.fromEntries(pois.map(({id}) => [id, 1 / 30]));
  for (const _ of range(100)) {
    const next = Object.fromEntries(pois.map(({id}) => [id, 0.15 / 30]));
    for (const {Source, Target, Weight} of edges) next[Target] += (0.85 * ranks[Source] * Weight) / kept.get(Source);
    ranks = next;
  }
  expect(sum(pois, ({id, pageRank}) => Math.abs(ranks[id] - pageRank))).toBeLessThan(1e-4);
});

test('the maps save as one PNG, and every chart as SVG and numbers', async ({page}) => {
  await open(page);
  const png = await saved(page, 'Maps');
  const {width} = await page.getByRole('region', {name: 'PageRank map'}).boundingBox();
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBeGreaterThan(2 * 3 * (width - 2));

  let charts = 0;
  for (const name of ['Rankings', 'Fit', 'Pruning']) {
    await page.getByRole('tab', {name, exact: true}).click();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    for (const menu of await page.getByRole('button', {name: /^Download “/}).all()) {
      const svg = (await saved(page, 'SVG', menu)).toString();
      const faults = text =>
        new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('parsererror, img').length;
      expect(await page.evaluate(faults, svg)).toBe(0);
      expect(svg).not.toContain('var(--');
      expect(rowsOf(await saved(page, 'Numbers', menu)).length).toBeGreaterThan(0);
      charts++;
    }
  }
  expect(charts).toBeGreaterThanOrEqual(9);
});

test('the report has light maps, the tables and the charts, and names no user', async ({page}) => {
  await page.emulateMedia({colorScheme: 'dark'});
  await open(page);
  await prune(page, '0.02');
  await page.getByRole('slider', {name: /^k/}).fill('25');
  await page.getByRole('table', {name: 'Top POIs by PageRank'}).getByRole('button', {name: '金閣寺'}).click();
  await page.getByRole('button', {name: 'What if it closed?'}).click();
  const {fit, pois} = JSON.parse(await saved(page, 'All results'));
  const {report, words, titles} = await openReport(page);
  expect(words).not.toMatch(/secret|never|Click to/);
  expect(words).toContain(fit.theta2.toFixed(3));
  expect(words).toMatch(/金閣寺 is closed.*Gaining arrivals.*=1\+1.*Losing arrivals.*金閣寺.*→ closed/s);
  expect(titles).toEqual(
    expect.arrayContaining([
      'Maps',
      'Overlap with PageRank',
      'θ against τ',
      'Links left',
      'Visits per month',
      'Users per POI',
    ]),
  );
  const names = report.locator('h3:text-is("Top POIs by PageRank") + table td:nth-child(2)');
  await expect(names).toHaveText(pois.slice(0, 20).map(({name}) => name));
  await expect(report.getByRole('cell', {name: MARKUP, exact: true}).first()).toBeVisible();
  await expect(report.getByRole('row', {name: /^μ.* 0\.02$/})).toBeVisible();

  const brightness = await report.getByRole('img', {name: 'Maps'}).evaluate(image => {
    const pen = new OffscreenCanvas(100, 50).getContext('2d');
    pen.drawImage(image, 0, 0, 100, 50);
    return pen.getImageData(0, 0, 100, 50).data.reduce((total, value, i) => total + (i % 4 ? 0 : value / 5000), 0);
  });
  expect(brightness).toBeGreaterThan(200);
  await expectAccessible(report);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('with both workspaces open, Export belongs to the one on show', async ({page}) => {
  await open(page);
  await chooseFiles(page, file('counts.csv', 'time,count\n2025-03-03,1\n2025-03-04,2\n2025-03-05,4\n'));
  await expect(page.getByRole('figure', {name: 'Raw counts'})).toBeVisible();
  expect((await openReport(page)).titles).toEqual(['Raw counts', 'Filtered estimate', 'Effective sample size']);
  await page.getByRole('button', {name: 'Places', exact: true}).click();
  expect(JSON.parse(await saved(page, 'All results')).pois).toHaveLength(30);
});
