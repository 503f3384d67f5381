import {useId} from 'react';
import styles from './controls.module.css';

interface SegmentedProps<T extends string> {
  label: string;
  choices: Readonly<Record<T, string>>;
  value: T;
  onChange: (value: T) => void;
}

/** A few radio buttons drawn as one switch. */
export function Segmented<T extends string>({label, choices, value, onChange}: SegmentedProps<T>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.segmented}>
      {Object.entries<string>(choices).map(([choice, words]) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice as T)} />
          {words}
        </label>
      ))}
    </div>
  );
}
