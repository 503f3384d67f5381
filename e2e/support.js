import {spawnSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {basename} from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import {test as base, expect} from '@playwright/test';

export {expect};

/** Starts on the empty page, and fails on an uncaught error or a request to another host. */
export const test = base.extend({
  page: async ({page, baseURL}, run) => {
    const faults = [];
    page.on('pageerror', error => faults.push(`uncaught: ${error.message}`));
    await page.context().route(
      url => url.protocol.startsWith('http') && url.origin !== new URL(baseURL).origin,
      route => {
        faults.push(`request: ${route.request().url()}`);
        return route.abort();
      },
    );
    await page.goto('./');
    await run(page);
    expect(faults).toEqual([]);
  },
});

/** A file made in a test, from text or bytes. The helpers below take these, or paths. */
export const file = (name, content) => ({name, mimeType: 'application/octet-stream', buffer: Buffer.from(content)});

const asFile = given => (typeof given === 'string' ? file(basename(given), readFileSync(given)) : given);

/** Through the file input, which is the quick way for a large file on disk. */
export const chooseFiles = (page, ...files) =>
  page
    .locator('input[type=file]')
    .setInputFiles(files.every(given => typeof given === 'string') ? files : files.map(asFile));

export async function dropFiles(page, ...files) {
  const dataTransfer = await page.evaluateHandle(
    encoded => {
      const transfer = new DataTransfer();
      for (const [name, base64] of encoded) transfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
      return transfer;
    },
    files.map(asFile).map(({name, buffer}) => [name, buffer.toString('base64')]),
  );
  for (const type of ['dragenter', 'drop']) await page.locator('body').dispatchEvent(type, {dataTransfer});
}

/** Waits for the header to name the open data, as in “visits.csv 12 visits · 3 POIs”. */
export const expectOpen = (page, words) => expect(page.getByRole('banner')).toContainText(words);

export async function openSample(page, title) {
  await page.getByRole('button', {name: title}).click();
  await expectOpen(page, title);
}

/** The name and bytes of the file that an action saves. */
export async function downloadOf(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return {name: download.suggestedFilename(), bytes: readFileSync(await download.path())};
}

export async function expectAccessible(page) {
  const {violations} = await new AxeBuilder({page}).analyze();
  expect(violations.map(({id, nodes}) => `${id}: ${nodes.map(({target}) => target.join(' ')).join(', ')}`)).toEqual([]);
}

/** The JSON document of the active workspace: every number that it shows. */
export async function exportedJson(page) {
  await page.getByRole('button', {name: 'Export', exact: true}).click();
  const {bytes} = await downloadOf(page, () => page.getByRole('menuitem', {name: /(?<!Geo)JSON/}).click());
  return JSON.parse(bytes);
}

/** Waits until the browser has stored the latest change. */
export const expectKept = page =>
  expect(page.getByRole('group', {name: 'Your work'})).toHaveAttribute('aria-busy', 'false');

/** Runs the built command line. */
export const meguri = (...words) =>
  spawnSync(process.execPath, ['dist/cli/meguri.js', ...words], {encoding: 'utf8', maxBuffer: 1e9});

/** What a command that must succeed prints. */
export function printed(...words) {
  const {status, stdout, stderr} = meguri(...words);
  expect(status, stderr).toBe(0);
  return stdout;
}

export const printedJson = (...words) => JSON.parse(printed(...words));

export const figure = (page, name) => page.getByRole('figure', {name, exact: true});
