import {ticks as linearTicks, nice} from 'd3-array';
import {format} from 'd3-format';
import {formatCount} from '../../input/wording.ts';
import type {Axis} from './plot.ts';

const grouped = format(',.5~r');
const short = format('.3~s');

export const describeNumber = (value: number) => (Number.isInteger(value) ? formatCount(value) : grouped(value));

export function formatTick(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e4 || (size >= 1e3 && value % 500 === 0)) return short(value).replace('G', 'B');
  return size > 0 && size < 1e-4 ? value.toExponential(0).replace('-', '−') : grouped(value);
}

/** Whether a value has a place on the axis. One zero would otherwise blank a whole log axis. */
export const isDrawable = (axis: Axis, value: number) => Number.isFinite(value) && (axis.scale !== 'log' || value > 0);

/** The axis's own domain, else a round one that holds all the values. */
export function domainOf(axis: Axis, columns: ArrayLike<number>[], round: boolean): [number, number] {
  if (axis.domain) return axis.domain;
  let low = axis.zero ? 0 : Infinity;
  let high = axis.zero ? 0 : -Infinity;
  for (const column of columns) {
    for (let i = 0; i < column.length; i++) {
      if (!isDrawable(axis, column[i])) continue;
      low = Math.min(low, column[i]);
      high = Math.max(high, column[i]);
    }
  }
  if (low > high) return [1, 10];
  if (axis.scale === 'log') {
    if (!round) return low < high ? [low, high] : [low / 2, high * 2];
    const first = Math.floor(Math.log10(low) + 1e-9);
    return [10 ** first, Math.max(10 ** (first + 1), high * 1.3)];
  }
  if (low === high) return axis.zero && low === 0 ? [0, 1] : [low - 1, high + 1];
  return round ? nice(low, high, 5) : [low, high];
}

export function ticksOf(axis: Axis, domain: [number, number], most: number): number[] {
  if (axis.ticks) return axis.ticks(domain, most);
  const [low, high] = domain;
  if (axis.scale !== 'log' || high / low < 10) {
    const ticks = linearTicks(low, high, most);
    return ticks.length > most + 1 ? linearTicks(low, high, Math.ceil(most / 2)) : ticks;
  }
  const fine = [0, 1, 2, 3]
    .flatMap(decade => [1, 2, 5].map(digit => Number(`${digit}e${Math.floor(Math.log10(low)) + decade}`)))
    .filter(tick => tick >= low && tick <= high);
  if (high / low < 150 && fine.length <= most + 1) return fine;
  const first = Math.ceil(Math.log10(low) - 1e-9);
  const last = Math.floor(Math.log10(high) + 1e-9);
  const step = Math.ceil((last - first + 1) / (most + 1));
  const decades = [];
  for (let power = last; power >= first; power -= step) decades.unshift(Number(`1e${power}`));
  return decades;
}
