import {wallTime} from './commandLine.js';
import {duration, printTable} from './table.js';

const button = (page, name) => page.getByRole('button', {name, exact: true});
const click = name => page => button(page, name).click();

async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return download;
}

/** Every tab and every export that the page offers, then saving and reopening. */
async function everything(tab, record) {
  const {page} = tab;
  const tabs = await page.getByRole('tab').allTextContents();
  for (const name of [...tabs.slice(1), tabs[0]]) {
    await record(`Tab: ${name}`, () => page.getByRole('tab', {name, exact: true}).click());
  }
  await button(page, 'Export').click();
  const exports = await page.getByRole('menuitem').evaluateAll(items => items.map(item => item.firstChild.textContent));
  await page.keyboard.press('Escape');
  // A picture of the maps needs them on.
  for (const name of exports.filter(label => !label.startsWith('Maps'))) {
    await button(page, 'Export').click();
    await record(`Export: ${name}`, () => saved(page, () => page.getByRole('menuitem', {name}).click()));
  }
  let project;
  await record(
    'Save project',
    async () => (project = await (await saved(page, () => button(page, 'Save project').click())).path()),
  );
  await button(page, 'Forget this data').click();
  await page.locator('.stage').waitFor({state: 'detached'});
  await record(
    'Reopen the project',
    () =>
      page
        .locator('input[type=file]')
        .setInputFiles(project)
        .then(() => tab.results()),
    'acted',
  );
  await page.getByRole('group', {name: 'Your work'}).and(page.locator('[aria-busy=false]')).waitFor();
  const start = performance.now();
  await page.reload();
  await tab.results();
  return (performance.now() - start) / 1000;
}

async function inPlaces(tab, record, times) {
  const {page} = tab;
  const spent = async (name, call, action) => times.set(name, (await tab.time(action)).spent(call));
  await spent('A new τ', 'rank', () => tab.slider('τ').fill('3'));
  await tab.slide('τ', 1);
  await spent('A new μ, 0.0064', 'rank', () => tab.slider('μ').fill('25'));
  await record('Strongest links', click('Strongest links'));
  await tab.time(click('Strongest links'));
  await record('The POI panel', () =>
    page.getByRole('table', {name: 'Top POIs by PageRank'}).getByRole('button').first().click(),
  );
  await spent('What if it closed', 'check', click('What if it closed?'));
  await button(page, 'Undo').click();
  await button(page, 'Close the panel').click();
  await tab.slide('μ', 0);
  await record('Ranges of ranks', click('How sure are these ranks?'));
  await tab.slide('μ', 25);
}

async function inSearches(tab, record) {
  const keyword = tab.page.getByRole('complementary').getByRole('checkbox', {checked: false}).first();
  if (await keyword.isVisible()) await record('Another series', () => keyword.click());
}

async function timesInPage(browser, files, particular) {
  const times = new Map();
  await browser.use(async tab => {
    const record = async (name, action, until = 'seconds') => times.set(name, (await tab.time(action))[until]);
    const opened = await tab.open(files);
    times.set('Drop to first results', opened.acted);
    for (const [name, call] of Object.entries({
      'Sweep of τ': 'tauCurve',
      'Sweep of μ': 'muCurve',
      'Fit and filter': 'track',
    })) {
      if (opened.spent(call)) times.set(name, opened.spent(call));
    }
    await particular(tab, record, times);
    times.set('Reload to first results', await everything(tab, record));
  });
  return times;
}

async function compare(title, sets, measure) {
  const columns = [];
  for (const [name, files] of Object.entries(sets)) {
    console.error(`Timing ${name}`);
    columns.push(await measure(files));
  }
  const names = new Set(columns.flatMap(times => [...times.keys()]));
  const rows = Array.from(names, name => [name, ...columns.map(times => duration(times.get(name)))]);
  printTable(title, ['Work', ...Object.keys(sets)], rows);
}

/** Every other feature, once each, on small and large inputs. */
export async function wide({inputs, browser}) {
  const withCommands = (particular, commands) => async files => {
    const times = await timesInPage(browser, files, particular);
    for (const [command, ...flags] of commands) {
      times.set(`\`meguri ${[command, ...flags].join(' ')}\``, wallTime(command, ...files, ...flags));
    }
    return times;
  };

  await compare(
    'Places',
    {
      fukui: inputs.visitSet('fukui'),
      'gowalla-nyc': inputs.visitSet('gowalla-nyc'),
      'japan × 0.1': [inputs.visits('japan', 0.1)],
      'city × 1': [inputs.visits('city', 1)],
      'world × 1': [inputs.visits('world', 1)],
    },
    withCommands(inPlaces, [
      ['rank'],
      ['rank', '--format', 'csv'],
      ['rank', '--format', 'edges', '--mu', 0.0064],
      ['evaluate'],
    ]),
  );
  await compare(
    'Searches',
    {
      'nlm-events': [inputs.data('search', 'nlm-events.csv')],
      'year-hourly': [inputs.data('search', 'year-hourly.csv')],
      '100,000 searches': [inputs.searches(1e5)],
      '1,000,000 searches': [inputs.searches(1e6)],
    },
    withCommands(inSearches, [['track'], ['track', '--model', 'paper']]),
  );
  await compare('Formats, to first results', {'44,000 visits': 0.1, '440,000 visits': 1}, async size => {
    const times = new Map();
    for (const format of ['csv', 'csv.gz', 'parquet', 'xlsx']) {
      const path = format === 'csv' ? inputs.visits('japan', size) : inputs.converted(size, format);
      times.set(`${format} in the page`, (await browser.use(tab => tab.open([path]))).acted);
      times.set(`${format} on the command line`, wallTime('rank', path));
    }
    return times;
  });

  const rows = await browser.use(
    async tab => {
      const {page} = tab;
      await button(page, 'Choose files').waitFor();
      const first = await page.evaluate(() => performance.now() / 1000);
      const {acted} = await tab.open([inputs.visits('japan', 1)]);
      await button(page, 'Export').click();
      const picture = await tab.time(() => saved(page, () => page.getByRole('menuitem', {name: 'Maps'}).click()));
      return [
        ['The first screen', duration(first)],
        ['Drop of 440,000 visits to first results', duration(acted)],
        ['Export: Maps (PNG)', duration(picture.acted)],
      ];
    },
    {maps: true},
  );
  printTable('With maps drawn in software', ['Work', 'Time'], rows);
}
