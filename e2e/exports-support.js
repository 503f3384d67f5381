import {parse} from 'csv-parse/sync';
import {downloadOf, expect} from './support.js';

export const MARKUP = '<img src=x onerror=alert(1)>';

export async function saved(page, item, menu = page.getByRole('button', {name: 'Export', exact: true})) {
  await menu.click();
  return (await downloadOf(page, () => page.getByRole('menuitem', {name: item}).click())).bytes;
}

/** Excel reads UTF-8 only after a byte-order mark. */
export function rowsOf(bytes) {
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  return parse(bytes, {bom: true, columns: true});
}

/** Opens a saved report with no network. Its words include those within its SVG pictures. */
export async function openReport(page) {
  const html = (await saved(page, 'Report')).toString();
  const report = await page.context().newPage();
  const requests = [];
  report.on('request', request => !request.url().startsWith('data:') && requests.push(request.url()));
  await report.setContent(html);
  await expect(report.locator('script, link, a, [onerror], img:not([src^="data:image/"])')).toHaveCount(0);
  const pictures = await report
    .getByRole('img')
    .evaluateAll(images => images.map(({alt, src, naturalWidth}) => ({alt, src, naturalWidth})));
  expect(pictures.filter(({naturalWidth}) => naturalWidth < 300)).toEqual([]);
  expect(requests).toEqual([]);
  const drawings = pictures.filter(({src}) => src.startsWith('data:image/svg')).map(({src}) => decodeURIComponent(src));
  const words = [await report.locator('html').textContent(), ...drawings].join('\n');
  for (const part of ['Settings', 'Import summary', 'Yamagishi', 'Satoh']) expect(words).toContain(part);
  return {report, words, drawings, titles: pictures.map(({alt}) => alt)};
}
