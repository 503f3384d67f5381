import {spawnSync} from 'node:child_process';
import {build} from 'vite';

const REPORT_PEAK = new URL('peak.js', import.meta.url).href;

/** A fresh process, with its wall time in seconds and its peak memory in MB. */
function node(script, words, stdout = 'pipe') {
  const start = performance.now();
  const options = {encoding: 'utf8', maxBuffer: 1e9, stdio: ['ignore', stdout, 'pipe']};
  const done = spawnSync(process.execPath, ['--import', REPORT_PEAK, script, ...words.map(String)], options);
  if (done.status !== 0) throw new Error(done.stderr);
  const peak = (Number(done.stderr.trim().split('\n').at(-1)) * 1024) / 1e6;
  return {wall: (performance.now() - start) / 1000, peak, ...(done.stdout && JSON.parse(done.stdout))};
}

export const meguri = (...words) => node('dist/cli/meguri.js', [...words, '--timings']);
export const wallTime = (...words) => node('dist/cli/meguri.js', words, 'ignore').wall;

let built;

/** The command line answers one question, so changes are timed by a script on the same code. */
export async function changesInNode(path) {
  await (built ??= build({logLevel: 'error', build: {ssr: 'bench/changes.js', outDir: '.cache/bench'}}));
  return node('.cache/bench/changes.js', [path]);
}
