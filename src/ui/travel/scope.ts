import {createContext, use} from 'react';
import type {Ranking} from '../../stats/ranking.ts';
import type {Scenario} from '../../travel/scenario.ts';
import type {Outcome} from '../../travel/study.ts';
import type {Opened} from '../app/workspaces.ts';
import type {Camera} from '../map/camera.ts';
import type {Asked, Call, Places} from './client.ts';
import type {Sweeps} from './useSweeps.ts';
import type {PlacesView} from './view.ts';

/** What is on show: the newest answer, with the settings that it answers. */
export interface Results {
  places: Places;
  question: Asked;
  outcome: Outcome;
  scenario: Scenario;
  /** The outcome of the what-if scenario, whose added POIs follow the others. */
  projected: Outcome | null;
  /** Each lens in use has its ranking here; null where there is no fit. */
  rankings: Record<string, Ranking | null>;
  shown: Pick<PlacesView['settings'], 'maps' | 'from' | 'to'>;
}

export interface Scope extends Results {
  opened: Opened;
  call: Call;
  camera: Camera;
  /** Null until they are looked up. */
  regions: string[] | null;
  /** No more than there are POIs. */
  k: number;
  /** Whether the results are about to be replaced. */
  pending: boolean;
  sweeps: Sweeps;
}

export const ScopeContext = createContext<Scope | null>(null);
export const useScope = () => use(ScopeContext)!;

/** A POI's name and position, whether it is in the data or was added by the scenario. */
export function poiAt({places, scenario}: Pick<Results, 'places' | 'scenario'>, poi: number) {
  const added = poi - places.ids.length;
  if (added < 0) return {name: places.names[poi], lat: places.lat[poi], lon: places.lon[poi]};
  const spot = scenario.added.at(added);
  return spot ? {name: `New POI ${added + 1}`, lat: spot.lat, lon: spot.lon} : null;
}
