import {parse} from 'csv-parse/sync';
import {chooseFiles, downloadOf, expect, expectAccessible, file, openSample, test} from './support.js';

const figure = (page, name) => page.getByRole('figure', {name});
const openTab = (page, name) => page.getByRole('tab', {name, exact: true}).click();

async function numbersOf(page, title) {
  await page.getByRole('button', {name: `Download “${title}”`}).click();
  const {bytes} = await downloadOf(page, () => page.getByRole('menuitem', {name: 'Numbers (CSV)'}).click());
  return parse(bytes, {bom: true, from: 2});
}

test('the simulated sample has all six figures, and a switch to the CCDF', async ({page}) => {
  await openSample(page, 'Japan, simulated');
  await openTab(page, 'Data');
  await expect(figure(page, 'Visits per month')).toContainText('From January 2008 to December 2015');
  await expect(figure(page, 'Ratings')).toContainText('over 441,087 rated visits');
  await expect(figure(page, 'Who goes to popular places')).toContainText('go to less popular places');

  await openTab(page, 'Power laws');
  for (const title of ['POIs per user', 'Users per POI', 'Distances moved']) {
    await expect(figure(page, title)).toContainText(/Exponent \d\.\d+ ± 0\.\d+.*lognormal/);
    await expect(figure(page, title).locator('[data-mark=dots]').first()).toHaveAttribute('d', /(M[\d.,]+h0){50}/);
  }
  await expect(figure(page, 'Distances moved')).toContainText('not θ1');
  const users = (await numbersOf(page, 'POIs per user')).filter(([series]) => series === 'Users');
  expect(users.reduce((sum, [, , count]) => sum + Number(count), 0)).toBe(52_355);

  await page.getByRole('radio', {name: 'CCDF'}).check();
  const shares = await numbersOf(page, 'POIs per user');
  expect(shares[0]).toEqual(['Users', '1', '1']);
  const [, xmin, fitted] = shares.find(([series]) => series === 'Power law');
  expect(Number(fitted)).toBeCloseTo(Number(shares.find(([, x]) => x === xmin)[2]), 9);
  await expectAccessible(page);
});

test('a small log without times or ratings says what it lacks, and a move of 0 km blanks no axis', async ({page}) => {
  const rows = ['a,A,35,135', 'a,Twin,35,135', 'a,B,35.2,135', 'b,B,35.2,135', 'b,C,35,135.5', 'c,A,35,135'];
  await chooseFiles(page, file('few.csv', ['user,poi,lat,lon', ...rows].join('\n')));
  await openTab(page, 'Data');
  await expect(figure(page, 'Visits per month')).toContainText('no dated visits');
  await expect(figure(page, 'Ratings')).toContainText('no ratings');
  await openTab(page, 'Power laws');
  const distances = figure(page, 'Distances moved');
  await expect(distances).toContainText('Too little data');
  await expect(distances.locator('[data-mark=dots]')).toHaveAttribute('d', /^(M[\d.,]+h0){3}$/);
  await page.getByRole('radio', {name: 'CCDF'}).check();
  await expect(distances.locator('[data-mark=dots]')).toHaveAttribute('d', /^(M[\d.,]+h0){2}$/);
});

test('a table of moves has distances, and says why it has no charts of users', async ({page}) => {
  await openSample(page, 'US flights, 2008');
  await openTab(page, 'Power laws');
  await expect(figure(page, 'POIs per user')).toContainText('no users');
  await expect(figure(page, 'Distances moved')).toContainText('Exponent');
});
