import {WORKSPACES} from '../app/workspaceCode.ts';
import {useWorkspaces} from '../app/workspaces.ts';

const startWorker = () => new Worker(new URL('../../workers/workspace.worker.ts', import.meta.url), {type: 'module'});
let spare: Worker | undefined;

/**
 * Starts a worker and loads the workspace's code while the user is still choosing or dragging a file. A failure is
 * left for the import to meet and report.
 */
export function getReady() {
  const {active} = useWorkspaces.getState();
  WORKSPACES.find(({name}) => name === active)!
    .load()
    .catch(() => null);
  if (spare) return;
  const worker = (spare = startWorker());
  worker.addEventListener('error', () => spare === worker && (spare = undefined));
}

/** A worker that holds no data yet. */
export function takeWorker(): Worker {
  const worker = spare ?? startWorker();
  spare = undefined;
  return worker;
}
