import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {max, mean, min, range, sum} from 'd3-array';
import {chooseFiles, downloadOf, expect, printedJson, test} from '../e2e/support.js';

const folder = join(process.env.REFERENCE_DATA, 'search');

const track = (name, ...flags) => printedJson('track', join(folder, name), ...flags);

for (const name of ['quiet', 'bursts', 'nlm-hourly']) {
  test(`the paper’s filter is within tolerance of the exact one on ${name}, whatever the seed`, () => {
    const exact = JSON.parse(readFileSync(join(folder, `${name}.expected.json`), 'utf8'));
    for (const seed of range(10)) {
      const [found] = track(`${name}.csv`, '--model', 'paper', '--seed', String(seed)).series;
      expect(found.mean).toHaveLength(exact.mean.length);
      const errors = exact.mean.map((value, bin) => Math.abs(found.mean[bin] - value));
      expect(Math.sqrt(mean(errors, error => error ** 2))).toBeLessThan(0.06);
      expect(max(errors)).toBeLessThan(0.3);
      if (name === 'quiet') expect(Math.abs(found.logLikelihood - exact.logLikelihood)).toBeLessThan(1);
    }
  });
}

test('the log of nlm-events bins to nlm-hourly', () => {
  const [[events], [hourly]] = ['nlm-events.csv', 'nlm-hourly.csv'].map(name => track(name).series);
  expect([events.time, events.count]).toEqual([hourly.time, hourly.count]);
});

test('the robot of nlm-events is pointed out, alone, and can be left out', async ({page}) => {
  const [{count}] = track('nlm-events.csv').series;
  await chooseFiles(page, join(folder, 'nlm-events.csv'));
  await page.getByRole('button', {name: 'Leave it out'}).click();
  const left = (sum(count) - 2607).toLocaleString('en');
  await expect(page.getByRole('list', {name: 'Series shown'})).toContainText(`${left} searches`);
});

for (const name of readdirSync(folder).filter(one => /\.[ct]sv$/.test(one))) {
  test(`${name} gives the same series on the page and the command line`, async ({page}) => {
    const {series} = track(name);
    for (const one of series) {
      expect(one.unit).toBe(name.startsWith('trends') ? 'index' : 'count');
      expect(one.mean.every(Number.isFinite)).toBe(true);
      expect(min(one.lower)).toBeGreaterThanOrEqual(0);
      expect(Math.abs(sum(one.mean) / sum(one.count) - 1)).toBeLessThan(0.2);
    }
    await chooseFiles(page, join(folder, name));
    await expect(
      page.getByRole('figure', {name: 'Filtered estimate'}).locator('[data-mark=line]').first(),
    ).toBeAttached();
    await page.getByRole('button', {name: 'Export', exact: true}).click();
    const saved = await downloadOf(page, () => page.getByRole('menuitem', {name: 'JSON'}).click());
    const onPage = JSON.parse(saved.bytes).series;
    expect(onPage.map(one => [one.name, one.time, one.count])).toEqual(
      series.map(one => [one.name, one.time, one.count]),
    );
    const apart = series.flatMap((one, i) =>
      one.mean.map((level, bin) => Math.abs(onPage[i].mean[bin] - level) / (level + 1)),
    );
    expect(max(apart)).toBeLessThan(1e-6);
  });
}
