import {MapPinPlus} from 'lucide-react';
import {useState} from 'react';
import {Field} from '../../controls/Field.tsx';
import {useScope} from '../scope.ts';
import {usePointer} from '../view.ts';
import {changeScenario, POPULARITY} from './changes.ts';
import {Effects} from './Effects.tsx';
import {PoiChanges} from './PoiChanges.tsx';
import styles from './whatIf.module.css';

export function WhatIf() {
  const scope = useScope();
  const {places, outcome, scenario, projected} = scope;
  const {scores, order} = outcome.popularity;
  const [popularity, setPopularity] = useState(scores[order[Math.min(20, order.length >> 1)]]);
  if (!outcome.pageRank) return <p className="hint">Without a fitted model there is nothing to project.</p>;

  function startPlacing() {
    usePointer.setState({placing: popularity});
    scrollTo({top: 0});
  }
  return (
    <div className="cards">
      <div className="card stack">
        <h3>Changes</h3>
        <p className="detail">
          Select a POI on a map or in a table to close it or change its popularity, or add a new one. The model holds θ,
          and sends the same moves on afresh.
        </p>
        <div className={styles.controls}>
          <Field
            setting={{...POPULARITY, label: 'A new POI of popularity', min: 0.001}}
            value={popularity}
            onChange={setPopularity}
          />
          <button onClick={startPlacing}>
            <MapPinPlus />
            Place it on the map
          </button>
        </div>
        {scenario.changed.map(({id}) => {
          const poi = places.ids.indexOf(id);
          return (
            <div key={id} className={styles.change}>
              <h4>{poi < 0 ? `${id} is merged into another POI, so its change has no effect` : places.names[poi]}</h4>
              {poi >= 0 && <PoiChanges poi={poi} />}
            </div>
          );
        })}
        {scenario.added.map((poi, i) => (
          <div key={i} className={styles.change}>
            <h4>New POI {i + 1}</h4>
            <div className={styles.controls}>
              <Field
                setting={POPULARITY}
                value={poi.popularity}
                onChange={next =>
                  changeScenario(scope, ({added}) => ({added: added.with(i, {...poi, popularity: next})}))
                }
              />
              <button onClick={() => changeScenario(scope, ({added}) => ({added: added.toSpliced(i, 1)}))}>
                Remove
              </button>
            </div>
          </div>
        ))}
      </div>
      {projected && <Effects />}
    </div>
  );
}
