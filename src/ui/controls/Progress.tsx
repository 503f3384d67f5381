import styles from './controls.module.css';

/** Long work under way. Leave `fraction` out where it is not known. */
export function Progress({label, fraction, onCancel}: {label: string; fraction?: number; onCancel: () => void}) {
  return (
    <div className={styles.progress}>
      <span role="status">{label}</span>
      <progress aria-label={label} value={fraction} />
      <button onClick={onCancel}>Cancel</button>
    </div>
  );
}
