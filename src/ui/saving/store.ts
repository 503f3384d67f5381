import {createStore, promisifyRequest} from 'idb-keyval';
import {type SavedView, WORKSPACE_NAMES, type WorkspaceName} from '../../input/project.ts';
import type {Source} from '../../input/source.ts';

/** What one tab has open. Data is large and never changes, so it is stored apart, once, under an id. */
export interface Desk {
  active: WorkspaceName;
  views: Partial<Record<WorkspaceName, SavedView & {data: string}>>;
  holdsFiles: boolean;
  savedAt: number;
}

const inStore = createStore('meguri', 'work');

const DESK = 'desk:';
export const newDeskId = () => `${DESK}${newId()}`;
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Tabs that were closed, or put to sleep by the browser, may come back for their work. */
const SPARE_DESKS = 4;

export const dataOf = ({views}: Desk) => WORKSPACE_NAMES.flatMap(name => views[name]?.data ?? []);

/** The one most worth bringing back comes first. */
async function desksIn(store: IDBObjectStore): Promise<[string, Desk][]> {
  const range = IDBKeyRange.bound(DESK, `${DESK}\uFFFF`);
  const [ids, desks] = await Promise.all([
    promisifyRequest(store.getAllKeys(range)),
    promisifyRequest<Desk[]>(store.getAll(range)),
  ]);
  return desks
    .map((desk, at): [string, Desk] => [ids[at] as string, desk])
    .sort(([, a], [, b]) => Number(b.holdsFiles) - Number(a.holdsFiles) || b.savedAt - a.savedAt);
}

export const readDesks = async () => inStore('readonly', desksIn);

export const readData = async (id: string) =>
  inStore('readonly', store => promisifyRequest<Source | undefined>(store.get(id)));

/** A tab holds a lock named for its desk for as long as it is open. Pages served over plain HTTP have no locks. */
export const claim = (id: string) => void navigator.locks?.request(id, () => new Promise(() => null)).catch(() => null);

export async function openDesks(): Promise<string[]> {
  const locks = await navigator.locks?.query();
  return locks?.held?.flatMap(({name}) => (name?.startsWith(DESK) ? name : [])) ?? [];
}

interface Change {
  id: string;
  /** Null removes it. */
  desk: Desk | null;
  sources: Map<string, Source>;
  /** Which desks of tabs that are not open go too. */
  isSpent: (id: string) => boolean;
}

/**
 * Writes a tab's desk and drops the data that no desk holds, all in one transaction, so that neither a failure nor
 * another tab can leave a desk without its data.
 */
export async function writeDesk({id, desk, sources, isSpent}: Change) {
  const open = await openDesks();
  await inStore('readwrite', async store => {
    const [desks, keys] = await Promise.all([desksIn(store), promisifyRequest(store.getAllKeys())]);
    let spare = 0;
    const staying = desks.filter(
      ([other]) => other !== id && (open.includes(other) || (!isSpent(other) && spare++ < SPARE_DESKS)),
    );
    const wanted = new Set(staying.flatMap(([other, its]) => [other, ...dataOf(its)]));
    for (const data of sources.keys()) wanted.add(data);
    for (const key of keys) if (!wanted.has(key as string)) store.delete(key);
    try {
      for (const [data, source] of sources) if (!keys.includes(data)) store.put(source, data);
      if (desk) store.put(desk, id);
    } catch (error) {
      store.transaction.abort();
      throw error;
    }
    await promisifyRequest(store.transaction);
  });
}
