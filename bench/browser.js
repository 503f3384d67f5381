import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync, statSync} from 'node:fs';
import {basename} from 'node:path';
import {chromium} from '@playwright/test';
import {greatest} from 'd3-array';
import {launchOptions} from '../scripts/chromium.js';

/** Runs in the page: times each call to a worker, from the request to the answer, and each long task. */
function watch() {
  const [open, listening] = [new Map(), new WeakSet()];
  const probe = (window.probe = {open, asked: {}, calls: [], longTasks: [], lastBusy: 0});
  const post = Object.getOwnPropertyDescriptor(Worker.prototype, 'postMessage').value;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message?.type === 'APPLY') {
      probe.asked[message.path.at(-1)] = message.argumentList[0]?.value;
      open.set(message.id, {name: message.path.at(-1), start: performance.now()});
    }
    if (!listening.has(this)) {
      listening.add(this);
      const answered = ({data}) => {
        const call = open.get(data?.id);
        if (!open.delete(data?.id)) return;
        probe.lastBusy = performance.now();
        probe.calls.push({name: call.name, seconds: (probe.lastBusy - call.start) / 1000});
      };
      this.addEventListener('message', answered);
    }
    return post.call(this, message, ...rest);
  };
  new PerformanceObserver(list => probe.longTasks.push(...list.getEntries().map(({duration}) => duration))).observe({
    type: 'longtask',
  });
}

/** Runs in the page: waits until nothing has been under way for a while, and says when that began. */
async function rest(calmMs) {
  let last = performance.now();
  while (performance.now() - last < calmMs) {
    const busy = window.probe.open.size > 0 || document.querySelector('main [aria-busy=true], progress');
    last = Math.max(last, window.probe.lastBusy, busy ? performance.now() : 0);
    await new Promise(resolve => setTimeout(resolve, 10));
  }
  return last;
}

/** Runs in the page. A locator would look only twice a second. */
function showsResults(title) {
  const shown = [...document.querySelectorAll('.stage :is(tbody tr, figure)')].some(part => part.checkVisibility());
  return shown && document.querySelector('header').textContent.includes(title);
}

class Tab {
  constructor(page) {
    this.page = page;
  }

  rest = () => this.page.evaluate(rest, 400);

  /** The seconds from the start of an action until the page is at rest, and the worker calls that it led to. */
  async time(action) {
    await this.rest();
    const start = await this.page.evaluate(() => {
      window.probe.calls.length = window.probe.longTasks.length = 0;
      return performance.now();
    });
    await action(this.page);
    const acted = await this.page.evaluate(() => performance.now());
    const end = await this.rest();
    const {calls, longTasks, alert} = await this.page.evaluate(() => ({
      ...window.probe,
      alert: document.querySelector('[role=alert]')?.textContent,
    }));
    if (alert) throw new Error(alert);
    const spent = (...names) => calls.reduce((sum, {name, seconds}) => sum + (names.includes(name) ? seconds : 0), 0);
    return {acted: (acted - start) / 1000, seconds: (end - start) / 1000, spent, longTasks};
  }

  results = (title = '') => this.page.waitForFunction(showsResults, title, {polling: 10});

  /** `acted` ends with the first results on screen. */
  async open(files) {
    await this.approach();
    return this.time(async page => {
      await page.locator('input[type=file]').setInputFiles(files);
      await this.results(basename(greatest(files, path => statSync(path).size)));
    });
  }

  /** A file is dragged over the page a second before it is dropped, which lets the page get ready. */
  async approach() {
    await this.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([], 'file'));
      for (const type of ['dragenter', 'dragleave']) dispatchEvent(new DragEvent(type, {dataTransfer}));
    });
    await this.page.waitForTimeout(1000);
  }

  /** The first argument of the latest call of this name. */
  asked = name => this.page.evaluate(name => window.probe.asked[name], name);

  slider = symbol => this.page.getByRole('slider', {name: new RegExp(`^${symbol}`)});

  slide = (symbol, position) => this.time(() => this.slider(symbol).fill(String(position)));

  /** To and fro with the mouse, at about 60 moves a second. */
  async drag(symbol, seconds) {
    const {x, y, width, height} = await this.slider(symbol).boundingBox();
    const {mouse} = this.page;
    await mouse.move(x + 8, y + height / 2);
    await mouse.down();
    for (const start = Date.now(); Date.now() - start < 1000 * seconds;) {
      await mouse.move(x + (width * (1 - Math.cos((Date.now() - start) / 640))) / 2, y + height / 2);
      await new Promise(resolve => setTimeout(resolve, 16));
    }
    await mouse.up();
  }

  /** MB of live objects on the page's own thread, once `memory` has collected the garbage. */
  async heap() {
    const session = await this.page.context().newCDPSession(this.page);
    return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }

  /** MB resident in the page's process, workers included, after collecting its garbage. Linux only. */
  async memory() {
    const {page} = this;
    for (const target of [page, ...page.workers()]) await target.evaluate(() => globalThis.gc()).catch(() => {});
    await page.waitForTimeout(500);
    const session = await page.context().browser().newBrowserCDPSession();
    const {processInfo} = await session.send('SystemInfo.getProcessInfo');
    if (process.platform !== 'linux') return NaN;
    const resident = ({id}) => Number(readFileSync(`/proc/${id}/status`, 'utf8').match(/RssAnon:\s*(\d+)/)[1]) / 1000;
    return Math.max(...processInfo.filter(({type}) => type === 'renderer').map(resident));
  }
}

/** Software GL would take the cores from the work being timed, so maps are off unless they are asked for. */
export async function startBrowser() {
  const server = spawn(process.execPath, ['dist/cli/meguri.js', '--port', '0']);
  const [address] = String(await once(server.stdout, 'data')).match(/http:\S+/);
  const launch = maps =>
    chromium.launch({
      ...launchOptions,
      args: [...launchOptions.args, '--js-flags=--expose-gc', ...(maps ? [] : ['--disable-3d-apis'])],
    });
  const probing = await launch(false);
  const version = probing.version();
  await probing.close();

  /** Lends a tab in a browser of its own, so that nothing is warm. */
  async function use(work, {maps = false} = {}) {
    const browser = await launch(maps);
    try {
      const page = await browser.newPage({viewport: {width: 1440, height: 900}, serviceWorkers: 'block'});
      page.setDefaultTimeout(600_000);
      await page.addInitScript(watch);
      await page.goto(address);
      return await work(new Tab(page));
    } finally {
      await browser.close();
    }
  }

  return {
    version,
    close: () => server.kill(),
    use,
  };
}
