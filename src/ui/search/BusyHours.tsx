import {max, range} from 'd3-array';
import {type Subject, titleOf} from '../../search/subject.ts';
import {Figure} from '../charts/Figure.tsx';
import {seriesColor} from '../charts/plot.ts';
import {useWidth} from '../charts/useWidth.ts';
import {useQueried, useScope} from './scope.ts';
import styles from './search.module.css';
import {describeLevel} from './wording.ts';

const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const LEFT = 34;
const ROW = 22;
const GRID = DAYS.length * ROW;
const HEIGHT = GRID + 28;
const TEXT = {fontSize: 11, fill: 'var(--ink-faint)'};

const hourName = (hour: number) => `${String(hour).padStart(2, '0')}:00`;

export function BusyHours() {
  return (
    <div className={styles.pair}>
      {useScope().query.subjects.map((subject, i) => (
        <Week key={`${subject.kind} ${subject.name}`} subject={subject} color={seriesColor(i)} />
      ))}
    </div>
  );
}

function Week({subject, color}: {subject: Subject; color: string}) {
  const {value, error, pending} = useQueried(subject, (searches, query, of) => searches.rhythm(query, of));
  const [measure, width] = useWidth();
  const week = value?.week ?? new Float64Array();
  const top = max(week) ?? 0;
  const cell = (width - LEFT) / 24;
  const unit = value?.isIndex ? 'on the index' : 'an hour';
  const caption =
    value &&
    `${value.sentence}. The strongest colour is a mean of ${describeLevel(top)} ${unit}.` +
      (week.includes(NaN) ? ' Dots are hours that the data does not cover.' : '');

  return (
    <Figure
      title={`${titleOf(subject)}, by hour and weekday`}
      {...{caption, pending}}
      empty={error}
      numbers={() => [
        ['weekday', 'hour', 'mean'],
        Array.from(week, (mean, slot) => [DAYS[Math.floor(slot / 24)], slot % 24, mean]),
      ]}
    >
      <div ref={measure} className={styles.drawing} style={{height: HEIGHT}}>
        {width > 0 && (
          <svg width={width} height={HEIGHT} role="img" aria-label={value?.sentence ?? 'Hours by weekday'}>
            {DAYS.map((name, day) => (
              <text key={name} y={(day + 0.65) * ROW} {...TEXT}>
                {name}
              </text>
            ))}
            {range(0, 24, cell < 16 ? 6 : 3).map(hour => (
              <text key={hour} x={LEFT + hour * cell} y={HEIGHT - 4} {...TEXT}>
                {hourName(hour)}
              </text>
            ))}
            {Array.from(week, (mean, slot) => {
              const day = Math.floor(slot / 24);
              const box = {x: LEFT + (slot % 24) * cell, y: day * ROW, width: cell - 1, height: ROW - 1};
              return Number.isNaN(mean) ? (
                <circle key={slot} cx={box.x + cell / 2} cy={box.y + ROW / 2} r={1} fill="var(--series-muted)" />
              ) : (
                <rect
                  key={slot}
                  {...box}
                  fill={mean ? color : 'var(--sunken)'}
                  fillOpacity={mean ? 0.08 + (0.92 * mean) / top : 0.6}
                >
                  <title>{`${DAYS[day]} ${hourName(slot % 24)}: ${describeLevel(mean)} ${unit}`}</title>
                </rect>
              );
            })}
            <path
              d={value?.peaks
                .flatMap(([from, to]) =>
                  from < to
                    ? [[from, to]]
                    : [
                        [from, 24],
                        [0, to],
                      ],
                )
                .map(([from, to]) => `M${LEFT + from * cell},${GRID + 4}h${(to - from) * cell - 1}`)
                .join('')}
              stroke="var(--ink)"
              strokeWidth={2}
            />
          </svg>
        )}
      </div>
    </Figure>
  );
}
