import {gzipSync} from 'node:zlib';
import {expect, test} from './support.js';

test('the first screen needs under 150 kB of gzipped script', async ({page}) => {
  const scripts = [];
  page.on('response', response => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.reload({waitUntil: 'networkidle'});
  await expect(page.getByRole('button', {name: 'Choose files'})).toBeVisible();
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(150_000);
});
