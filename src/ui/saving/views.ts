import * as v from 'valibot';
import type {StoreApi} from 'zustand';
import type {SavedView, WorkspaceName} from '../../input/project.ts';
import {quote} from '../../input/wording.ts';
import {PICKS} from '../../output/projectPicks.ts';
import {parseSetting, type Settings} from '../../settings/setting.ts';
import {type Opened, useWorkspaces} from '../app/workspaces.ts';
import {initialSearchView, SEARCH_VIEW_SETTINGS, useSearchView} from '../search/view.ts';
import {initialPlacesView, PLACES_VIEW_SETTINGS, usePlacesView} from '../travel/view.ts';

/** The types hold each schema to its view: a pick cannot be added without saying how it is read back. */
function faceOf<View extends SavedView>(
  store: StoreApi<View>,
  declared: Settings,
  initial: (opened: Opened | null) => View,
  picks: v.GenericSchema<unknown, NoInfer<View['picks']>>,
) {
  return {
    declared,
    picks: picks as v.GenericSchema<unknown, object>,
    initial: initial as (opened: Opened | null) => SavedView,
    get: (): SavedView => store.getState(),
    set: (changes: Partial<SavedView>) => store.setState(changes as Partial<View>),
    subscribe: (listener: () => void) => store.subscribe(listener),
  };
}

const VIEWS = {
  places: faceOf(usePlacesView, PLACES_VIEW_SETTINGS, initialPlacesView, PICKS.places),
  searches: faceOf(useSearchView, SEARCH_VIEW_SETTINGS, initialSearchView, PICKS.searches),
};

export function viewOf(name: WorkspaceName): SavedView {
  const {settings, picks} = VIEWS[name].get();
  return {settings, picks};
}

export const initialSettings = (name: WorkspaceName) => VIEWS[name].initial(useWorkspaces.getState()[name]).settings;

const initialPicks = (name: WorkspaceName) => VIEWS[name].initial(useWorkspaces.getState()[name]).picks;

/** The picks that differ from the opening view's, as JSON; empty if none does. */
export function changedPicks(name: WorkspaceName): string {
  const initial = initialPicks(name);
  const changed = Object.entries(viewOf(name).picks).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(initial, key)),
  );
  return changed.length ? JSON.stringify(Object.fromEntries(changed)) : '';
}

/** Applies what `changedPicks` wrote, or returns what is wrong with it. */
export function applyChangedPicks(name: WorkspaceName, text = '{}'): string[] {
  try {
    preparePicks(name, {...initialPicks(name), ...JSON.parse(text)})();
    return [];
  } catch {
    return ['What this address selects cannot be read. It may be cut short.'];
  }
}

/** Calls back once for all the changes that one action makes to the data or its view. */
export function onViewChange(listener: () => void) {
  let queued = false;
  const later = () => {
    if (queued) return;
    queued = true;
    queueMicrotask(() => {
      queued = false;
      listener();
    });
  };
  for (const store of [useWorkspaces, VIEWS.places, VIEWS.searches]) store.subscribe(later);
}

/**
 * Sets the settings given, and the rest to their defaults. Returns what was wrong with any that it passed over:
 * a time zone that this browser does not know must not lock a user out of their work.
 */
export function applySettings(name: WorkspaceName, given: SavedView['settings']): string[] {
  const {declared, set} = VIEWS[name];
  const settings = {...initialSettings(name)};
  const faults: string[] = [];
  for (const [key, setting] of Object.entries(declared)) {
    try {
      if (Object.hasOwn(given, key)) settings[key] = parseSetting(setting, String(given[key]));
    } catch {
      faults.push(`${setting.label} cannot be ${quote(String(given[key]))}, so it is at its default.`);
    }
  }
  set({settings});
  return faults;
}

/** Checks saved picks, and returns the function that applies them. */
export function preparePicks(name: WorkspaceName, saved: object): () => void {
  const {picks, initial, set} = VIEWS[name];
  const {success, output, issues} = v.safeParse(picks, {...initial(null).picks, ...saved});
  if (!success) throw new Error(`The saved view is damaged, at ${name}.picks.${v.getDotPath(issues[0])}.`);
  return () => set({picks: output});
}
