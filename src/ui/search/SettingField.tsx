import {Field} from '../controls/Field.tsx';
import {applies, useScope} from './scope.ts';
import {SEARCH_VIEW_SETTINGS, setSettings, useSearchView} from './view.ts';

export function SettingField({name}: {name: keyof typeof SEARCH_VIEW_SETTINGS}) {
  const value = useSearchView(({settings}) => settings[name]);
  if (!applies(name, useScope())) return null;
  return <Field setting={SEARCH_VIEW_SETTINGS[name]} value={value} onChange={next => setSettings({[name]: next})} />;
}
