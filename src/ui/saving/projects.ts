import {proxy} from 'comlink';
import {isProject, type Project, PROJECT_EXTENSION, WORKSPACE_NAMES} from '../../input/project.ts';
import {connect} from '../../workers/connect.ts';
import type {ProjectApi} from '../../workers/project.worker.ts';
import {showError, showNotice} from '../app/alerts.ts';
import {useWorkspaces} from '../app/workspaces.ts';
import {download} from '../controls/download.ts';
import {receiveFiles, withProgress} from '../import/importing.ts';
import {dataIdOf} from './keeping.ts';
import {restore} from './restore.ts';
import {readData} from './store.ts';
import {viewOf} from './views.ts';

const startWorker = () =>
  connect<ProjectApi>(new Worker(new URL('../../workers/project.worker.ts', import.meta.url), {type: 'module'}));

export async function saveProject() {
  const workspaces = useWorkspaces.getState();
  const names = WORKSPACE_NAMES.filter(name => workspaces[name]);
  const project: Project = {active: workspaces[workspaces.active] ? workspaces.active : names[0]};
  for (const name of names) {
    const opened = workspaces[name]!;
    // The stored copy is what the numbers came from, even if the file on disk has been edited since.
    const copy = await readData(dataIdOf(opened)).catch(() => undefined);
    project[name] = {...viewOf(name), source: copy ?? opened.source};
  }
  const {source} = project[project.active]!;
  const name =
    (source.kind === 'files' ? source.files[0].name.replace(/(\.\w+)+$/, '') : source.name) + PROJECT_EXTENSION;

  const worker = startWorker();
  const label = `Saving ${name}`;
  try {
    const zip = await withProgress(label, worker, (remote, show) =>
      remote.write(
        project,
        proxy((fraction: number) => show(label, fraction)),
      ),
    );
    download(name, zip);
    const isPrivate = names.some(name => project[name]!.source.kind === 'files');
    showNotice(`Saved ${name}.${isPrivate ? ' It contains your raw data, so share it with care.' : ''}`);
  } finally {
    worker.close();
  }
}

async function openProject(file: File) {
  const worker = startWorker();
  await restore(
    await withProgress(`Unpacking ${file.name}`, worker, remote => remote.read(file)).finally(() => worker.close()),
  );
}

/** Whatever was dropped or chosen: a project, or files of data. */
export async function receive(files: File[]) {
  try {
    const project = files[(await Promise.all(files.map(isProject))).indexOf(true)];
    if (project && files.length > 1) throw new Error(`${project.name} is a whole project. Open it by itself.`);
    await (project ? openProject(project) : receiveFiles(files));
  } catch (error) {
    showError(error);
  }
}
