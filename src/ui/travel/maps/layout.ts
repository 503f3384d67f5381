import {DIFFERENCE} from '../lens.ts';
import type {Results} from '../scope.ts';
import {setSettings, usePlacesView} from '../view.ts';

export const MOST_MAPS = 3;

/** Adds the difference view, in the last map's place if there is no room. */
export const withDifference = (maps: string[]) =>
  maps.includes(DIFFERENCE) ? maps : [...maps.slice(0, MOST_MAPS - 1), DIFFERENCE];

/** A scenario borrows a map for its difference view. */
export function mapsOf({shown, projected}: Results): string[] {
  const maps = shown.maps.split(' ');
  return projected ? withDifference(maps) : maps;
}

export function changeMaps(change: (maps: string[]) => string[]) {
  setSettings({maps: change(usePlacesView.getState().settings.maps.split(' ')).join(' ')});
}
