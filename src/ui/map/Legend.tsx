import {formatCount} from '../../input/wording.ts';
import {useTheme} from '../app/theme.ts';
import styles from './map.module.css';
import type {MapArc} from './marks.ts';
import {rankColor, rankRadius, rankTicks, SHIFT_TICKS, shiftColor} from './scales.ts';

const ARCS = {model: 'Likeliest by the model', observed: 'Observed moves', network: 'Strongest links'};

const Dot = ({color, radius}: {color: string; radius: number}) => (
  <span className={styles.dot} style={{background: color, width: 2 * radius, height: 2 * radius}} />
);

export function RankLegend({k}: {k: number}) {
  const dark = useTheme() === 'dark';
  return (
    <div className={styles.legend} role="img" aria-label={`Dots get smaller and fainter from rank 1 to rank ${k}`}>
      <b>Rank</b>
      {rankTicks(k).map(rank => (
        <span key={rank}>
          <Dot color={rankColor(rank, k, dark)} radius={rankRadius(rank, k)} />
          {formatCount(rank)}
        </span>
      ))}
    </div>
  );
}

export function ShiftLegend() {
  const dark = useTheme() === 'dark';
  return (
    <div className={styles.legend} role="img" aria-label="Blue dots fall in rank, and red dots rise">
      <span>
        <b>Falls</b>
        {SHIFT_TICKS.map(shift => (
          <Dot key={shift} color={shiftColor(shift, dark)} radius={5} />
        ))}
        <b>Rises</b>
      </span>
    </div>
  );
}

export function ArcLegend({kinds}: {kinds: readonly MapArc['kind'][]}) {
  return (
    <div className={styles.legend}>
      {kinds.map(kind => (
        <span key={kind}>
          <svg className={styles.arc} data-kind={kind} width="26" height="12" aria-hidden>
            <path d="M1 9Q10 2 19 6" fill="none" strokeWidth="2" />
            <path d="M25 9 16.5 9 20 2.5Z" stroke="none" />
          </svg>
          {ARCS[kind]}
        </span>
      ))}
    </div>
  );
}
