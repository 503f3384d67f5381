import type {NumberSetting} from '../../../settings/setting.ts';
import {NO_SCENARIO, type Scenario} from '../../../travel/scenario.ts';
import {showError} from '../../app/alerts.ts';
import type {Scope} from '../scope.ts';
import {setPicks, usePlacesView, usePointer} from '../view.ts';

export const POPULARITY: NumberSetting = {
  type: 'number',
  label: 'Popularity',
  help: '',
  default: 1,
  min: 0,
  max: 1e9,
};

const current = () => usePlacesView.getState().picks.scenario;

/** The change is tried first, so that one the model refuses never becomes the scenario. */
export function changeScenario({call, question}: Scope, change: (scenario: Scenario) => Partial<Scenario>) {
  const changed = () => ({...current(), ...change(current())});
  call(places => places.check({...question, scenario: changed()})).then(
    () => setPicks({scenario: changed()}),
    showError,
  );
}

/** Null restores the POI's own popularity. */
export const setPopularity = (scope: Scope, id: string, popularity: number | null) =>
  changeScenario(scope, ({changed}) => ({
    changed: [...changed.filter(other => other.id !== id), ...(popularity === null ? [] : [{id, popularity}])],
  }));

export function addPoi(scope: Scope, poi: Scenario['added'][number]) {
  usePointer.setState({placing: null});
  changeScenario(scope, ({added}) => ({added: [...added, poi]}));
}

export function undoAll() {
  usePointer.setState({placing: null, hovered: null});
  setPicks({scenario: NO_SCENARIO});
}
