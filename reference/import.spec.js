import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {chooseFiles, expect, expectOpen, printedJson, test} from '../e2e/support.js';

const [VISITS, SEARCH] = ['visits', 'search'].map(name => join(process.env.REFERENCE_DATA, name));
const dataIn = folder => readdirSync(folder).flatMap(name => (name.endsWith('.json') ? [] : join(folder, name)));
const written = count => count.toLocaleString('en-US');

for (const name of readdirSync(VISITS).filter(name => existsSync(join(VISITS, name, 'expected.json')))) {
  test(`${name}, as it is, gives the expected counts in the page and on the command line`, async ({page}) => {
    const {counts, ids, popularity} = JSON.parse(readFileSync(join(VISITS, name, 'expected.json'), 'utf8'));
    const files = dataIn(join(VISITS, name));
    const ranked = printedJson('rank', ...files);
    expect(ranked.counts).toMatchObject(counts);
    expect(Object.fromEntries(ranked.pois.map(poi => [poi.id, poi.popularity]))).toEqual(
      Object.fromEntries(ids.map((id, at) => [id, popularity[at]])),
    );

    await chooseFiles(page, ...files);
    await expectOpen(page, `${written(counts.visits)} visits · ${written(counts.pois)} POIs`);
    await page.getByRole('button', {name: 'Import report'}).click();
    await expect(page.getByRole('dialog').getByRole('definition')).toContainText(
      [counts.users, counts.pois - counts.mergedPois, counts.moves].map(written),
    );
  });
}

test('a venue table with bare quotes loses no row', async ({page}) => {
  const [venues] = dataIn(join(VISITS, 'gowalla-nyc-names'));
  await chooseFiles(page, venues, ...dataIn(join(VISITS, 'gowalla-nyc')));
  await expectOpen(page, '138,957 visits');
  await page.getByRole('button', {name: 'Import report'}).click();
  const rows = readFileSync(venues, 'utf8').trimEnd().split('\n').length;
  await expect(page.getByRole('table', {name: 'Rows of gowalla_venues.csv'})).toHaveText(`${written(rows)}used`);
});

// Each line of these files that starts with a date holds a count, or several, after it.
const DATED = /^\d+[-/]\d+/;

for (const path of dataIn(SEARCH)) {
  test(`${path.slice(SEARCH.length + 1)} opens whole in the page and on the command line`, async ({page}) => {
    const lines = readFileSync(path, 'utf8')
      .trimEnd()
      .split(/\r?\n|\r/);
    const counts = lines
      .filter(line => DATED.test(line))
      .map(line => Number(line.split(/[,\t]/)[1].replace('<1', 0.5)));
    const sum = values => values.reduce((total, value) => total + value, 0);
    const {series} = printedJson('track', path, '--model', 'paper', '--particles', '100');
    expect(sum(series[0].count)).toBe(counts.length ? sum(counts) : lines.length - 1);

    await chooseFiles(page, path);
    await expectOpen(page, counts.length ? `${written(counts.length)} times` : `${written(lines.length - 1)} searches`);
    await expect(page.getByRole('figure').first()).toBeVisible();
  });
}
