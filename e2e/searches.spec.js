import {range, sum} from 'd3-array';
import {
  chooseFiles,
  downloadOf,
  dropFiles,
  expect,
  expectAccessible,
  expectOpen,
  figure,
  file,
  openSample,
  test,
} from './support.js';

const shown = page => page.getByRole('list', {name: 'Series shown'});
const settled = page => expect(page.locator('[aria-busy=true]')).toHaveCount(0);
const stamp = hour => new Date(Date.UTC(2025, 2, 3, 0, 60 * hour)).toISOString();
const table = values => file('counts.csv', ['time,count', ...values.map((n, i) => `${stamp(i)},${n}`)].join('\n'));

async function sample(page) {
  await page.getByRole('button', {name: 'Searches', exact: true}).click();
  await openSample(page, 'Searches, simulated');
  await expect(shown(page)).toContainText('Most active');
}

async function results(page) {
  await page.getByRole('button', {name: 'Export', exact: true}).click();
  return JSON.parse((await downloadOf(page, () => page.getByRole('menuitem', {name: 'JSON'}).click())).bytes);
}

test('the sample opens on the paper’s experiment, and both charts zoom together', async ({page}) => {
  await sample(page);
  const [allDay, evening] = await shown(page).getByRole('listitem').all();
  await expect(allDay).toContainText(/train times.*Most active 0[6-8]:00–\d\d:00, 1[12]:00–\d\d:00 and 2[01]:00/);
  await expect(evening).toContainText(/hot springs.*Most active 1[89]:00–2[34]:00/);
  for (const name of ['train times', 'hot springs']) await expect(page.getByRole('checkbox', {name})).toBeChecked();
  const {settings, series} = await results(page);
  expect(settings).toMatchObject({model: 'paper', particles: 3000, variance: 4, halfWidth: 2.5, topUsers: 3});
  expect(series.map(({members, count}) => [members.length, count.length])).toEqual([
    [3, 120],
    [3, 120],
  ]);

  const rules = async name =>
    (await figure(page, name).locator('[data-mark=rules]').getAttribute('d')).split('M').length - 1;
  expect(await rules('Raw counts')).toBe(6);
  const {x, y, width} = await figure(page, 'Raw counts').getByRole('application').boundingBox();
  await page.mouse.move(x + 0.1 * width, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 0.4 * width, y + 20);
  await page.mouse.up();
  await expect.poll(() => rules('Filtered estimate')).toBe(2);
  await page.getByRole('button', {name: 'Show all'}).click();
  await expect.poll(() => rules('Filtered estimate')).toBe(6);
});

test('a dropped log gets the count model, and a keyword’s searchers in one click', async ({page}) => {
  const rows = range(7).flatMap(day => [
    ...range(12).map(i => `owl${i % 3},${i % 2 ? 'stars' : 'moon'},${stamp(24 * day + 20 + i / 6)}`),
    ...range(8).map(i => `lark,coffee,${stamp(24 * day + 6 + i / 8)}`),
  ]);
  await dropFiles(page, file('log.csv', ['user,keyword,time', ...rows].join('\n')));
  await expect(shown(page)).toContainText('140 searches');
  await expect(page.getByLabel('Model', {exact: true})).toHaveValue('counts');
  await page.getByRole('checkbox', {name: 'stars'}).check();
  await expect(shown(page)).toContainText(/Most active 20:00–22:00.*84 searches by owl0, owl1, owl2/);
  await page.getByLabel('Time zone').selectOption('Asia/Tokyo');
  await expect(shown(page)).toContainText('Most active 05:00–07:00');
  await page.getByLabel('Bin width').selectOption('1d');
  const {series} = await results(page);
  expect(series[0].count).toEqual([0, 12, 12, 12, 12, 12, 12, 12]);
  expect(series[0].time[0]).toBe('2025-03-03T00:00:00+09:00');
});

test('a grouping can be seen, undone and made again', async ({page}) => {
  await sample(page);
  await page.getByRole('tab', {name: 'Interests'}).click();
  const own = page.getByRole('table', {name: 'Interests'}).getByRole('rowheader', {name: 'らーめん'});
  await page.getByRole('button', {name: 'Take “らーめん” out of “ラーメン”'}).click();
  await expect(own).toBeVisible();
  await page.getByRole('button', {name: 'Regroup “らーめん”'}).click();
  await expect(own).toBeHidden();
  await expect(figure(page, 'Switches of interest')).toContainText('The lead changed hands');
});

test('the robot can be left out and put back', async ({page}) => {
  await sample(page);
  await page.getByRole('checkbox', {name: 'All searches'}).check();
  const total = async () => sum((await results(page)).series[2].count);
  const before = await total();
  await page.getByRole('button', {name: 'Leave it out'}).click();
  expect(await total()).toBe(before - 5 * 72);
  await page.getByRole('button', {name: 'Put back'}).click();
  expect(await total()).toBe(before);
});

test('a newer setting replaces a long run, which can also be stopped', async ({page}) => {
  await chooseFiles(page, table(range(20_000).map(i => i % 7)));
  await page.getByLabel('Model', {exact: true}).selectOption('paper');
  await page.getByText('Noise and particles').click();
  const particles = async count => {
    await page.getByLabel('Particles', {exact: true}).fill(count);
    await page.keyboard.press('Enter');
  };
  await particles('100000');
  await page.getByRole('button', {name: 'Cancel'}).click();
  await expect(figure(page, 'Filtered estimate')).toBeHidden();
  await page.getByRole('button', {name: 'Run it again'}).click();
  await particles('100');
  await page.getByRole('tab', {name: 'Fit'}).click();
  await settled(page);
  await expect(page.getByRole('table', {name: 'Models'}).getByRole('cell').nth(2)).toHaveText(/^\d\d$|^\d\d\.\d$/);
});

test('a year of hours is thinned for drawing, and keeps its one peak', async ({page}) => {
  await chooseFiles(page, table(range(8760).map(i => (i === 5001 ? 100 : i % 3))));
  const line = figure(page, 'Raw counts').locator('[data-mark=line] path');
  const plot = await figure(page, 'Raw counts').getByRole('application').boundingBox();
  expect((await line.getAttribute('d')).split('L').length).toBeLessThan(4.2 * plot.width);
  expect(await line.evaluate(path => path.getBBox().height)).toBeCloseTo(plot.height, 0);
});

test('bad tables and stray dates get a message naming the cause', async ({page}) => {
  const alert = page.getByRole('alert');
  await chooseFiles(page, table([1, -2, 3]));
  await expect(alert).toContainText(/negative/i);
  await chooseFiles(page, file('twice.csv', `time,count\n${stamp(0)},1\n${stamp(1)},2\n${stamp(1)},3\n`));
  await expect(alert).toContainText(/twice|repeat|same time/i);
  await chooseFiles(page, file('short.csv', `user,keyword,time\na,b,${stamp(0.1)}\nc,d,${stamp(0.2)}\n`));
  await expect(alert).toContainText('single bin');

  const rows = ['a,b,1999-01-01T00:00:00.000Z', ...range(50).map(i => `a,b,${stamp(i)}`)];
  await chooseFiles(page, file('stray.csv', ['user,keyword,time', ...rows].join('\n')));
  await expectOpen(page, 'stray.csv');
  await expect(alert).toContainText('stray date, 1999-01-01');
  await page.getByLabel('Leave out stray dates').check();
  await expect(shown(page)).toContainText('50 searches');
});

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 390],
]) {
  test(`every tab is accessible and fits, ${colorScheme} at ${width} px`, async ({page}) => {
    await page.emulateMedia({colorScheme});
    await page.setViewportSize({width, height: 900});
    await page.reload();
    await sample(page);
    if (width < 800) await page.getByRole('button', {name: 'Series and settings'}).click();
    await expect(page.getByLabel('Bin width')).toBeVisible();
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await expect(page.getByRole('tabpanel').locator('.card').first()).toBeVisible();
      await settled(page);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
