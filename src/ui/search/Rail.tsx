import {FILE_ZONE} from '../../search/settings.ts';
import {Field} from '../controls/Field.tsx';
import {FoldingRail} from '../controls/FoldingRail.tsx';
import {useScope} from './scope.ts';
import {SeriesPicker} from './SeriesPicker.tsx';
import {SettingField} from './SettingField.tsx';
import {SEARCH_VIEW_SETTINGS, setSettings} from './view.ts';

export function Rail() {
  const {about, query} = useScope();
  const {zone} = SEARCH_VIEW_SETTINGS;
  const zones = {
    ...zone,
    choices: {...zone.choices, [FILE_ZONE]: `The file’s own, ${about.fileZone.name}`} as typeof zone.choices,
  };
  return (
    <FoldingRail label="Search settings" toggle="Series and settings">
      <SeriesPicker />
      <section className="group">
        <h2>Time</h2>
        <SettingField name="bin" />
        {about.fileZone.zoned ? (
          <Field setting={zones} value={query.zone} onChange={next => setSettings({zone: next})} />
        ) : (
          <p className="hint">Time zone: the file’s times have none, so they are binned as written.</p>
        )}
        <SettingField name="dropStrays" />
      </section>
      <section className="group">
        <h2>Filter</h2>
        <SettingField name="model" />
        <SettingField name="lag" />
        <details className="more">
          <summary>Noise and particles</summary>
          <div className="stack">
            <SettingField name="noise" />
            <SettingField name="cycle" />
            <SettingField name="variance" />
            <SettingField name="jumpShare" />
            <SettingField name="jumpVariance" />
            <SettingField name="observation" />
            <SettingField name="halfWidth" />
            <SettingField name="observationVariance" />
            <SettingField name="particles" />
            <SettingField name="seed" />
          </div>
        </details>
      </section>
    </FoldingRail>
  );
}
