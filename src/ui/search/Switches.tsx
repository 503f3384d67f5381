import {formatCount, plural} from '../../input/wording.ts';
import {formatTime} from '../../search/time/zone.ts';
import {Figure} from '../charts/Figure.tsx';
import {type Plot, seriesColor} from '../charts/plot.ts';
import {useWidth} from '../charts/useWidth.ts';
import type {Found} from './Interests.tsx';
import styles from './search.module.css';
import {describeTime} from './timeAxis.ts';

// These line the plot up with the chart above it.
const LEFT = 68;
const RIGHT = 24;
const LANE = 30;
const TEXT = {fontSize: 11, fill: 'var(--ink-faint)'};

/** A lane for each traced interest and one for the rest, filled while it was the strongest. */
export function Switches({found, frame, pending}: {found: Found; frame: Pick<Plot, 'x' | 'rules'>; pending: boolean}) {
  const {reigns, ranked, traces, bins, changes, searches} = found;
  const [measure, width] = useWidth();
  const {domain, ticks, format} = frame.x as Required<Plot['x']>;
  const [from, to] = domain;
  const x = (time: number) => LEFT + Math.min(1, Math.max(0, (time - from) / (to - from))) * (width - LEFT - RIGHT);
  const lanes = [...ranked.slice(0, traces.length).map(({name}) => name), 'Others']
    .map((name, rank) => ({
      name,
      color: rank < traces.length ? seriesColor(rank) : 'var(--series-muted)',
      held: reigns.filter(({interest}) => Math.min(interest, traces.length) === rank),
    }))
    .filter(({held}) => held.length);
  const bottom = lanes.length * LANE + 4;
  const last = reigns.at(-1)!;
  const latest =
    reigns.length > 1
      ? `The lead changed hands ${plural(reigns.length - 1, 'time')}, last to “${last.name}” at ${describeTime(bins.zone, last.from, 0)}.`
      : `“${last.name}” led throughout.`;

  return (
    <Figure
      title="Switches of interest"
      caption={`${latest} ${formatCount(changes)} of ${plural(searches, 'search', 'searches')} changed the subject.`}
      pending={pending}
      numbers={() => [
        ['interest', 'from', 'to'],
        reigns.map(reign => [reign.name, formatTime(bins.zone, reign.from), formatTime(bins.zone, reign.to)]),
      ]}
    >
      <div ref={measure} className={styles.drawing} style={{height: bottom + 20}}>
        {width > 0 && (
          <svg width={width} height={bottom + 20} role="img" aria-label={latest}>
            <path d={frame.rules?.map(time => `M${x(time)},0V${bottom}`).join('')} stroke="var(--line)" />
            {lanes.map(({name, color, held}, lane) => (
              <g key={lane} transform={`translate(0,${lane * LANE})`}>
                <text x={LEFT + 4} y={13} {...TEXT} fill="var(--ink-soft)">
                  {name}
                </text>
                <path
                  d={[
                    ...new Set(
                      held
                        .filter(reign => reign.to >= from && reign.from <= to)
                        .map(
                          reign => `M${Math.round(x(reign.from))},22h${Math.ceil(x(reign.to) - x(reign.from)) || 1}`,
                        ),
                    ),
                  ].join('')}
                  stroke={color}
                  strokeWidth={10}
                />
              </g>
            ))}
            <path d={`M${LEFT},${bottom}H${width - RIGHT}`} stroke="var(--line-strong)" />
            {ticks(domain, Math.max(2, Math.floor((width - 80) / 72))).map(time => (
              <text key={time} x={x(time)} y={bottom + 16} textAnchor="middle" {...TEXT}>
                {format(time)}
              </text>
            ))}
          </svg>
        )}
      </div>
    </Figure>
  );
}
