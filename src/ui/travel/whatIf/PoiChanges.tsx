import {Field} from '../../controls/Field.tsx';
import {useScope} from '../scope.ts';
import {POPULARITY, setPopularity} from './changes.ts';
import styles from './whatIf.module.css';

/** The what-if controls for one POI of the data. */
export function PoiChanges({poi}: {poi: number}) {
  const scope = useScope();
  const {places, outcome, scenario} = scope;
  if (!outcome.pageRank) return null;
  const id = places.ids[poi];
  const own = outcome.popularity.scores[poi];
  const popularity = scenario.changed.find(change => change.id === id)?.popularity ?? own;
  return (
    <div className={styles.controls} role="group" aria-label={`What if, for ${places.names[poi]}`}>
      <Field
        setting={{...POPULARITY, label: 'What if its popularity were'}}
        value={popularity}
        onChange={next => setPopularity(scope, id, next === own ? null : next)}
      />
      <button onClick={() => setPopularity(scope, id, popularity === own ? 0 : null)}>
        {popularity === own ? 'What if it closed?' : 'Restore'}
      </button>
    </div>
  );
}
