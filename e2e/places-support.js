import {simulate} from '../src/travel/dense.fixture.js';
import {chooseFiles, expect, file} from './support.js';

/** A simulated city of 240 POIs, with two regions and three categories. */
export const city = simulate({size: 240, users: 1200, seed: 7});
export const nameOf = poi => `Place ${poi}`;

export const cityCsv = [
  'user,poi,name,lat,lon,category,region',
  ...city.routes.flatMap((route, user) =>
    route.map(poi => {
      const [lat, lon] = [city.points.lat[poi], city.points.lon[poi]];
      return [
        `u${user}`,
        `p${String(poi).padStart(3, '0')}`,
        nameOf(poi),
        lat,
        lon,
        ['Park', 'Museum', 'Shop'][poi % 3],
        lon < 139.7 ? 'West' : 'East',
      ];
    }),
  ),
].join('\n');

export const topTable = (page, words) => page.getByRole('table', {name: `Top POIs by ${words}`, exact: true});
export const slider = (page, symbol) => page.getByRole('slider', {name: new RegExp(`^${symbol}`)});

export async function openCity(page) {
  await chooseFiles(page, file('city.csv', cityCsv));
  await expect(topTable(page, 'PageRank').getByRole('button').first()).toBeVisible();
}

export const expectTop = (table, pois) =>
  expect
    .poll(async () => (await table.getByRole('button').allTextContents()).slice(0, pois.length))
    .toEqual(pois.map(({name}) => name));

/** Types a value into one of the fields under “More”. */
export async function setMore(page, name, value) {
  const field = page.getByRole('textbox', {name, exact: true});
  if (!(await field.isVisible())) await page.getByText('More', {exact: true}).click();
  await field.fill(String(value));
  await field.press('Enter');
}
