import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {chooseFiles, expect, test} from '../e2e/support.js';

// By the Python package `powerlaw`, with the exact discrete likelihood.
const FITS = [
  {name: 'gowalla-nyc', title: 'Users per POI', xmin: 8, exponent: 2.5501, size: '2,757'},
  {name: 'foursquare-us', title: 'Users per POI', xmin: 13, exponent: 2.7023, size: '1,844'},
  {name: 'fukui', title: 'POIs per user', xmin: 3, exponent: 2.6939, size: '6,243'},
];

for (const {name, title, xmin, exponent, size} of FITS) {
  test(`${name}: the power law of “${title}” is that of an independent fit`, async ({page}) => {
    const folder = join(process.env.REFERENCE_DATA, 'visits', name);
    await chooseFiles(page, ...readdirSync(folder).flatMap(one => (one.endsWith('.json') ? [] : join(folder, one))));
    await page.getByRole('tab', {name: 'Power laws'}).click();
    const figure = page.getByRole('figure', {name: title});
    await expect(figure).toContainText(new RegExp(`xmin = ${xmin} \\w+, a tail of ${size} `));
    const [, shown] = /Exponent ([\d.]+)/.exec(await figure.textContent());
    expect(Math.abs(shown - exponent)).toBeLessThan(0.005);
  });
}
