import {changesInNode, meguri} from './commandLine.js';
import {duration, medians, printTable, ratio} from './table.js';
import {filterInWorker, modelInWorker} from './worker.js';

/** The slider's position for μ = 0.0004. */
const MU_POSITION = 9;

export async function modelInNode(path) {
  const {seconds, counts} = meguri('rank', path);
  const {tau, mu, curve, fit} = await changesInNode(path);
  const {peak} = meguri('rank', path, '--mu', 0.0004);
  return {
    load: seconds.load,
    rank: seconds.fit + seconds.rank,
    tau,
    mu,
    curve,
    fits: curve / fit,
    peak,
    pois: counts.mergedPois,
  };
}

async function modelInPage(tab, path) {
  const opened = await tab.open([path]);
  const tau = (await tab.slide('τ', 20)).spent('rank');
  const mu = (await tab.slide('μ', MU_POSITION)).spent('rank');
  return {
    load: opened.spent('open', 'counts', 'places'),
    rank: opened.spent('rank'),
    tau,
    mu,
    curve: opened.spent('tauCurve'),
  };
}

/** Runs in the page: the frames until a position seen before is on screen. */
async function framesToRecall(slider) {
  const words = () => slider.parentElement.textContent.match(/[\d,]+ of [\d,]+ moves/)[0];
  const before = words();
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(slider, '1');
  slider.dispatchEvent(new Event('input', {bubbles: true}));
  let frames = 0;
  do await new Promise(requestAnimationFrame).then(() => frames++);
  while (words() === before);
  return frames;
}

async function filterInPage(tab, path) {
  await tab.open([path]);
  const {spent} = await tab.time(page => page.getByLabel('Model', {exact: true}).selectOption('paper'));
  return {seconds: spent('track'), query: await tab.asked('track')};
}

/** Each round runs the peers and then Meguri, so that both meet the same machine. */
export async function goals({inputs, browser, rounds}) {
  const visits = inputs.paperScale();
  const hours = inputs.data('search', 'year-hourly.csv');
  const found = await medians(rounds, async () => {
    const {seconds} = JSON.parse(inputs.tool('dense_peer.py', visits));
    const filter = JSON.parse(inputs.tool('filter_peer.py', hours)).seconds;
    const filtered = await browser.use(tab => filterInPage(tab, hours));
    const sides = {
      peer: {
        load: seconds.load,
        rank: seconds.fit + seconds.rank,
        tau: seconds.tauChange,
        mu: seconds.muChange,
        filter,
      },
      node: {...(await modelInNode(visits)), filter: meguri('track', hours, '--model', 'paper').seconds.filter},
      worker: {
        ...(await browser.use(tab => modelInWorker(tab, visits))),
        filter: await browser.use(tab => filterInWorker(tab, hours, filtered.query)),
      },
      page: {...(await browser.use(tab => modelInPage(tab, visits))), filter: filtered.seconds},
    };
    return Object.fromEntries(
      Object.entries(sides).flatMap(([side, times]) =>
        Object.entries(times).map(([work, value]) => [`${side} ${work}`, value]),
      ),
    );
  });

  const against = (label, work, goal) => {
    const peer = found[`peer ${work}`];
    const ours = ['worker', 'node', 'page'].map(side => found[`${side} ${work}`]);
    const cells = ours.map(
      seconds => `${duration(seconds)}, ${ratio(peer / seconds)}${peer / seconds < goal ? ' (short)' : ''}`,
    );
    return [label, duration(peer), `${goal}×`, ...cells];
  };
  printTable(
    `Against the peers on paper-scale, medians of ${rounds}`,
    ['Work', 'Peer', 'Goal', 'Chromium’s worker', 'Command line', 'While the page paints'],
    [
      against('Distances, fit and both rankings', 'rank', 15),
      against('A new τ', 'tau', 20),
      against('A new μ, 0.0004', 'mu', 10),
      against('Reading the file, to the moves', 'load', 2),
      against('The paper’s filter on year-hourly', 'filter', 4),
      [
        'θ at every τ from 1 to 100',
        '',
        '3 fits',
        '',
        `${duration(found['node curve'])}, ${found['node fits'].toFixed(1)} fits`,
        duration(found['page curve']),
      ],
      ['Peak memory, with μ = 0.0004', '', '300 MB', '', `${Math.round(found['node peak'])} MB`],
    ],
  );

  await browser.use(async tab => {
    await tab.open([visits]);
    await tab.slide('τ', 20);
    const rows = [['A position seen before', `${await tab.slider('τ').evaluate(framesToRecall)} frame`]];
    for (const symbol of ['τ', 'μ', 'k']) {
      const {longTasks} = await tab.time(() => tab.drag(symbol, 6));
      const found =
        longTasks.length > 0 ? `${longTasks.length}, the longest ${Math.round(Math.max(...longTasks))} ms` : 'none';
      rows.push([`Tasks over 50 ms in a 6 s drag of ${symbol}`, found]);
      await tab.slide(symbol, symbol === 'μ' ? 0 : 1);
    }
    printTable('The main thread on paper-scale', ['Measure', 'Result'], rows);
  });
}
