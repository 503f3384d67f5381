import {Undo2} from 'lucide-react';
import {plural} from '../../../input/wording.ts';
import {setSettings, usePlacesView, usePointer} from '../view.ts';
import {undoAll} from './changes.ts';
import styles from './whatIf.module.css';

/** Stands over the maps while a POI is being placed, or a scenario is on show. */
export function ScenarioNotice() {
  const placing = usePointer(pointer => pointer.placing !== null);
  const count = usePlacesView(({picks: {scenario}}) => scenario.changed.length + scenario.added.length);
  if (placing) {
    return (
      <div className={styles.notice}>
        <p role="status">Click a map to place the new POI, or press Enter on one for its centre.</p>
        <button onClick={() => usePointer.setState({placing: null})}>Cancel</button>
      </div>
    );
  }
  if (count === 0) return null;
  return (
    <div className={styles.notice}>
      <p role="status">
        <b>What if:</b>{' '}
        <button className="link" onClick={() => setSettings({tab: 'whatIf'})}>
          {plural(count, 'change')}
        </button>
        . This is the model’s projection with θ held, not an observation.
      </p>
      <button onClick={undoAll}>
        <Undo2 />
        Undo
      </button>
    </div>
  );
}
