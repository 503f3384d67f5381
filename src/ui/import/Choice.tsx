import {useId} from 'react';
import styles from './import.module.css';

interface ChoiceProps<T extends string> {
  label: string;
  choices: Readonly<Record<T, string>>;
  value: T | undefined;
  onChange: (value: T) => void;
}

/** A menu that may be unanswered. */
export function Choice<T extends string>({label, choices, value, onChange}: ChoiceProps<T>) {
  const id = useId();
  return (
    <span className={styles.choice}>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value ?? ''} onChange={({target}) => onChange(target.value as T)}>
        {value === undefined && <option value="">Choose…</option>}
        {Object.entries<string>(choices).map(([choice, words]) => (
          <option key={choice} value={choice}>
            {words}
          </option>
        ))}
      </select>
    </span>
  );
}
