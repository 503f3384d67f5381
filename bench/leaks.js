import {copyFileSync} from 'node:fs';
import {printTable} from './table.js';

/** Memory should level off, once the caches are full. Maps are on. */
export async function leaks({inputs, browser}) {
  const loading = [];
  const dragging = [];
  const objects = [];
  await browser.use(
    async tab => {
      for (let file = 1; file <= 10; file++) {
        await tab.open([inputs.made(`copy-${file}.csv`, path => copyFileSync(inputs.paperScale(), path))]);
        if (file % 3 === 1) loading.push(await tab.memory());
      }
      for (let turn = 0; turn < 8; turn++) {
        for (const symbol of ['τ', 'μ', 'k']) await tab.drag(symbol, 20);
        await tab.rest();
        dragging.push(await tab.memory());
        objects.push(await tab.heap());
      }
    },
    {maps: true},
  );
  const row = (label, sizes) => [label, sizes.map(Math.round).join(', ')];
  printTable(
    'Memory of the page and its workers on paper-scale',
    ['After', 'MB'],
    [
      row('1, 4, 7 and 10 files in a row', loading),
      row('Each of 8 minutes of dragging sliders', dragging),
      row('The same, live objects of the page alone', objects),
    ],
  );
}
