import {mean as meanOf, range} from 'd3-array';
import {useMemo} from 'react';
import type {Tracked} from '../../search/analysis.ts';
import {DAY, widthName} from '../../search/time/units.ts';
import {Chart} from '../charts/Chart.tsx';
import {type Axis, type Series, seriesColor} from '../charts/plot.ts';
import {Segmented} from '../controls/Segmented.tsx';
import {useTimeFrame} from './timeAxis.ts';
import {SEARCH_VIEW_SETTINGS, setPicks, setSettings, useSearchView} from './view.ts';
import {describeLevel} from './wording.ts';

/** With this many days in view, a daily cycle is a blur and needs a line through it. */
const MANY_DAYS = 60;

function dailyMeans({bins: {edges, count, width}, series}: Tracked): Series[] {
  const length = Math.round(DAY / width);
  const starts = range(0, count - length + 1, length);
  return series.flatMap(({title, model, mean, smoothed}, i) => {
    if (model.cycle !== 'daily') return [];
    const x = starts.map(bin => edges[bin + (length >> 1)]);
    const y = starts.map(bin => meanOf((smoothed?.mean ?? mean).subarray(bin, bin + length)) ?? NaN);
    const color = `color-mix(in srgb, ${seriesColor(i)} 55%, var(--ink))`;
    return {name: `${title}, daily mean`, mark: 'line', color, x, y};
  });
}

function marksOf({bins: {edges, count}, series}: Tracked) {
  const x = edges.subarray(0, count);
  const raw = series.map(({title, count: y}): Series => ({name: title, mark: 'line', x, y}));
  const filtered = series.flatMap((one, i): Series[] => {
    const {title, smoothed, adapted, model} = one;
    const color = seriesColor(i);
    const part = ({mean, lower, upper}: typeof smoothed & {}, from: number, to: number) => ({
      x: edges.subarray(from, to),
      y: mean.subarray(from, to),
      lower: lower.subarray(from, to),
      upper: upper.subarray(from, to),
    });
    const level = smoothed ?? one;
    const jumps = model.name === 'paper' ? range(count).filter(bin => adapted[bin]) : [];
    return [
      {name: title, mark: 'line', color, ...part(level, 0, count)},
      {
        name: `${title}, forecast`,
        mark: 'dashed',
        color,
        unlisted: true,
        loose: true,
        ...part(one, count, edges.length - 1),
      },
      {
        name: `${title}, unexpected jump`,
        mark: 'dots',
        color: 'var(--ink)',
        unlisted: true,
        x: jumps.map(bin => edges[bin]),
        y: jumps.map(bin => level.mean[bin]),
      },
    ];
  });
  return {raw, filtered: filtered.filter(({x}) => x.length)};
}

/** The paper's figures 1 and 2, on one time axis. */
export function SeriesCharts({tracked, pending}: {tracked: Tracked; pending: boolean}) {
  const {bins, series} = tracked;
  const zoom = useSearchView(({picks}) => picks.zoom);
  const scale = useSearchView(({settings}) => settings.scale);
  const {raw, filtered} = useMemo(() => marksOf(tracked), [tracked]);
  const frame = useTimeFrame(bins);
  const [from, to] = frame.x.domain!;
  const wide = to - from > MANY_DAYS * DAY;
  const levels = useMemo(() => (wide ? [...filtered, ...dailyMeans(tracked)] : filtered), [wide, filtered, tracked]);
  const indices = series.filter(({isIndex}) => isIndex).length;
  const allIndices = indices === series.length;
  const per = `per ${widthName(bins.width)}`;
  const label = allIndices ? 'Index' : indices ? `Index, or count ${per}` : `Count ${per}`;
  const y = useMemo((): Axis => ({label, scale, zero: scale === 'linear'}), [label, scale]);
  const level = useMemo((): Axis => ({...y, describe: describeLevel}), [y]);
  const smoothed = series.some(one => one.smoothed);

  return (
    <>
      <Chart
        title={allIndices ? 'Raw index' : 'Raw counts'}
        caption={[
          `${allIndices ? 'The values' : 'The counts'} as they are in the data.`,
          frame.rules?.length && 'A rule marks each midnight.',
          series.some(({count}) => count.includes(NaN)) && 'A gap is a missing value, not a zero.',
        ]
          .filter(Boolean)
          .join(' ')}
        hint="Drag across a chart to zoom in, and double-click to zoom out."
        actions={
          <>
            {zoom && <button onClick={() => setPicks({zoom: null})}>Show all</button>}
            <Segmented {...SEARCH_VIEW_SETTINGS.scale} value={scale} onChange={next => setSettings({scale: next})} />
          </>
        }
        {...{...frame, y, pending}}
        series={raw}
        height={200}
      />
      <Chart
        title={smoothed ? 'Smoothed estimate' : 'Filtered estimate'}
        caption={[
          `The underlying level and its 90% band, from ${smoothed ? 'earlier and later' : 'each bin and earlier'} bins.`,
          `The last ${bins.width < DAY ? 'day, dashed,' : 'point'} is a forecast.`,
          filtered.some(({mark}) => mark === 'dots') && 'A dot marks a jump that few particles could follow.',
        ]
          .filter(Boolean)
          .join(' ')}
        {...{...frame, pending}}
        y={level}
        series={levels}
        height={260}
      />
    </>
  );
}
