import {copyFileSync} from 'node:fs';
import {printTable} from './table.js';

/** Memory should level off, once the caches are full. Maps are on. */
export async function leaks({inputs, browser}) {
  const loading = [];
  const dragging = [];
  await browser.use(
    async tab => {
      for (let file = 1; file <= 10; file++) {
        await tab.open([inputs.made(`copy-${file}.csv`, path => copyFileSync(inputs.paperScale(), path))]);
        if (file % 3 === 1) loading.push(await tab.memory());
      }
      for (let turn = 0; turn < 4; turn++) {
        for (const symbol of ['τ', 'μ', 'k']) await tab.drag(symbol, 15);
        await tab.rest();
        dragging.push(await tab.memory());
      }
    },
    {maps: true},
  );
  const row = (label, sizes) => [label, sizes.map(Math.round).join(', ')];
  printTable(
    'Memory of the page and its workers on paper-scale',
    ['After', 'MB'],
    [row('1, 4, 7 and 10 files in a row', loading), row('45, 90, 135 and 180 s of dragging sliders', dragging)],
  );
}
