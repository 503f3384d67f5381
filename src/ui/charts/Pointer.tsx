import {bisectCenter} from 'd3-array';
import {type KeyboardEvent, type PointerEvent, useState} from 'react';
import {createPortal} from 'react-dom';
import {useXAxisInverseScale} from 'recharts';
import {describeNumber} from './axes.ts';
import styles from './charts.module.css';
import {useScales} from './Marks.tsx';
import {type Axis, type Plot, seriesColor} from './plot.ts';

interface PointerProps extends Plot {
  title: string;
  domain: [number, number];
  tooltipHost: HTMLElement | null;
}

const LEAST_DRAG = 8;
const describe = (axis: Axis, value: number) => (axis.describe ?? axis.format ?? describeNumber)(value);

/** The tooltip, picking and zooming of a chart, by pointer and by keyboard. */
export function Pointer({title, x, y, series, domain, marker, onPick, onZoom, tooltipHost}: PointerProps) {
  const scales = useScales(x, y);
  const invert = useXAxisInverseScale();
  const [cursor, setCursor] = useState<number | null>(null);
  const [drag, setDrag] = useState<[number, number] | null>(null);
  if (!scales || !invert) return null;
  const {area} = scales;
  const [low, high] = domain;

  const pixelOf = (event: PointerEvent<SVGRectElement>) =>
    area.x + Math.max(0, Math.min(area.width, event.clientX - event.currentTarget.getBoundingClientRect().left));
  const valueAt = (pixel: number) => Number(invert(pixel));
  const neighbours = (value: number, shift: number) =>
    series.map(one => one.x[bisectCenter(one.x, value) + shift]).filter(next => next >= low && next <= high);
  const closest = (value: number, among: number[]): number | null =>
    among.toSorted((a, b) => Math.abs(a - value) - Math.abs(b - value))[0] ?? null;
  const nearest = (value: number) => closest(value, neighbours(value, 0));

  function release(event: PointerEvent<SVGRectElement>) {
    if (!drag) return;
    const [from, to] = [drag[0], pixelOf(event)];
    setDrag(null);
    const picked = nearest(valueAt(to));
    if (onZoom && Math.abs(to - from) >= LEAST_DRAG) onZoom([valueAt(Math.min(from, to)), valueAt(Math.max(from, to))]);
    else if (picked !== null) onPick?.(picked);
  }

  function press(event: KeyboardEvent) {
    const here = cursor ?? marker?.at ?? low;
    const step = (shift: number) => {
      const ahead = [...neighbours(here, 0), ...neighbours(here, shift)].filter(next => (next - here) * shift > 0);
      setCursor(closest(here, ahead) ?? cursor);
    };
    const zoom = (by: number) => onZoom?.([here - (here - low) * by, here + (high - here) * by]);
    const action = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      Home: () => setCursor(nearest(low)),
      End: () => setCursor(nearest(high)),
      Enter: () => cursor !== null && onPick?.(cursor),
      '+': () => zoom(0.5),
      '-': () => zoom(2),
      Escape: () => onZoom?.(null),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  const left = cursor === null ? NaN : scales.x(cursor);
  const readings = series
    .map((one, i) => ({...one, color: one.color ?? seriesColor(i), at: bisectCenter(one.x, cursor ?? 0)}))
    .filter(one => Math.abs(scales.x(one.x[one.at]) - left) < 1.5);
  const keys = ['Arrow keys read the points', onPick && 'Enter picks one', onZoom && 'plus and minus zoom'];

  return (
    <g data-transient>
      {drag && onZoom && (
        <rect
          x={Math.min(...drag)}
          width={Math.abs(drag[1] - drag[0])}
          y={area.y}
          height={area.height}
          fill="var(--ink)"
          opacity={0.1}
        />
      )}
      {readings.length > 0 && <path d={`M${left},${area.y}v${area.height}`} stroke="var(--line-strong)" />}
      {readings.map((one, i) => {
        const top = scales.y(one.y[one.at]);
        return (
          top >= area.y - 1 &&
          top <= area.y + area.height + 1 && (
            <circle key={i} cx={left} cy={top} r={3.5} fill={one.color} stroke="var(--surface)" />
          )
        );
      })}
      <rect
        {...area}
        className={styles.pointer}
        cursor={onPick ? 'pointer' : 'crosshair'}
        role="application"
        aria-label={`${title}. ${keys.filter(Boolean).join(', ')}.`}
        tabIndex={0}
        onFocus={() => setCursor(cursor ?? nearest(marker?.at ?? low))}
        onBlur={() => setCursor(null)}
        onKeyDown={press}
        onPointerDown={event => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setDrag([pixelOf(event), pixelOf(event)]);
          setCursor(nearest(valueAt(pixelOf(event))));
        }}
        onPointerMove={event => {
          setCursor(nearest(valueAt(pixelOf(event))));
          if (drag) setDrag([drag[0], pixelOf(event)]);
        }}
        onPointerUp={release}
        onPointerCancel={() => setDrag(null)}
        onPointerLeave={({pointerType}) => pointerType === 'mouse' && setCursor(null)}
        onDoubleClick={() => onZoom?.(null)}
      />
      {tooltipHost &&
        readings.length > 0 &&
        createPortal(
          <div
            className={styles.tooltip}
            style={left > area.x + area.width / 2 ? {right: `calc(100% - ${left - 10}px)`} : {left: left + 10}}
          >
            <strong>{x.describe ? x.describe(cursor!) : `${x.label}: ${describe(x, cursor!)}`}</strong>
            {readings.map(({name, color, at, lower, upper, note, y: values}, i) => (
              <p key={i}>
                <i style={{background: color}} />
                {name}: {Number.isNaN(values[at]) ? 'missing' : describe(y, values[at])}
                {lower &&
                  upper &&
                  Number.isFinite(lower[at]) &&
                  ` (${describe(y, lower[at])} to ${describe(y, upper[at])})`}
                {note && ` ${note(at)}`}
              </p>
            ))}
          </div>,
          tooltipHost,
        )}
    </g>
  );
}
