import {create} from 'zustand';
import {EXPERIMENT_KEYWORDS} from '../../samples/searchesExperiment.ts';
import {FILE_ZONE, SEARCH_SETTINGS} from '../../search/settings.ts';
import {type Query, sameSubject, type Subject} from '../../search/subject.ts';
import {defaultsOf, type Settings, type ValuesOf} from '../../settings/setting.ts';
import {type Opened, useWorkspaces} from '../app/workspaces.ts';

const ZONES: Record<string, string> = Object.fromEntries([
  [FILE_ZONE, 'The file’s own'],
  ...['UTC', ...Intl.supportedValuesOf('timeZone')].map(name => [name, name.replaceAll('_', ' ')]),
]);

/** Only the page has these, and none of them changes a result. */
const DISPLAY_SETTINGS = {
  tab: {
    type: 'choice',
    label: 'Questions',
    help: 'What to ask of the searches.',
    default: 'rhythm',
    choices: {rhythm: 'Busy hours', interests: 'Interests', rising: 'Rising', users: 'Users', fit: 'Fit'},
  },
  scale: {
    type: 'choice',
    label: 'Scale',
    help: 'A log scale suits series of very different sizes.',
    default: 'linear',
    choices: {linear: 'Linear', log: 'Log'},
  },
  userOrder: {
    type: 'choice',
    label: 'Order of users',
    help: 'Which users head the table.',
    default: 'searches',
    choices: {searches: 'Searches', gap: 'Shortest gap', span: 'Longest span'},
  },
} as const satisfies Settings;

export const SEARCH_VIEW_SETTINGS = {
  ...SEARCH_SETTINGS,
  zone: {
    type: 'choice',
    label: 'Time zone',
    help: 'Bins, days and busy hours follow its clock.',
    default: FILE_ZONE as string,
    choices: ZONES,
  },
  ...DISPLAY_SETTINGS,
} as const satisfies Settings;

export interface SearchView {
  /** Safe in a URL: nothing here comes from the user's file. */
  settings: ValuesOf<typeof SEARCH_VIEW_SETTINGS>;
  /** Drawn from the user's file. Plain JSON. */
  picks: {
    /** Null until the user chooses: all searches, or the first columns of a table. */
    subjects: Subject[] | null;
    /** The series whose interests are shown. */
    focus: Subject | null;
    separated: string[];
    excluded: string[];
    zoom: [number, number] | null;
  };
}

/** As many as there are colours to tell apart. */
export const MOST_SERIES = 7;

/** The sample opens on the paper's experiment, and a file on the count model. */
export function initialSearchView(opened: Opened | null): SearchView {
  const experiment = opened?.source.kind === 'sample';
  const subjects = experiment ? EXPERIMENT_KEYWORDS.map(name => ({kind: 'virtual' as const, name})) : null;
  return {
    settings: {...defaultsOf(SEARCH_VIEW_SETTINGS), ...(experiment && {model: 'paper'})},
    picks: {subjects, focus: null, separated: [], excluded: [], zoom: null},
  };
}

const fresh = () => initialSearchView(useWorkspaces.getState().searches);

export const useSearchView = create<SearchView>(fresh);

const resetSearchView = () => useSearchView.setState(fresh());

useWorkspaces.subscribe((now, before) => {
  if (now.searches?.serial !== before.searches?.serial) resetSearchView();
});

export const setSettings = (changes: Partial<SearchView['settings']>) =>
  useSearchView.setState(({settings}) => ({settings: {...settings, ...changes}}));

export const setPicks = (changes: Partial<SearchView['picks']>) =>
  useSearchView.setState(({picks}) => ({picks: {...picks, ...changes}}));

/** Adds a series to those shown, or removes it. With none left, the default returns. */
export function toggleSubject(shown: Subject[], subject: Subject) {
  const others = shown.filter(other => !sameSubject(other, subject));
  const subjects = others.length < shown.length ? others : [...shown, subject].slice(-MOST_SERIES);
  setPicks({subjects: subjects.length ? subjects : null});
}

export function setListed(list: 'separated' | 'excluded', names: string[], listed: boolean) {
  const others = useSearchView.getState().picks[list].filter(name => !names.includes(name));
  setPicks({[list]: listed ? [...others, ...names] : others});
}

export function queryOf({settings, picks}: SearchView, wholeSubjects: Subject[]): Query {
  const {tab: _tab, scale: _scale, userOrder: _order, ...computing} = settings;
  const {subjects, separated, excluded} = picks;
  return {...computing, subjects: subjects ?? wholeSubjects.slice(0, MOST_SERIES), separated, excluded};
}
