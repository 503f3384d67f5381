import {ArrowRight} from 'lucide-react';
import {DIFFERENCE, lensName, RANKING_NAMES} from '../lens.ts';
import {setSettings, usePlacesView} from '../view.ts';
import styles from './compare.module.css';

/** Chooses the two rankings of the difference view, among the live ones and those pinned on a map. */
export function LensPicker() {
  const settings = usePlacesView(view => view.settings);
  const lenses = new Set([...RANKING_NAMES, ...settings.maps.split(' '), settings.from, settings.to]);
  lenses.delete(DIFFERENCE);
  const side = (name: 'from' | 'to') => (
    <select
      aria-label={`Compare ${name}`}
      value={settings[name]}
      onChange={({target}) => setSettings({[name]: target.value})}
    >
      {Array.from(lenses, lens => (
        <option key={lens} value={lens}>
          {lensName(lens)}
        </option>
      ))}
    </select>
  );
  return (
    <div className={styles.picker}>
      {side('from')}
      <ArrowRight />
      {side('to')}
    </div>
  );
}
