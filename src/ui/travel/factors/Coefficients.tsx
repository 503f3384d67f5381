import {format} from 'd3-format';
import {holdsZero} from '../../../travel/uncertainty/clustered.ts';
import type {Effect} from '../../../travel/uncertainty/effects.ts';
import {useAnswer} from '../../app/useAnswer.ts';
import {Table} from '../../controls/Table.tsx';
import {likelier} from '../format.ts';
import {useScope} from '../scope.ts';
import styles from './factors.module.css';

function meaning({value, interval, unit, step}: Effect): string {
  if (value === null) return 'Cannot be estimated';
  const unclear = interval && holdsZero(interval);
  return `${unit[0].toUpperCase()}${unit.slice(1)}: ${unclear ? 'no clear effect' : likelier(Math.exp(value * step))}`;
}

export function Coefficients({warnings = []}: {warnings?: string[]}) {
  const {call, places, question} = useScope();
  const {value, error, pending} = useAnswer({...question, mu: 0, alpha: 1}, asked =>
    call(remote => remote.effects(asked)),
  );
  const fixed = format(value?.some(({interval}) => interval && interval.se < 0.001) ? '.4f' : '.3f');
  return (
    <div className={`card stack ${styles.coefficients}`} aria-busy={pending}>
      <h3>Coefficients</h3>
      {[error ?? [], warnings].flat().map(warning => (
        <p key={warning} className="warning">
          {warning}
        </p>
      ))}
      <Table
        label="Coefficients"
        rows={error ? [] : (value ?? [])}
        columns={[
          {head: 'Factor', cell: ({name}, j) => (j < 2 ? `θ${j + 1} · ${name}` : name)},
          {head: 'Estimate', number: true, cell: one => (one.value === null ? '–' : fixed(one.value))},
          {
            head: '95% interval',
            number: true,
            cell: one => (one.interval ? `${fixed(one.interval.lower)} to ${fixed(one.interval.upper)}` : '–'),
          },
          {head: 'All else equal', cell: meaning},
        ]}
      />
      <p className="hint">
        {places.counts.users > 0
          ? 'The intervals allow for one visitor making many moves, so they are usually wider than the ± beside θ implies.'
          : 'A table of moves has no users, so the intervals take every move as independent.'}
      </p>
    </div>
  );
}
