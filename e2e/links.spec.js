import {dropFiles, expect, expectKept, expectOpen, exportedJson, openSample, test} from './support.js';

const SAMPLE = 'Searches, simulated';
const bin = page => page.getByLabel('Bin width');
const fragmentOf = page => new URL(page.url()).hash;

test('a link to a sample reproduces it in another browser', async ({page, browser}) => {
  await openSample(page, SAMPLE);
  await bin(page).selectOption('6h');
  await page.getByLabel('Model', {exact: true}).selectOption('counts');
  await page.getByRole('tab', {name: 'Users'}).click();
  await expect(page).toHaveURL(/#searches\/searches\/1\?bin=6h&model=counts&tab=users$/);
  await page.getByRole('checkbox', {checked: true}).first().click();
  await expect(page).toHaveURL(/&picks=/);

  const other = await browser.newPage();
  await other.goto(page.url());
  await expect(other.getByRole('tab', {name: 'Users'})).toHaveAttribute('aria-selected', 'true');
  expect(await exportedJson(other)).toEqual(await exportedJson(page));
  await other.close();
});

test('Back and Forward step through settings and samples', async ({page}) => {
  await openSample(page, SAMPLE);
  await bin(page).selectOption('6h');
  await page.getByRole('tab', {name: 'Users'}).click();
  await page.goBack();
  await expect(page.getByRole('tab', {name: 'Users'})).toHaveAttribute('aria-selected', 'false');
  await expect(bin(page)).toHaveValue('6h');
  await page.goBack();
  await expect(bin(page)).toHaveValue('auto');
  await page.goBack();
  await expect(page.getByRole('button', {name: 'Choose files'})).toBeVisible();
  await page.goForward();
  await page.goForward();
  await expect(bin(page)).toHaveValue('6h');
});

test('the drag of a slider is one step', async ({page}) => {
  await openSample(page, 'US flights, 2008');
  const slider = page.getByRole('slider', {name: /^μ/});
  const start = await slider.inputValue();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let step = 0; step < 5; step++) await slider.press('ArrowRight');
  await page.clock.resume();
  await expect(page).toHaveURL(/#places\/flights\/1\?mu=/);
  await page.goBack();
  await expect(slider).toHaveValue(start);
});

test('nothing from a file reaches the address, and no address takes the file away unasked', async ({page}) => {
  await dropFiles(page, 'public/searches-template.csv');
  await page.getByRole('checkbox', {name: /^weather/}).check();
  await bin(page).selectOption('6h');
  expect(fragmentOf(page)).toBe('#searches?bin=6h');

  await page.goto('./#searches/searches/1?bin=1d');
  await expect(page.getByRole('status').filter({hasText: 'in place of your data'})).toBeVisible();
  await expect(bin(page)).toHaveValue('6h');
  await page.getByRole('button', {name: 'Open the sample'}).click();
  await expectOpen(page, SAMPLE);
  await expect(bin(page)).toHaveValue('1d');
});

test('a link or a bookmark opened in a new tab leaves stored work alone', async ({page, context}) => {
  await dropFiles(page, 'public/searches-template.csv');
  await bin(page).selectOption('6h');
  await expectKept(page);
  await page.close();
  for (const [address, words, width] of [
    ['./#searches/searches/2', SAMPLE, 'auto'],
    ['./#searches', '40 searches', '6h'],
    ['./', '40 searches', '6h'],
  ]) {
    const tab = await context.newPage();
    await tab.goto(address);
    await expectOpen(tab, words);
    await expect(bin(tab)).toHaveValue(width);
    await expectKept(tab);
    await tab.close();
  }
});

test('a bad address is explained', async ({page}) => {
  await page.goto('./#searches/searches/1?particles=-5&bin=6h');
  await expect(page.getByRole('alert')).toContainText('Particles cannot be “-5”');
  await expect(bin(page)).toHaveValue('6h');
  await page.goto('./#places/atlantis');
  await expect(page.getByRole('alert')).toContainText('names no view');
  await expectOpen(page, SAMPLE);
});
