import {modelInNode} from './goals.js';
import {duration, medians, printTable, ratio} from './table.js';
import {modelInWorker} from './worker.js';

const WORK = {
  load: 'Reading the file, to the moves',
  rank: 'Distances, fit and both rankings',
  tau: 'A new τ',
  mu: 'A new μ, 0.0004',
};

/** The same generator and seed at one and ten times the paper's size. */
export async function scale({inputs, browser, rounds}) {
  const measured = [];
  for (const size of [1, 10]) {
    const path = inputs.visits('japan', size);
    const count = Math.min(rounds, 3);
    const worker = await medians(count, () => browser.use(tab => modelInWorker(tab, path)));
    measured.push({worker, node: await medians(count, () => modelInNode(path))});
  }
  const [small, large] = measured;
  const grown = (side, work) => `${duration(large[side][work])}, ${ratio(large[side][work] / small[side][work])}`;
  printTable(
    `Ten times the data: ${large.node.pois.toLocaleString('en')} POIs, and the growth from ${small.node.pois.toLocaleString('en')}`,
    ['Work', 'Chromium’s worker', 'Command line', 'Goal'],
    [
      ...Object.entries(WORK).map(([work, label]) => [
        label,
        grown('worker', work),
        grown('node', work),
        'at most 15×',
      ]),
      ['Peak memory, with μ = 0.0004', '', `${Math.round(large.node.peak)} MB`, '2,000 MB'],
    ],
  );
}
