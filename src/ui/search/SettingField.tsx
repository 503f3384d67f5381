import {Field} from '../controls/Field.tsx';
import {SEARCH_VIEW_SETTINGS, setSettings, useSearchView} from './view.ts';

export function SettingField({name}: {name: keyof typeof SEARCH_VIEW_SETTINGS}) {
  const value = useSearchView(({settings}) => settings[name]);
  return <Field setting={SEARCH_VIEW_SETTINGS[name]} value={value} onChange={next => setSettings({[name]: next})} />;
}
