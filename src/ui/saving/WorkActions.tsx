import {RefreshCw, Save, Trash2, TriangleAlert} from 'lucide-react';
import {showError} from '../app/alerts.ts';
import {useWorkspaces} from '../app/workspaces.ts';
import {useImporting} from '../import/importing.ts';
import {forget, refusal, useKeeping} from './keeping.ts';
import {useUpdate} from './offline.ts';
import {saveProject} from './projects.ts';
import styles from './saving.module.css';

export function WorkActions() {
  const {places, searches} = useWorkspaces();
  const {stranded, writing} = useKeeping();
  const {update} = useUpdate();
  const isOpen = Boolean(places ?? searches);
  const isBusy = useImporting(({loading}) => loading !== null);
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
          aria-label="Save project"
          title="Save project: one file with the raw data, the columns and the settings"
          disabled={isBusy}
          onClick={() => void saveProject().catch(showError)}
        >
          <Save />
          <span className="wide-only">Save project</span>
        </button>
      )}
      {(isOpen || stranded) && (
        <button
          className={`quiet ${styles.forget}`}
          title="Close the data and erase it from this browser"
          onClick={() => void forget()}
        >
          <Trash2 />
          Forget this data
        </button>
      )}
    </div>
  );
}
