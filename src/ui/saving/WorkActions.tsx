import {RefreshCw, Save, Trash2, TriangleAlert} from 'lucide-react';
import {showError} from '../app/alerts.ts';
import {useWorkspaces} from '../app/workspaces.ts';
import {forget, refusal, useKeeping} from './keeping.ts';
import {useUpdate} from './offline.ts';
import {saveProject} from './projects.ts';
import styles from './saving.module.css';

export function WorkActions() {
  const {places, searches} = useWorkspaces();
  const {stranded, writing} = useKeeping();
  const {update} = useUpdate();
  const isOpen = Boolean(places ?? searches);
  const why = useKeeping(() => refusal());
  return (
    <div className={styles.actions} role="group" aria-label="Your work" aria-busy={writing}>
      {update && (
        <button title="A new version is ready. This reloads the page." onClick={update}>
          <RefreshCw />
          Update Meguri
        </button>
      )}
      {why && (
        <button className={styles.refused} title={why} onClick={() => showError(why)}>
          <TriangleAlert />
          Not kept
        </button>
      )}
      {isOpen && (
        <button
          className="quiet"
          title="One file with the raw data, the columns and the settings"
          onClick={() => void saveProject().catch(showError)}
        >
          <Save />
          Save project
        </button>
      )}
      {(isOpen || stranded) && (
        <button className="quiet" title="Close the data and erase it from this browser" onClick={() => void forget()}>
          <Trash2 />
          Forget this data
        </button>
      )}
    </div>
  );
}
