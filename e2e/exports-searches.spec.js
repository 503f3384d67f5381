import {writeFileSync} from 'node:fs';
import {range, sum} from 'd3-array';
import {MARKUP, openReport, rowsOf, saved} from './exports-support.js';
import {chooseFiles, expect, expectAccessible, file, printed, test} from './support.js';

const stamp = hour => new Date(Date.UTC(2025, 2, 3, 0, 60 * hour)).toISOString();
const KEYWORDS = ['=1+1', MARKUP, '温泉', 'tab\v,"b"'];
const LOG = [
  'user,keyword,time',
  ...range(480).map(i => `secret${i % 39},"${KEYWORDS[i % 4].replaceAll('"', '""')}",${stamp(i / 4)}`),
  ...range(20).map(i => `secret${i},snow,${stamp(110 + i / 4)}`),
  ...range(240).map(i => `secretRobot,news,${stamp(i / 2)}`),
  'secretDropped,lost,never',
].join('\n');

const shown = page => page.getByRole('list', {name: 'Series shown'});
const chartMenu = (page, title) => page.getByRole('button', {name: `Download “${title}”`});

test('the tables of a log are those of the command line, and keywords stay text', async ({page}) => {
  const path = test.info().outputPath('log.csv');
  writeFileSync(path, LOG);
  await chooseFiles(page, path);
  const tables = {};
  for (const format of ['interests', 'rising', 'users']) {
    const written = rowsOf(Buffer.from(printed('track', path, '--format', format)));
    tables[format] = rowsOf(await saved(page, format));
    const rounded = rows => rows.map(row => ({...row, strength: Number(row.strength).toFixed(9)}));
    expect(rounded(tables[format])).toEqual(rounded(written));
  }
  expect(Object.fromEntries(tables.interests.map(row => [row.interest, Number(row.searches)]))).toEqual({
    "'=1+1": 120,
    [MARKUP]: 120,
    温泉: 120,
    [KEYWORDS[3]]: 120,
    news: 240,
    snow: 20,
  });
  expect(new Set(tables.rising.map(row => `${row.keyword} ${row.user_yet_to_search}`))).toEqual(
    new Set([...range(20, 39), 'Robot'].map(user => `snow secret${user}`)),
  );
  expect(tables.users).toHaveLength(40);

  const series = rowsOf(await saved(page, 'Filtered series'));
  const [{mean, forecast}] = JSON.parse(await saved(page, 'JSON')).series;
  expect(sum(series, row => row.count)).toBe(740);
  expect(series.map(row => Number(row.mean))).toEqual([...mean, ...forecast.mean]);
});

test('a chart’s numbers are whole, however it is thinned and zoomed', async ({page}) => {
  const values = range(8760).map(i => (i === 9 ? '' : String((i * i) % 11)));
  await chooseFiles(page, file('year.csv', ['time,count', ...values.map((n, i) => `${stamp(i)},${n}`)].join('\n')));
  await page.getByRole('application', {name: 'Raw counts'}).press('+');
  await expect(page.getByRole('button', {name: 'Show all'})).toBeVisible();
  const rows = rowsOf(await saved(page, 'Numbers', chartMenu(page, 'Raw counts'))).map(Object.values);
  expect(rows.map(row => row[2])).toEqual(values);
  expect(rows[25]).toEqual(['count', '2025-03-04 01:00', '9']);
});

test('every chart saves as SVG, PNG and numbers', async ({page}) => {
  await chooseFiles(page, file('log.csv', LOG));
  const titles = {
    'Busy hours': ['Raw counts', 'Filtered estimate', 'All searches, by hour and weekday'],
    Interests: ['Interests over time', 'Switches of interest'],
    Users: ['Users by gap and span'],
    Fit: ['Effective sample size'],
  };
  for (const [tab, title] of Object.entries(titles).flatMap(([name, all]) => all.map(one => [name, one]))) {
    await page.getByRole('tab', {name: tab}).click();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    const svg = (await saved(page, 'SVG', chartMenu(page, title))).toString();
    const png = (await saved(page, 'PNG', chartMenu(page, title))).toString('base64');
    const read = await page.evaluate(
      async ([text, base64]) => {
        const root = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
        const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
        const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
        pen.drawImage(bitmap, 0, 0);
        const {data} = pen.getImageData(0, 0, bitmap.width, bitmap.height);
        return {
          faults: root.querySelectorAll('parsererror, img').length,
          texts: Array.from(root.querySelectorAll('text'), ({textContent}) => textContent),
          scale: bitmap.width / root.getAttribute('width'),
          coloured: data.filter((red, i) => i % 4 === 0 && Math.abs(red - data[i + 2]) > 60).length,
        };
      },
      [svg, png],
    );
    expect(read).toMatchObject({faults: 0, scale: 3, texts: expect.arrayContaining([title])});
    expect(read.coloured).toBeGreaterThan(100);
    expect(svg).not.toContain('var(--');
    if (title === 'Interests over time') expect(read.texts).toContain(MARKUP);
    expect(rowsOf(await saved(page, 'Numbers', chartMenu(page, title))).length).toBeGreaterThan(1);
  }
});

test('the report has every tab, light and unzoomed, and names no user', async ({page}) => {
  await page.emulateMedia({colorScheme: 'dark'});
  await chooseFiles(page, file('<b>log.csv', LOG));
  await page.getByRole('checkbox', {name: MARKUP}).check();
  await page.getByRole('radio', {name: 'User', exact: true}).check({force: true});
  await page.getByRole('checkbox', {name: /^secret0 /}).check();
  await page.getByRole('button', {name: 'Leave it out'}).click();
  await expect(shown(page)).toContainText('User secret0');
  await page.getByRole('application', {name: 'Raw counts'}).press('+');

  const {report, words, drawings, titles} = await openReport(page);
  expect(words).not.toMatch(/secret|never/);
  await expect(report.getByRole('heading', {level: 1})).toHaveText('<b>log.csv');
  expect(titles).toEqual([
    'Raw counts',
    'Filtered estimate',
    `Top searchers of “${MARKUP}”, by hour and weekday`,
    'User A, by hour and weekday',
    ...range(2).flatMap(() => ['Interests over time', 'Switches of interest']),
    'Users by gap and span',
    'Effective sample size',
  ]);
  expect(drawings[0]).toMatch(/^[^>]*><rect[^>]*fill="rgb\(255, 255, 255\)".*>7 Mar</);
  for (const name of ['Left out 1 user', 'Seed 1', 'Dropped, with a missing or unreadable time 1'])
    await expect(report.getByRole('row', {name, exact: true})).toBeVisible();
  await expect(report.getByRole('cell', {name: MARKUP, exact: true})).toHaveCount(2);
  await expectAccessible(report);
  await expect(page.getByRole('dialog')).toBeHidden();
});
