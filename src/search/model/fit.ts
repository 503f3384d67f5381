import {max, range} from 'd3-array';
import type {Noise} from '../filter/noise.ts';
import type {ModelSettings} from '../settings.ts';
import type {Bins, Counts} from '../time/bins.ts';
import {portion, type Work} from '../work.ts';
import {type Cycle, fitCycle} from './cycle.ts';
import {approximateLogLikelihood, type SmoothModel} from './likelihood.ts';
import {minimize} from './minimize.ts';
import {countFamily, type Family, indexFamily} from './models.ts';

export interface Fit {
  model: SmoothModel;
  scatter: number;
  cycle: Cycle | null;
  logLikelihood: number;
}

const logs = (low: number, high: number) => [Math.log(low), Math.log(high)] as const;

// The parameters, all as logarithms: the scale of the walk, the scatter, and a mixture's jump scale and share.
const BOUNDS = [logs(0.003, 3), logs(0.0005, 10), logs(0.05, 5), logs(0.001, 0.3)];
const TOLERANCE = 0.05;

/** What a mixture's two further parameters must add to the log-likelihood: the 1% point of the likelihood ratio test. */
const MIXTURE_COST = 4.6;

function noiseAt(kind: Noise['kind'], [scale, , jumpScale, jumpShare]: number[]): Noise {
  return kind === 'mixture' ? {kind, scale, jumpScale: Math.max(jumpScale, scale), jumpShare} : {kind, scale};
}

function* fitNoise(
  family: Family,
  cycle: Cycle | null,
  observed: number[],
  kind: Noise['kind'],
  starts: number[][],
): Work<Fit> {
  const modelAt = (point: number[]) => family(noiseAt(kind, point.map(Math.exp)), Math.exp(point[1]));
  // On a short series plain maximum likelihood often says that the level never moves, and the band is then too narrow.
  const penalty = (point: number[]) => Math.log1p(0.1 / Math.exp(point[0]));
  const cost = (point: number[]) => penalty(point) - approximateLogLikelihood(modelAt(point), observed);
  // The walk and the scatter can each explain rough data, so the likelihood may have two peaks.
  const points = starts.map(start => start.map(Math.log));
  const costs = points.map(cost);
  const start = points[Math.max(0, costs.indexOf(Math.min(...costs)))];
  const {at, value} = yield* minimize(cost, start, BOUNDS, TOLERANCE);
  return {model: modelAt(at), scatter: Math.exp(at[1]), cycle, logLikelihood: -value};
}

const STARTS = [0.02, 0.15, 0.8].flatMap(scale => [0.03, 0.3, 2].map(scatter => [scale, scatter]));

/** Fits the count or index model by maximum likelihood, and settles what the settings leave to the data. */
export function* fitModel(counts: Counts, bins: Bins, settings: Pick<ModelSettings, 'noise' | 'cycle'>): Work<Fit> {
  const {values, exposure, isIndex} = counts;
  const observed = range(values.length).filter(bin => values[bin] >= 0);
  const familyOf = (cycle: Cycle | null) => (isIndex ? indexFamily : countFamily)(counts, cycle);
  const gaussian = (cycle: Cycle | null) => fitNoise(familyOf(cycle), cycle, observed, 'gaussian', STARTS);

  const pad = isIndex ? (max(values) ?? 0) / 100 : 0;
  const levels = values.map((value, bin) => value / (exposure?.[bin] ?? 1) + pad);
  const cycle = settings.cycle === 'off' ? null : fitCycle(levels, bins);
  let fit = yield* portion(gaussian(cycle), 0, 0.25);
  if (cycle && settings.cycle === 'auto') {
    const plain = yield* portion(gaussian(null), 0.25, 0.5);
    if (fit.logLikelihood - plain.logLikelihood < 1.5 * cycle.parameters + 2) fit = plain;
  }
  if (settings.noise === 'gaussian') return fit;

  const kind = settings.noise === 'cauchy' ? 'cauchy' : 'mixture';
  const {scale} = fit.model.noise;
  const starts = [1, 0.4, 0.1].flatMap(calm =>
    [fit.scatter, fit.scatter / 3].map(scatter => {
      const start = [Math.max(calm * scale, 0.003), scatter];
      return kind === 'cauchy' ? start : [...start, Math.min(Math.max(4 * scale, 0.5), 4), 0.03];
    }),
  );
  const heavy = yield* portion(fitNoise(familyOf(fit.cycle), fit.cycle, observed, kind, starts), 0.5, 1);
  return settings.noise !== 'auto' || heavy.logLikelihood - fit.logLikelihood > MIXTURE_COST ? heavy : fit;
}
