import {memo, useId} from 'react';
import {Curve, usePlotArea, useXAxisScale, useYAxisScale} from 'recharts';
import {isDrawable} from './axes.ts';
import {type Axis, type Series, seriesColor} from './plot.ts';
import {thin, thinCloud, visibleRange} from './thin.ts';

type Scale = (value: number) => number;

/** Pixel positions in the enclosing chart; NaN for a value that has no place on its axis. */
export function useScales(xAxis: Axis, yAxis: Axis) {
  const area = usePlotArea();
  const xScale = useXAxisScale();
  const yScale = useYAxisScale();
  if (!area || !xScale || !yScale) return null;
  const x: Scale = value => (isDrawable(xAxis, value) ? (xScale(value) ?? NaN) : NaN);
  const y: Scale = value => (isDrawable(yAxis, value) ? (yScale(value) ?? NaN) : NaN);
  return {area, x, y};
}

interface MarksProps {
  x: Axis;
  y: Axis;
  domain: [number, number];
  series: Series[];
  rules?: number[];
}

/** Each series is one path: an element a point would take seconds at twenty thousand points. */
export const Marks = memo(function Marks({x, y, domain, series, rules = []}: MarksProps) {
  const clip = useId();
  const scales = useScales(x, y);
  if (!scales) return null;
  const {area} = scales;
  const bottom = area.y + area.height;
  const ruled = rules.filter(at => at >= domain[0] && at <= domain[1]);
  return (
    <g clipPath={`url(#${clip})`}>
      <clipPath id={clip}>
        <rect x={area.x} y={area.y - 3} width={area.width + 3} height={area.height + 4} />
      </clipPath>
      {ruled.length > 0 && ruled.length < area.width / 6 && (
        <path
          data-mark="rules"
          d={ruled.map(at => `M${scales.x(at)},${area.y}V${bottom}`).join('')}
          stroke="var(--line)"
        />
      )}
      {series.map((one, i) => (
        <Mark
          key={i}
          series={one}
          color={one.color ?? seriesColor(i)}
          {...{domain, bottom}}
          x={scales.x}
          y={scales.y}
        />
      ))}
    </g>
  );
});

interface MarkProps {
  series: Series;
  color: string;
  domain: [number, number];
  bottom: number;
  x: Scale;
  y: Scale;
}

function Mark({series, color, domain, bottom, x, y}: MarkProps) {
  const range = visibleRange(series.x, domain);
  const pixel = (i: number) => x(series.x[i]);
  const pointsOf = (values: ArrayLike<number>, indices = thin(values, range, pixel)) =>
    indices.map(i => ({x: pixel(i), y: y(values[i])}));
  const isPlaced = (point: {x: number; y: number}) => Number.isFinite(point.x + point.y);
  const at = (point: {x: number; y: number}) => `M${point.x.toFixed(1)},${point.y.toFixed(1)}`;
  const dots = (points: {x: number; y: number}[], width: number) => (
    <path
      data-mark="dots"
      d={[...new Set(points.filter(isPlaced).map(point => `${at(point)}h0`))].join('')}
      stroke={color}
      strokeWidth={width}
      strokeLinecap="round"
      strokeOpacity={0.75}
    />
  );

  if (series.mark === 'dots') {
    const count = range[1] - range[0];
    const shown = thinCloud(range, pixel, i => y(series.y[i]), count > 5000 ? 3 : 0.5);
    return dots(pointsOf(series.y, shown), count > 60 ? 3.5 : 5.5);
  }

  const points = pointsOf(series.y);
  if (series.mark === 'bars') {
    const step = range[1] - range[0] > 1 ? (pixel(range[1] - 1) - pixel(range[0])) / (range[1] - range[0] - 1) : 40;
    const d = points.filter(isPlaced).map(point => `${at(point)}V${bottom}`);
    return <path data-mark="bars" d={d.join('')} stroke={color} strokeWidth={Math.min(48, Math.max(1, step * 0.75))} />;
  }

  const {lower, upper} = series;
  const banded =
    lower && upper && [...new Set([...thin(lower, range, pixel), ...thin(upper, range, pixel)])].sort((a, b) => a - b);
  // A point between two gaps has no line to lie on.
  const alone = points.filter((_, i) => ![points[i - 1], points[i + 1]].some(next => next && isPlaced(next)));
  return (
    <g data-mark="line">
      {banded && (
        <Curve
          points={pointsOf(upper, banded)}
          baseLine={banded.map(i => ({
            x: pixel(i),
            y: lower[i] <= 0 && Number.isNaN(y(lower[i])) ? bottom : y(lower[i]),
          }))}
          layout="horizontal"
          fill={color}
          fillOpacity={series.loose ? 0.08 : 0.17}
        />
      )}
      <Curve
        points={points}
        fill="none"
        stroke={color}
        strokeWidth={points.length > 1200 ? 1 : 1.6}
        strokeOpacity={range[1] - range[0] > 3000 ? 0.5 : 1}
        strokeLinejoin="round"
        strokeDasharray={series.mark === 'dashed' ? '5 4' : undefined}
      />
      {alone.some(isPlaced) && dots(alone, 5)}
    </g>
  );
}
