import {type ReactNode, useId} from 'react';
import styles from './rail.module.css';

interface SliderProps {
  symbol: string;
  /** What the current value means. */
  words: string;
  /** The value as it reads. */
  text: string;
  position: number;
  min: number;
  max: number;
  onChange: (position: number) => void;
  /** Small copies of its curves, each as [position, value] points. */
  curves?: [number, number][][];
  stale?: boolean;
  /** Positions to mark. */
  marks?: number[];
  children?: ReactNode;
}

export function Slider({
  symbol,
  words,
  text,
  position,
  min,
  max,
  onChange,
  curves,
  stale,
  marks,
  children,
}: SliderProps) {
  const id = useId();
  const percent = (at: number) => (100 * (at - min)) / (max - min || 1);
  return (
    <div className={styles.slider}>
      <div className={styles.heading}>
        <label htmlFor={id}>
          <b>{symbol}</b> · {words}
        </label>
        <span aria-hidden>{text}</span>
      </div>
      {curves && max > min && <Sparkline curves={curves} percent={percent} at={position} stale={stale} />}
      <input
        id={id}
        type="range"
        {...{min, max}}
        value={position}
        disabled={max === min}
        aria-valuetext={text}
        style={{'--filled': Math.min(100, percent(position)) / 100} as object}
        onChange={({target}) => onChange(target.valueAsNumber)}
      />
      {marks && (
        <div className={styles.marks} aria-hidden>
          {marks.map(mark => (
            <i key={mark} style={{left: `${percent(mark)}%`}} />
          ))}
        </div>
      )}
      {children && <p className="hint">{children}</p>}
    </div>
  );
}

function Sparkline({
  curves,
  percent,
  at,
  stale,
}: Pick<SliderProps, 'stale'> & {curves: [number, number][][]; percent: (at: number) => number; at: number}) {
  const values = curves.flat().map(([, value]) => value);
  const [least, greatest] = [Math.min(...values), Math.max(...values)];
  const height = (value: number) => 28 - (26 * (value - least)) / (greatest - least || 1);
  return (
    <svg
      className={styles.sparkline}
      viewBox="0 0 100 30"
      preserveAspectRatio="none"
      data-stale={stale || undefined}
      aria-hidden
    >
      <path d={`M${Math.min(100, percent(at))},0V30`} stroke="var(--line)" />
      {curves.map((points, i) => (
        <polyline
          key={i}
          points={points.map(([x, y]) => `${percent(x)},${height(y)}`).join(' ')}
          stroke={`var(--series-${i + 1})`}
        />
      ))}
    </svg>
  );
}
