// npm run bench [-- [goals] [scale] [wide] [leaks] --reference FOLDER --rounds N --seed N]; see docs/performance.md.
import {existsSync, mkdtempSync, rmSync} from 'node:fs';
import {cpus, tmpdir} from 'node:os';
import {join} from 'node:path';
import {parseArgs} from 'node:util';
import {startBrowser} from './browser.js';
import {goals} from './goals.js';
import {Inputs} from './inputs.js';
import {leaks} from './leaks.js';
import {scale} from './scale.js';
import {wide} from './wide.js';

const PARTS = {goals, scale, wide, leaks};

const {values, positionals} = parseArgs({
  allowPositionals: true,
  options: {
    reference: {type: 'string', default: '../shared'},
    rounds: {type: 'string', default: '5'},
    seed: {type: 'string', default: String(2 + (Date.now() % 9973))},
  },
});
const unknown = positionals.find(name => !(name in PARTS));
if (unknown || !existsSync(join(values.reference, 'tools'))) {
  console.error(
    unknown
      ? `The parts are ${Object.keys(PARTS).join(', ')}, not ${unknown}.`
      : `${values.reference} has no tools/. Name the folder of peers and reference data with --reference FOLDER.`,
  );
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'meguri-bench-'));
const inputs = new Inputs(values.reference, folder, Number(values.seed));
const browser = await startBrowser();
try {
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version}, seed ${values.seed}`,
  );
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    await PARTS[name]({inputs, browser, rounds: Number(values.rounds)});
  }
} finally {
  browser.close();
  rmSync(folder, {recursive: true});
}
