// The page's own worker, asked directly while the page stands still: computing, apart from painting.
import {readFileSync} from 'node:fs';

const COMLINK = readFileSync(new URL('../node_modules/comlink/dist/umd/comlink.js', import.meta.url), 'utf8');

/** Runs in the page: starts the worker, and adds a file input that the page ignores. */
function start(url) {
  window.remote = window.Comlink.wrap(new Worker(url, {type: 'module'}));
  document.body.append(Object.assign(document.createElement('input'), {type: 'file', id: 'own', hidden: true}));
}

/** Runs in the page: the seconds from each request until its answer is back. */
async function ask(calls) {
  const {remote, Comlink} = window;
  const seconds = async work => {
    const begun = performance.now();
    await work();
    return (performance.now() - begun) / 1000;
  };
  const source = {kind: 'files', files: [...document.getElementById('own').files], choices: {}};
  const found = {open: await seconds(() => remote.open(source, Comlink.proxy(Object)))};
  for (const [label, [workspace, name, argument]] of Object.entries(calls)) {
    found[label] = await seconds(() => remote[workspace][name](argument));
  }
  return found;
}

async function timeCalls(tab, path, calls) {
  const {page} = tab;
  await tab.approach();
  await page.evaluate(COMLINK);
  await page.evaluate(start, page.workers()[0].url());
  await page.locator('#own').setInputFiles(path);
  await tab.rest();
  return page.evaluate(ask, calls);
}

/** The peer's own sequence. */
export async function modelInWorker(tab, path) {
  const question = {tau: 1, mu: 0, alpha: 0.15, mergeRadius: 100, factors: []};
  const {open, places, ...times} = await timeCalls(tab, path, {
    places: ['places', 'places', question.mergeRadius],
    rank: ['places', 'rank', question],
    tau: ['places', 'rank', {...question, tau: 20}],
    mu: ['places', 'rank', {...question, tau: 20, mu: 0.0004}],
  });
  return {load: open + places, ...times};
}

export const filterInWorker = async (tab, path, query) =>
  (await timeCalls(tab, path, {filter: ['searches', 'track', query]})).filter;
