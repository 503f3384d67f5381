import {least, range, sum} from 'd3-array';
import {invertSymmetric, multiply} from '../../stats/symmetric.ts';
import type {Bins} from '../time/bins.ts';
import {A_MONDAY, DAY, modulo, WEEK} from '../time/units.ts';
import {toLocal} from '../time/zone.ts';

export interface Cycle {
  period: 'daily' | 'weekly';
  /** What the cycle adds to the log level of each bin. */
  offsets: Float64Array;
  /** The variance of each offset as an estimate. */
  variances: Float64Array;
  parameters: number;
}

const MOST_SLOTS = 48;
const MOST_HARMONICS = 8;

/** The mean over one period around each bin, which a cycle does not affect. */
function baselineOf(values: Float64Array, length: number): Float64Array {
  const sums = new Float64Array(values.length + 1);
  const present = new Float64Array(values.length + 1);
  values.forEach((value, i) => {
    sums[i + 1] = sums[i] + (value || 0);
    present[i + 1] = present[i] + Number(value >= 0);
  });
  return values.map((_, i) => {
    const from = Math.min(Math.max(0, i - (length >> 1)), values.length - length);
    return (sums[from + length] - sums[from]) / (present[from + length] - present[from]);
  });
}

function waves(phase: number, parameters: number): number[] {
  return range(parameters + 1).map(k =>
    (k % 2 ? Math.cos : k ? Math.sin : () => 1)(2 * Math.PI * Math.ceil(k / 2) * phase),
  );
}

const dot = (a: number[], b: number[]) => a.reduce((total, x, i) => total + x * b[i], 0);

/** Poisson regression of each slot's total on the waves, by Newton's method. A weak ridge keeps empty hours finite. */
function regress(totals: Float64Array, baselines: Float64Array, parameters: number) {
  const rows = range(totals.length).map(slot => waves(slot / totals.length, parameters));
  const terms = range(parameters + 1);
  const floors = terms.map(() => 0);
  const ridge = terms.map(k => 0.05 * Math.ceil(k / 2) + 1e-9);
  let beta = ridge.map(() => 0);
  let fitted = [...baselines];
  let covariance: number[][] = [];
  for (let step = 0, size = 1; step < 50 && size > 1e-4; step++) {
    const information = terms.map(j =>
      terms.map(k => rows.reduce((total, row, slot) => total + row[j] * row[k] * fitted[slot], j === k ? ridge[k] : 0)),
    );
    const score = beta.map((b, k) => sum(rows, (row, slot) => row[k] * (totals[slot] - fitted[slot])) - ridge[k] * b);
    covariance = invertSymmetric(information, terms, floors).inverse;
    const change = multiply(covariance, score);
    size = Math.max(...rows.map(row => Math.abs(dot(row, change))));
    beta = beta.map((b, k) => b + change[k] / Math.max(1, size));
    fitted = rows.map((row, slot) => baselines[slot] * Math.exp(dot(row, beta)));
  }
  const deviance =
    2 *
    sum(fitted, (mean, slot) => (totals[slot] && totals[slot] * Math.log(totals[slot] / mean)) + mean - totals[slot]);
  return {beta, covariance, deviance, parameters};
}

/** Fits a smooth cycle to the ratio of the values to their moving mean. Null without two whole periods of bins. */
export function fitCycle(values: Float64Array, {zone, width, edges}: Bins): Cycle | null {
  const period = width < DAY ? DAY : WEEK;
  const length = Math.round(period / width);
  if (length < 2 || width > DAY || values.length < 2 * length) return null;
  const slots = Math.min(length, MOST_SLOTS);
  const start = toLocal(zone, edges[0]) - modulo(toLocal(zone, edges[0]) - A_MONDAY, period);
  const lead = modulo(toLocal(zone, edges[0]) - start, width);
  const phases = edges.subarray(0, -1).map(edge => modulo(toLocal(zone, edge) - lead - start, period) / period);
  const slotOf = (bin: number) => Math.round(phases[bin] * slots) % slots;

  // As in a negative binomial fit, a busy day counts for little more than an ordinary one.
  const baseline = baselineOf(values, length);
  const used = range(values.length).filter(bin => values[bin] >= 0 && baseline[bin] > 0);
  const weightOf = (bin: number) => 1 / (1 + baseline[bin] / 10);
  const totals = new Float64Array(slots);
  const baselines = new Float64Array(slots);
  for (const bin of used) {
    totals[slotOf(bin)] += weightOf(bin) * values[bin];
    baselines[slotOf(bin)] += weightOf(bin) * baseline[bin];
  }
  if (used.length <= slots) return null;

  // The number of waves is chosen by AIC, with the deviance scaled by the scatter about each slot's own mean.
  const scatter = sum(used, bin => {
    const mean = (baseline[bin] * totals[slotOf(bin)]) / baselines[slotOf(bin)];
    return mean && (weightOf(bin) * (values[bin] - mean) ** 2) / mean;
  });
  const dispersion =
    scatter / (used.length - sum(totals, total => Number(total === 0)) * (used.length / slots) - 1) || 0;
  const sizes = range(1, Math.min(MOST_HARMONICS, slots >> 1) + 1).map(harmonics => Math.min(2 * harmonics, slots - 1));
  const {beta, covariance, parameters} = least(
    sizes.map(size => regress(totals, baselines, size)),
    fit => fit.deviance + 2 * dispersion * fit.parameters,
  )!;
  const byPhase = (f: (row: number[]) => number) => {
    const known = new Map([...new Set(phases)].map(phase => [phase, f(waves(phase, parameters))]));
    return phases.map(phase => known.get(phase)!);
  };
  return {
    period: period === DAY ? 'daily' : 'weekly',
    offsets: byPhase(row => dot(row, beta)),
    variances: byPhase(row => Math.min(1, dispersion * sum(covariance, (other, k) => row[k] * dot(row, other)))),
    parameters,
  };
}
