import {ticks} from 'd3-array';
import type {Plot, Series} from '../../charts/plot.ts';
import {formatShare} from '../format.ts';

export const wholeTicks = ([low, high]: [number, number], most: number) =>
  ticks(low, high, Math.min(most, high - low)).filter(Number.isInteger);

/** For charts of rs(k). */
export const overlapAxes: Pick<Plot, 'x' | 'y'> = {
  x: {label: 'k, the length of the top lists', ticks: wholeTicks, zero: true},
  y: {label: 'rs(k), the share in both', domain: [0, 1], format: formatShare},
};

export const overlapSeries = (name: string, shares: Float64Array): Series => ({
  name,
  mark: shares.length > 1 ? 'line' : 'dots',
  x: shares.map((_, i) => i + 1),
  y: shares,
});
