import {type Project, WORKSPACE_NAMES, type WorkspaceName} from '../../input/project.ts';
import {showError} from '../app/alerts.ts';
import {type Opened, setOpened, useWorkspaces} from '../app/workspaces.ts';
import {prepare} from '../import/importing.ts';
import {applySettings, preparePicks} from './views.ts';

/** Opens all of a project or, if any part fails, changes nothing. */
export async function restore(project: Project, onOpened?: (name: WorkspaceName, opened: Opened) => void) {
  const saved = WORKSPACE_NAMES.flatMap(name => {
    const part = project[name];
    return part ? {name, ...part, applyPicks: preparePicks(name, part.picks)} : [];
  });
  const ready: Opened[] = [];
  try {
    for (const {name, source} of saved) {
      const result = await prepare(source);
      if ('question' in result) throw new Error(`The saved data cannot be read: ${result.question.message}`);
      ready.push(result.opened);
      if (result.workspace !== name) throw new Error(`The saved data for ${name} is of another kind.`);
    }
  } catch (error) {
    for (const {worker} of ready) worker.close();
    throw error;
  }

  const faults = saved.flatMap(({name, settings, applyPicks}, at) => {
    onOpened?.(name, ready[at]);
    setOpened(name, ready[at]);
    applyPicks();
    return applySettings(name, settings);
  });
  useWorkspaces.setState({active: project.active});
  if (faults.length) showError(faults.join('\n'));
}
