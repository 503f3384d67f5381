import {create} from 'zustand';
import {defaultsOf, type Settings, type ValuesOf} from '../../settings/setting.ts';
import {NO_SCENARIO, type Scenario} from '../../travel/scenario.ts';
import {MODEL_SETTINGS, MOST_K, SEED_SETTINGS} from '../../travel/settings.ts';
import {useWorkspaces} from '../app/workspaces.ts';
import {DIFFERENCE, LENS_PATTERN} from './lens.ts';

const MAP = `(${LENS_PATTERN}|${DIFFERENCE})`;
const LENS = new RegExp(`^${LENS_PATTERN}$`);

export const PLACES_VIEW_SETTINGS = {
  ...MODEL_SETTINGS,
  ...SEED_SETTINGS,
  k: {
    type: 'integer',
    label: 'k',
    help: 'how many POIs to show; 0 suits it to the data',
    default: 0,
    min: 0,
    max: MOST_K,
  },
  maps: {
    type: 'text',
    label: 'Maps',
    help: 'What each of one to three maps shows.',
    default: 'popularity inDegree pageRank',
    pattern: new RegExp(`^${MAP}( ${MAP}){0,2}$`),
  },
  from: {type: 'text', label: 'From', help: 'The first ranking compared.', default: 'popularity', pattern: LENS},
  to: {type: 'text', label: 'To', help: 'The second ranking compared.', default: 'pageRank', pattern: LENS},
  gems: {type: 'switch', label: 'Hidden gems', help: 'Only the POIs that rise far.', default: false},
  links: {type: 'switch', label: 'Strongest links', help: 'Draw the links that carry most PageRank.', default: false},
  tab: {
    type: 'choice',
    label: 'Questions',
    help: 'What to ask of the places.',
    default: 'rankings',
    choices: {
      rankings: 'Rankings',
      all: 'All POIs',
      data: 'Data',
      powerLaws: 'Power laws',
      fit: 'Fit',
      pruning: 'Pruning',
      validation: 'Validation',
      factors: 'Factors',
      next: 'Where next?',
      whatIf: 'What if',
    },
  },
} as const satisfies Settings;

export interface PlacesView {
  /** Safe in a URL: nothing here comes from the user's file. */
  settings: ValuesOf<typeof PLACES_VIEW_SETTINGS>;
  /** Drawn from the user's file. Plain JSON. */
  picks: {
    /** A POI's id. */
    selected: string | null;
    factors: string[];
    /** The ids of the places visited, in order, for “where next?”. */
    visited: string[];
    scenario: Scenario;
  };
}

export const initialPlacesView = (): PlacesView => ({
  settings: defaultsOf(PLACES_VIEW_SETTINGS),
  picks: {selected: null, factors: [], visited: [], scenario: NO_SCENARIO},
});

export const usePlacesView = create<PlacesView>(initialPlacesView);

/** What the pointer is doing, which is never saved. `placing` is the popularity of a POI about to be added. */
export const usePointer = create(() => ({hovered: null as number | null, placing: null as number | null}));

export function resetPlacesView() {
  usePlacesView.setState(initialPlacesView());
  usePointer.setState(usePointer.getInitialState());
}

useWorkspaces.subscribe((now, before) => {
  if (now.places?.serial !== before.places?.serial) resetPlacesView();
});

export const setSettings = (changes: Partial<PlacesView['settings']>) =>
  usePlacesView.setState(({settings}) => ({settings: {...settings, ...changes}}));

export const setPicks = (changes: Partial<PlacesView['picks']>) =>
  usePlacesView.setState(({picks}) => ({picks: {...picks, ...changes}}));

export const hover = (hovered: number | null) => usePointer.setState({hovered});
