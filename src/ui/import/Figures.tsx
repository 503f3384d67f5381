import {formatCount} from '../../input/wording.ts';
import {useAnswer} from '../app/useAnswer.ts';
import type {Opened} from '../app/workspaces.ts';
import styles from './import.module.css';

/** What became of the rows that were used, on their way to moves. */
export function Figures({opened: {worker, serial}}: {opened: Opened}) {
  const {value: counts, error} = useAnswer(serial, () => worker.call(remote => remote.places.counts()));
  if (!counts) return <p className={error ? 'warning' : 'hint'}>{error ?? 'Counting the moves…'}</p>;
  const {users, pois, mergedPois, moves, repeats, tiedTimes} = counts;
  const merged = {'POIs merged into a busier neighbour': pois - mergedPois};
  const figures = users
    ? {
        users,
        ...merged,
        moves,
        'repeated visits to one place, which are no move': repeats,
        'tied times, which keep the file’s order': tiedTimes,
      }
    : {...merged, moves, 'moves within one place, which are left out': repeats};
  return (
    <dl className={styles.figures}>
      {Object.entries<number>(figures).map(([words, count]) => (
        <div key={words}>
          <dt className="hint">{words}</dt>
          <dd>{formatCount(count)}</dd>
        </div>
      ))}
    </dl>
  );
}
