import {useId, useState} from 'react';
import {parseSetting, type Setting, type ValueOf} from '../../settings/setting.ts';
import styles from './controls.module.css';

interface FieldProps<S extends Setting> {
  setting: S;
  value: ValueOf<S>;
  onChange: (value: ValueOf<S>) => void;
  disabled?: boolean;
}

/** The control for a declared setting. Typed text takes effect on Enter or on leaving the field. */
export function Field<S extends Setting>({setting, value, onChange, disabled}: FieldProps<S>) {
  const id = useId();
  const [draft, setDraft] = useState<{text: string; error?: string} | null>(null);
  const common = {id, disabled, 'aria-describedby': `${id}-help`};

  function commit(text: string) {
    try {
      const parsed = parseSetting(setting, text);
      setDraft(null);
      onChange(parsed);
    } catch (error) {
      setDraft({text, error: (error as Error).message});
    }
  }

  return (
    <div className={styles.field}>
      <label htmlFor={id}>
        {setting.label}
        {'unit' in setting && ` (${setting.unit})`}
      </label>
      {setting.type === 'choice' ? (
        <select {...common} value={String(value)} onChange={({target}) => commit(target.value)}>
          {Object.entries(setting.choices).map(([choice, words]) => (
            <option key={choice} value={choice}>
              {words}
            </option>
          ))}
        </select>
      ) : setting.type === 'switch' ? (
        <input
          {...common}
          type="checkbox"
          checked={value === true}
          onChange={({target}) => commit(String(target.checked))}
        />
      ) : (
        <input
          {...common}
          type="text"
          inputMode="decimal"
          aria-invalid={Boolean(draft?.error)}
          value={draft?.text ?? String(value)}
          onChange={({target}) => setDraft({text: target.value})}
          onBlur={() => draft && commit(draft.text)}
          onKeyDown={({key}) => key === 'Enter' && draft && commit(draft.text)}
        />
      )}
      <p id={`${id}-help`} className={draft?.error ? 'warning' : 'hint'} role={draft?.error && 'alert'}>
        {draft?.error ?? setting.help}
      </p>
    </div>
  );
}
