import {type ReactNode, useMemo, useState} from 'react';
import {CartesianGrid, ComposedChart, ReferenceLine, XAxis, YAxis} from 'recharts';
import type {Cell} from '../../output/csv.ts';
import {domainOf, formatTick, ticksOf} from './axes.ts';
import styles from './charts.module.css';
import {Figure} from './Figure.tsx';
import {Marks} from './Marks.tsx';
import {type Plot, seriesColor} from './plot.ts';
import {Pointer} from './Pointer.tsx';
import {visibleRange} from './thin.ts';
import {useWidth} from './useWidth.ts';

export interface ChartProps extends Plot {
  title: string;
  /** What the chart shows for this data. */
  caption: ReactNode;
  /** How to work the chart. It follows the caption on screen only. */
  hint?: string;
  /** Why there is nothing to draw; shown in place of the plot. */
  empty?: string | false | null;
  actions?: ReactNode;
  /** Dims a plot that is about to be replaced. */
  pending?: boolean;
}

const TICK = {fontSize: 11, fill: 'var(--ink-faint)'};
const LABEL = {fontSize: 12, fill: 'var(--ink-soft)'};
const MARGIN = {top: 22, right: 20, bottom: 2, left: 2};

export function Chart({title, caption, hint, empty, actions, pending, ...plot}: ChartProps) {
  const {series, height = 240} = plot;
  const legend = series.flatMap(({name, color, unlisted}, i) =>
    unlisted ? [] : {name, color: color ?? seriesColor(i)},
  );
  return (
    <Figure
      {...{title, empty, actions, pending, height}}
      caption={
        <>
          {caption}
          {hint && (
            <>
              {' '}
              <span data-transient className={styles.hint}>
                {hint}
              </span>
            </>
          )}
        </>
      }
      legend={legend.length > 1 ? legend : []}
      numbers={() => numbersOf(plot)}
    >
      <Canvas {...plot} title={title} height={height} />
    </Figure>
  );
}

function Canvas(props: Plot & {title: string; height: number}) {
  const {x, y, series, marker, rules, height} = props;
  const [measure, width] = useWidth();
  const [tooltipHost, setTooltipHost] = useState<HTMLElement | null>(null);
  const [xDomain, yDomain] = useMemo(() => domainsOf({x, y, series}), [x, y, series]);
  const yTicks = ticksOf(y, yDomain, Math.max(2, Math.floor(height / 48)));
  const inset = series.some(({mark}) => mark === 'bars') ? Math.min(28, width / (series[0].x.length + 1) / 2) : 4;
  return (
    <div ref={measure} className={styles.canvas} style={{height}}>
      {width > 0 && (
        <ComposedChart width={width} height={height} margin={MARGIN} accessibilityLayer={false}>
          <CartesianGrid vertical={false} horizontalValues={yTicks} stroke="var(--line)" strokeOpacity={0.7} />
          <XAxis
            dataKey="x"
            type="number"
            scale={x.scale ?? 'linear'}
            domain={xDomain}
            allowDataOverflow
            padding={{left: inset, right: inset}}
            ticks={ticksOf(x, xDomain, Math.max(2, Math.floor((width - 80) / 72)))}
            interval={0}
            tickFormatter={value => (x.format ?? formatTick)(value)}
            tick={TICK}
            tickSize={4}
            stroke="var(--line-strong)"
            height={40}
            label={{value: x.label, position: 'insideBottom', offset: 2, ...LABEL}}
          />
          <YAxis
            type="number"
            scale={y.scale ?? 'linear'}
            domain={yDomain}
            allowDataOverflow
            padding={{bottom: y.scale === 'log' ? 6 : 0}}
            ticks={yTicks}
            interval={0}
            tickFormatter={value => (y.format ?? formatTick)(value)}
            tick={TICK}
            tickLine={false}
            tickSize={2}
            axisLine={false}
            width={62}
            label={{value: y.label, angle: -90, position: 'insideLeft', offset: 6, textAnchor: 'middle', ...LABEL}}
          />
          <Marks {...{x, y, series, rules}} domain={xDomain} />
          {marker && (
            <ReferenceLine
              x={marker.at}
              stroke="var(--ink)"
              strokeDasharray="2 3"
              label={{value: marker.label, position: 'top', offset: 8, fontSize: 11, fill: 'var(--ink)'}}
            />
          )}
          <Pointer {...props} domain={xDomain} tooltipHost={tooltipHost} />
        </ComposedChart>
      )}
      <div ref={setTooltipHost} aria-live="polite" />
    </div>
  );
}

/** y fits what is in view on x, so that zooming in shows detail. */
function domainsOf({x, y, series}: Plot) {
  const xDomain = domainOf(
    x,
    series.map(one => one.x),
    x.scale === 'log',
  );
  const inView = series.flatMap(one => {
    const range = visibleRange(one.x, xDomain);
    return (one.loose ? [one.y] : [one.y, one.lower, one.upper]).map(column =>
      column ? Array.prototype.slice.apply(column, range) : [],
    );
  });
  return [xDomain, domainOf(y, inView, true)];
}

function numbersOf({x, y, series}: Plot): [string[], Cell[][]] {
  const banded = series.some(one => one.lower);
  const header = [
    'series',
    ...[x, y].map(({label, unit}) => (unit ? `${label} (${unit})` : label)),
    ...(banded ? ['lower', 'upper'] : []),
  ];
  const rows = series.flatMap(one =>
    Array.from(one.x, (at, i) => [
      one.name,
      x.describe?.(at) ?? at,
      one.y[i],
      ...(banded ? [one.lower?.[i], one.upper?.[i]] : []),
    ]),
  );
  return [header, rows];
}
