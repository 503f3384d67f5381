import {sameSubject, type Subject} from '../../search/subject.ts';
import {useScope} from './scope.ts';
import styles from './search.module.css';
import {toggleSubject} from './view.ts';

/** A name in a table, which adds its series to the charts or removes it. */
export function ShowButton({subject}: {subject: Subject}) {
  const {subjects} = useScope().query;
  return (
    <button
      className={`link ${styles.show}`}
      title="Show in the charts"
      aria-pressed={subjects.some(other => sameSubject(other, subject))}
      onClick={() => toggleSubject(subjects, subject)}
    >
      {subject.name}
    </button>
  );
}
