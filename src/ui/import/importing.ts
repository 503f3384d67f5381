import {proxy, type Remote} from 'comlink';
import {create} from 'zustand';
import type {Question} from '../../input/question.ts';
import type {ImportChoices, SampleName, Source, TableChoices} from '../../input/source.ts';
import {formatCount} from '../../input/wording.ts';
import {SAMPLES} from '../../samples/catalog.ts';
import {Cancelled, connect, type Connection} from '../../workers/connect.ts';
import type {WorkspaceApi} from '../../workers/workspace.worker.ts';
import {dismissAlert, showError} from '../app/alerts.ts';
import {type Opened, setOpened, type WorkspaceName} from '../app/workspaces.ts';
import {takeWorker} from './ready.ts';

export type FileSource = Extract<Source, {kind: 'files'}>;

/** Files that wait for the user. The question is null when the user came back to review the columns. */
export interface Asking {
  serial: number;
  source: FileSource;
  question: Question | null;
  /** Why the last answer did not work. */
  failure?: string;
}

interface Importing {
  loading: {label: string; fraction?: number; cancel: () => void} | null;
  asking: Asking | null;
}

export const useImporting = create<Importing>(() => ({loading: null, asking: null}));

let serial = 0;

function titleOf(source: Source): string {
  if (source.kind === 'sample') return SAMPLES[source.name].title;
  // The log is nearly always larger than its POI table.
  const [first, ...others] = source.files.toSorted((a, b) => b.size - a.size);
  return others.length ? `${first.name} + ${others.length}` : first.name;
}

/** Runs a worker's job behind the progress bar. Cancelling it, or starting another, closes the worker. */
export async function withProgress<Api, T>(
  label: string,
  worker: Connection<Api>,
  work: (remote: Remote<Api>, show: (label: string, fraction: number) => void) => Promise<T>,
): Promise<T> {
  useImporting.getState().loading?.cancel();
  dismissAlert();
  const cancel = () => worker.close();
  const isCurrent = () => useImporting.getState().loading?.cancel === cancel;
  useImporting.setState({loading: {label, cancel}, asking: null});
  try {
    return await worker.call(remote =>
      work(remote, (label, fraction) => isCurrent() && useImporting.setState({loading: {label, fraction, cancel}})),
    );
  } finally {
    if (isCurrent()) useImporting.setState({loading: null});
  }
}

/** Reads a source in a worker of its own, leaving the page's data as it is. Rejects on failure or cancel. */
export async function prepare(
  source: Source,
): Promise<{workspace: WorkspaceName; opened: Opened} | {question: Question}> {
  const title = titleOf(source);
  let isOpen = false;
  const worker = connect<WorkspaceApi>(
    takeWorker(),
    error => isOpen && showError(error, {label: 'Reopen the data', run: () => void openSource(source)}),
  );
  try {
    const result = await withProgress(`Reading ${title}`, worker, async (remote, show) =>
      remote.open(
        source,
        proxy(({rows, fraction}) => show(`Reading ${title}: ${formatCount(rows)} rows`, fraction)),
      ),
    );
    if ('question' in result) return result;
    const {workspace, choices, summary, report} = result;
    if (source.kind === 'files') source = {...source, choices};
    isOpen = true;
    return {workspace, opened: {serial: ++serial, source, title, summary, report, worker}};
  } finally {
    if (!isOpen) worker.close();
  }
}

/** Resolves to the question that stopped it, or to null once the data is open. */
async function attempt(source: Source): Promise<Question | null> {
  const result = await prepare(source);
  if ('question' in result) return result.question;
  setOpened(result.workspace, result.opened);
  return null;
}

export const ask = (source: FileSource, question: Question | null) =>
  useImporting.setState({asking: {serial: ++serial, source, question}});

/** A dialog that led to a failure comes back with it, so that the files waiting there are not lost. */
function showFailure(error: unknown, asking: Asking | null) {
  if (!asking || error instanceof Cancelled) return showError(error);
  useImporting.setState({asking: {...asking, failure: (error as Error).message}});
}

export const stopAsking = () => useImporting.setState({asking: null});

/**
 * Opens a source in the workspace that its columns call for, and says whether it did. Otherwise the user has been
 * asked or told why not, and the data that was open stays. `encoding` serves for files that turn out to need one.
 */
export async function openSource(source: Source, encoding?: string): Promise<boolean> {
  const {asking} = useImporting.getState();
  try {
    const question = await attempt(source);
    if (!question) return true;
    if (source.kind === 'sample') throw new Error(question.message);
    if (encoding && question.topic === 'encoding' && !source.choices.tables?.[question.table]?.encoding) {
      return await openSource({...source, choices: withTable(source.choices, question.table, {encoding})}, encoding);
    }
    ask(source, question);
  } catch (error) {
    showFailure(error, asking);
  }
  return false;
}

export const openSample = (name: SampleName) => void openSource({kind: 'sample', name, seed: 1});

export function withTable(choices: ImportChoices, index: number, changes: TableChoices): ImportChoices {
  const tables = Array.from(
    {length: Math.max(index + 1, choices.tables?.length ?? 0)},
    (_, at) => choices.tables?.[at] ?? {},
  );
  return {...choices, tables: tables.with(index, {...tables[index], ...changes})};
}

const holds = ({files}: FileSource, file: File) =>
  files.some(({name, size}) => name === file.name && size === file.size);

/** A file that is already there is not added again, which would count its rows twice. */
const withFiles = (source: FileSource, files: File[]): FileSource => ({
  ...source,
  files: [...source.files, ...files.filter(file => !holds(source, file))],
});

export async function addFiles(source: FileSource, files: File[]) {
  const again = files.filter(file => holds(source, file));
  if (again.length < files.length && !(await openSource(withFiles(source, files)))) return;
  if (again.length) showError(`${again[0].name} is already part of this data. If it is another file, rename it.`);
}

export const needsMore = (question?: Question | null) =>
  question?.topic === 'needsPois' || question?.topic === 'needsVisits';

/** Half a data set that is waiting, or still being read, is joined by files that are no whole one themselves. */
let half: FileSource | null = null;

export async function receiveFiles(files: File[]) {
  if (!files.length) return;
  const {asking, loading} = useImporting.getState();
  const earlier = needsMore(asking?.question) ? asking?.source : loading && half;
  const alone: FileSource = {kind: 'files', files, choices: {}};
  const joined = earlier && withFiles(earlier, files);
  half = joined || alone;
  try {
    const question = await attempt(alone);
    if (question && joined) await openSource(joined);
    else if (question) ask(alone, question);
  } catch (error) {
    showFailure(error, joined ? asking : null);
  }
}
