import {useScope} from './scope.ts';
import styles from './search.module.css';
import {SeriesPicker} from './SeriesPicker.tsx';
import {SettingField} from './SettingField.tsx';

export function Rail() {
  const {about, query} = useScope();
  const paper = query.model === 'paper';
  return (
    <aside className="rail" aria-label="Search settings">
      <SeriesPicker />
      <section className={styles.group}>
        <h2>Time</h2>
        <SettingField name="bin" />
        {about.fileZone.zoned ? (
          <SettingField name="zone" />
        ) : (
          <p className="hint">Time zone: the file’s times have none, so they are binned as written.</p>
        )}
        {about.strays > 0 && <SettingField name="dropStrays" />}
      </section>
      <section className={styles.group}>
        <h2>Filter</h2>
        <SettingField name="model" />
        <SettingField name="lag" />
        <details className={styles.more}>
          <summary>Noise and particles</summary>
          <div className="stack">
            <SettingField name="noise" />
            {!paper && <SettingField name="cycle" />}
            {paper && <SettingField name="variance" />}
            {paper && query.noise === 'mixture' && (
              <>
                <SettingField name="jumpShare" />
                <SettingField name="jumpVariance" />
              </>
            )}
            {paper && <SettingField name="observation" />}
            {paper && <SettingField name={query.observation === 'uniform' ? 'halfWidth' : 'observationVariance'} />}
            <SettingField name="particles" />
            <SettingField name="seed" />
          </div>
        </details>
      </section>
    </aside>
  );
}
