import {readFileSync} from 'node:fs';
import {parse} from 'csv-parse/sync';
import {
  chooseFiles,
  downloadOf,
  dropFiles,
  expect,
  expectAccessible,
  expectOpen,
  file,
  openSample,
  test,
} from './support.js';

const TEMPLATE = 'public/visits-template.csv';
const lines = (name, ...rows) => file(name, `${rows.join('\n')}\n`);
const POIS = lines('pois.csv', 'poi,name,lat,lon', 'a,Aa,35.01,135.71', 'b,Bb,35.05,135.75', 'c,Cc,34.69,135.84');
const VISITS = lines('visits.csv', 'user,poi', '1,a', '1,b', '2,b', '2,c', '3,b', '3,a');

const button = (page, name) => page.getByRole('button', {name, exact: true});

async function fromMenu(page, name) {
  await button(page, 'Open data').click();
  await page.getByRole('menuitem', {name}).click();
}

test('the empty page is accessible and its template opens', async ({page}) => {
  await expectAccessible(page);
  const {name, bytes} = await downloadOf(page, () => page.getByRole('link', {name: 'Download a template'}).click());
  await dropFiles(page, file(name, bytes));
  await expectOpen(page, `${parse(bytes).length - 1} visits`);
});

test('each file goes to the workspace that its columns call for, and both keep their data', async ({page}) => {
  await dropFiles(page, 'public/searches-template.csv');
  await expectOpen(page, '40 searches');
  await dropFiles(page, VISITS, POIS);
  await expectOpen(page, '6 visits · 3 POIs');
  await button(page, 'Searches').click();
  await expectOpen(page, '40 searches');
});

test('the flights sample opens as moves', async ({page}) => {
  await openSample(page, 'US flights, 2008');
  await expectOpen(page, '7,009,728 moves · 305 POIs');
});

for (const name of ['visits.xlsx', 'visits.parquet']) {
  test(`${name} opens`, async ({page}) => {
    await chooseFiles(page, `src/input/fixtures/${name}`);
    await expectOpen(page, '4 visits · 2 POIs');
  });
}

for (const [first, second, title] of [
  [VISITS, POIS, 'Add the POI table'],
  [POIS, VISITS, 'Add the visits'],
]) {
  test(`${first.name} waits for ${second.name}`, async ({page}) => {
    await dropFiles(page, first);
    await expect(page.getByRole('dialog', {name: title})).toBeVisible();
    await dropFiles(page, file('empty.csv', ''));
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('empty.csv is empty.');
    await dropFiles(page, second);
    await expectOpen(page, '6 visits · 3 POIs');
  });
}

test('a later month is appended, and a file is never counted twice', async ({page}) => {
  await dropFiles(page, VISITS, POIS);
  const add = async more => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), fromMenu(page, 'Add files')]);
    await chooser.setFiles(more);
  };
  await add(lines('more.csv', 'poi,user', 'a,4', 'c,4'));
  await expectOpen(page, '8 visits');
  await add(VISITS);
  await expect(page.getByRole('alert')).toContainText('visits.csv is already part of this data');
  await expectOpen(page, '8 visits');
});

test('unclear columns are asked about, with a map, and can be changed later', async ({page}) => {
  const rows = [
    '1,a,2.35,48.85',
    '1,b,2.29,48.86',
    '2,a,2.35,48.85',
    '2,c,2.33,48.87',
    '3,b,2.29,48.86',
    '3,a,2.35,48.85',
  ];
  await dropFiles(page, lines('paris.csv', ...rows));
  const dialog = page.getByRole('dialog', {name: 'Check the columns'});
  await expect(dialog.getByRole('alert')).toContainText('could be the latitude');
  await expect(dialog.getByRole('region', {name: 'Positions in the first rows'})).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Swap latitude and longitude').click();
  await expect(dialog.getByLabel('Role of column 4')).toHaveValue('lat');
  await button(page, 'Open').click();
  await expectOpen(page, '6 visits · 3 POIs');

  await fromMenu(page, 'Change the columns');
  await expect(dialog.getByLabel('Role of column 4')).toHaveValue('lat');
  await dialog.getByLabel('Has a header').check();
  await expect(dialog.getByLabel('Role of 48.85')).toBeVisible();
  await button(page, 'Cancel').click();
  await expectOpen(page, '6 visits · 3 POIs');
});

test('the order of day and month is asked where no date settles it', async ({page}) => {
  await dropFiles(page, lines('counts.csv', 'date,count', '01/02/2020,3', '01/03/2020,4', '01/04/2020,5'));
  await page.getByLabel('Date order').selectOption('mdy');
  await button(page, 'Open').click();
  await expectOpen(page, '3 times');
});

test('text that is not UTF-8 gets a menu with a live preview, and the choice is remembered', async ({page}) => {
  const latin = text => Buffer.from(`user,keyword,time\nu,${text},2020-01-01 09:00\n`, 'latin1');
  const [menu, preview] = [page.getByLabel('Encoding', {exact: true}), page.getByRole('region', {name: 'Preview'})];
  await dropFiles(page, file('ja.csv', latin('\x8b\xe0\x8a\x74\x8e\x9b')));
  await expect(page.getByRole('alert')).toContainText('ja.csv is not UTF-8 text (line 2)');
  await expect(preview).toContainText('金閣寺');
  await expectAccessible(page);

  await dropFiles(page, file('fr.csv', latin('café')));
  await expect(page.getByText('not valid in this encoding')).toBeVisible();
  await menu.selectOption('windows-1252');
  await expect(preview).toContainText('café');
  await button(page, 'Open').click();
  await expectOpen(page, '1 search');

  await page.reload();
  await dropFiles(page, file('de.csv', latin('Küche')));
  await expect(menu).toHaveValue('windows-1252');
});

test('the report accounts for every row, and a large loss shows without opening it', async ({page}) => {
  const rows = ['1,a,2020-01-13', '1,a2,2020-01-13', '1,b,2020-01-14', '2,b,2020-01-13', '2,c,2020-01-15'];
  await dropFiles(
    page,
    lines('visits.csv', 'user,poi,date', ...rows, '3,<img src=x>,2020-01-15', '3,b,soon'),
    file('pois.csv', `${POIS.buffer.toString()}a2,Beside Aa,35.0101,135.71\n`),
  );
  await expect(page.getByRole('banner').getByRole('alert')).toContainText('2 rows dropped (28%)');
  await page.getByRole('button', {name: 'Import report'}).click();
  const report = page.getByRole('dialog', {name: 'Import report'});
  await expect(report).toContainText('5 of 7 rows used');
  await expect(report).toContainText('Line 7: 3, <img src=x>');
  await expect(report.getByRole('definition')).toHaveText(['2', '1', '2', '1', '1']);
  await expectAccessible(page);

  const {bytes} = await downloadOf(page, () => button(page, 'Download dropped rows').click());
  expect(parse(bytes, {bom: true, from: 2}).map(row => row.slice(0, 3))).toEqual([
    ['visits.csv', '7', 'a POI that is not in the POI table'],
    ['visits.csv', '8', 'a missing or unreadable time'],
  ]);
});

test('a failed or cancelled import leaves the data in place', async ({page}) => {
  await dropFiles(page, VISITS, POIS);
  await expectOpen(page, '6 visits');
  await dropFiles(page, file('empty.csv', ''));
  await expect(page.getByRole('alert')).toHaveText('empty.csv is empty.');
  await dropFiles(page, lines('half.csv', 'user,poi,lat', '1,a,35.1'));
  await expect(page.getByRole('alert')).toContainText('half.csv has no longitude column');
  await button(page, 'Cancel').click();

  await page.evaluate(
    text => {
      const rows = new Blob([text.slice(text.indexOf('\n') + 1).repeat(1000)]);
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text, ...Array(400).fill(rows)], 'large.csv'));
      dispatchEvent(new DragEvent('drop', {dataTransfer}));
    },
    readFileSync(TEMPLATE, 'utf8'),
  );
  await expect(page.getByRole('progressbar', {name: /large\.csv: [\d,]+ rows/})).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect.poll(() => page.workers().filter(worker => worker.url().includes('workspace')).length).toBe(1);
  await expectOpen(page, '6 visits');
});

test('a crashed worker is reported, and its data can be reopened', async ({page}) => {
  await dropFiles(page, 'public/searches-template.csv');
  await expectOpen(page, '40 searches');
  await page.getByRole('tab', {name: 'Users'}).click();
  const worker = page.workers().find(worker => worker.url().includes('workspace'));
  await worker.evaluate(() => reportError(new Error('out of memory')));
  await expect(page.getByRole('alert').last()).toContainText(/crashed.*out of memory/);
  await button(page, 'Reopen the data').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(
    page
      .getByRole('cell', {name: 'example01'})
      .or(page.getByRole('rowheader', {name: 'example01'}))
      .first(),
  ).toBeVisible();
});
