import {create} from 'zustand';
import {type Project, WORKSPACE_NAMES} from '../../input/project.ts';
import type {Source} from '../../input/source.ts';
import {showError, showNotice} from '../app/alerts.ts';
import {type Opened, setOpened, useWorkspaces} from '../app/workspaces.ts';
import {useImporting} from '../import/importing.ts';
import {restore} from './restore.ts';
import {claim, dataOf, type Desk, newDeskId, newId, readData, readDesks, writeDesk} from './store.ts';
import {onViewChange, viewOf} from './views.ts';

interface Keeping {
  /** Whether the store holds work that is not on the page, because it could not be brought back. */
  stranded: boolean;
  restoring: boolean;
  writing: boolean;
  /** Ids of the data that the store would not take, and why. */
  refused: Record<string, string>;
}

export const useKeeping = create<Keeping>(() => ({stranded: false, restoring: false, writing: false, refused: {}}));

/** New at each load of the page: a duplicated tab starts with a copy of this tab's session. */
const deskId = newDeskId();
const SESSION_KEY = 'meguri.desk';
/** The desk that this page took over. */
let inherited: string | undefined;
const otherTabs = new BroadcastChannel('meguri.forget');

const dataIds = new WeakMap<Opened, string>();

export function dataIdOf(opened: Opened): string {
  if (!dataIds.has(opened)) dataIds.set(opened, newId());
  return dataIds.get(opened)!;
}

const openedNow = () =>
  WORKSPACE_NAMES.flatMap(name => {
    const opened = useWorkspaces.getState()[name];
    return opened ? {name, opened, data: dataIdOf(opened)} : [];
  });

/** Why some of the open data is not stored, if any is not. */
export const refusal = () =>
  openedNow()
    .map(({data}) => useKeeping.getState().refused[data])
    .find(Boolean);

export const isAtRisk = () => useKeeping.getState().writing || Boolean(refusal());

/** A reloaded tab gets its own work back. A new one gets the latest, unless it came by a link to a sample. */
export async function bringBack(byLink: boolean) {
  let own: string | null;
  let desks: [string, Desk][];
  try {
    own = sessionStorage.getItem(SESSION_KEY);
    desks = await readDesks();
  } catch {
    // Nothing is at stake yet. The refusal is reported when there is something to keep.
    return;
  }
  const [id, desk] = (own || byLink ? desks.find(([id]) => id === own) : desks[0]) ?? [];
  if (!desk || useImporting.getState().loading || openedNow().length) return;

  useKeeping.setState({restoring: true});
  try {
    const project: Project = {active: desk.active};
    for (const name of WORKSPACE_NAMES) {
      const view = desk.views[name];
      const source = view && (await readData(view.data));
      if (source) project[name] = {...view, source};
    }
    await restore(project, (name, opened) => dataIds.set(opened, desk.views[name]!.data));
    inherited = id;
  } catch (error) {
    useKeeping.setState({stranded: true});
    showError(error);
  } finally {
    useKeeping.setState({restoring: false});
  }
}

async function write(isSpent = (id: string) => id === inherited) {
  const kept = openedNow().filter(({data}) => !useKeeping.getState().refused[data]);
  const sources = new Map<string, Source>(kept.map(({data, opened}) => [data, opened.source]));
  const desk: Desk = {
    active: useWorkspaces.getState().active,
    views: Object.fromEntries(kept.map(({name, data}) => [name, {...viewOf(name), data}])),
    holdsFiles: kept.some(({opened}) => opened.source.kind === 'files'),
    savedAt: Date.now(),
  };
  await writeDesk({id: deskId, desk: kept.length ? desk : null, sources, isSpent});
  sessionStorage.setItem(SESSION_KEY, deskId);
  stored = dataOf(desk);
}

/** Ids of the data that this tab last wrote. */
let stored: string[] = [];

async function writeOrSay() {
  const {refused} = useKeeping.getState();
  const tried = openedNow().flatMap(({data}) => (refused[data] ? [] : data));
  try {
    await write();
  } catch (error) {
    if (!tried.length) return;
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    const why = `${full ? 'This browser’s storage is full' : 'This browser refuses to store data'}, so a reload will not bring this work back. Use Save project to keep it.`;
    const fresh = tried.filter(data => !stored.includes(data));
    const failed = (fresh.length ? fresh : tried).map(data => [data, why] as const);
    useKeeping.setState({refused: {...refused, ...Object.fromEntries(failed)}});
    showError(why);
    // Once more without it, or a reload would bring back the data that it replaced.
    changed = true;
  }
}

let changed = false;

/** One write runs at a time, and the next takes in every change made meanwhile. */
async function keep() {
  if (useKeeping.getState().stranded && !openedNow().length) return;
  changed = true;
  if (useKeeping.getState().writing) return;
  useKeeping.setState({writing: true, stranded: false});
  while (changed) {
    changed = false;
    await writeOrSay();
  }
  useKeeping.setState({writing: false});
}

export function startKeeping() {
  claim(deskId);
  onViewChange(() => void keep());
  if (openedNow().length) void keep();
  otherTabs.addEventListener('message', ({data: forgotten}: MessageEvent<string[]>) => {
    const shared = openedNow().filter(({data}) => forgotten.includes(data));
    for (const {name} of shared) setOpened(name, null);
    if (shared.length) showNotice('This data was forgotten in another tab.');
  });
}

/** Closes this tab's data and erases everything stored, but for other data that another tab has open. */
export async function forget() {
  const {refused} = useKeeping.getState();
  const forgotten = openedNow().map(({data}) => data);
  const wasStored = !forgotten.length || forgotten.some(data => !refused[data]);
  otherTabs.postMessage(forgotten);
  useImporting.getState().loading?.cancel();
  useWorkspaces.getState().places?.worker.close();
  useWorkspaces.getState().searches?.worker.close();
  useWorkspaces.setState({places: null, searches: null});
  try {
    await write(() => true);
  } catch (error) {
    if (wasStored)
      return showError(
        `The data could not be erased (${String(error)}). Clear this site’s data in the browser’s settings.`,
      );
  }
  useKeeping.setState({stranded: false});
  showNotice('The data is erased from this browser. Your own files are untouched.');
}
