import type {Work} from '../work.ts';
import {adaptedStep} from './adapted.ts';
import {drawNoise, type Noise} from './noise.ts';
import type {Observation} from './observation.ts';
import {Particles, type Weighing} from './particles.ts';
import {History} from './smoother.ts';

/** A random walk seen through noise (eq. 1–6 of the paper), put together from parts. */
export interface Model {
  noise: Noise;
  /** Null where the bin is missing. */
  observe(bin: number): Observation | null;
  /** The Gaussian belief before the first observation. */
  prior: {mean: number; scale: number};
  /** For a walk in the logarithm of the level: its bounds, and the level that a state stands for. */
  log?: {
    floor: number;
    ceiling: number;
    level(state: number, bin: number): number;
    /** The variance, in logs, of what `level` adds to the state, where that is itself an estimate. */
    doubts?: Float64Array;
  };
}

export interface FilterOptions {
  particles: number;
  seed: number;
  /** Bins of hindsight for the smoother; 0 for none. */
  lag: number;
}

/** The level in each bin and its 90% band; NaN before the first observation. */
export interface Band {
  mean: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
}

export interface Filtered extends Band {
  smoothed: Band | null;
  /** Summed from the second observation. */
  logLikelihood: number;
  /** Of the predicted particles, before any adapted step. */
  effectiveSize: Float64Array;
  /** 1 where so few predicted particles survived that the adapted step was taken. */
  adapted: Uint8Array;
}

const FEW_SURVIVORS = 0.1;
const Z_90 = 1.645;

const blank = (bins: number) => new Float64Array(bins).fill(NaN);
const blankBand = (bins: number): Band => ({mean: blank(bins), lower: blank(bins), upper: blank(bins)});

function predict(particles: Particles, {noise, log}: Model, origin: number) {
  const {loops, drawn, states} = particles;
  drawNoise(particles, noise);
  const floor = (log?.floor ?? -Infinity) - origin;
  const ceiling = (log?.ceiling ?? Infinity) - origin;
  loops.predict(drawn.byteOffset, states.byteOffset, noise.scale, particles.origin - origin, floor, ceiling);
}

function weigh(particles: Particles, observation: Observation): Weighing {
  if (observation.kind === 'window') {
    const total = particles.loops.weighWindow(
      particles.weights.byteOffset,
      particles.drawn.byteOffset,
      observation.half,
    );
    return {total, effectiveSize: total, logMean: Math.log(total / particles.count / (2 * observation.half))};
  }
  observation.weigh(particles);
  const weighing = particles.normalize();
  weighing.logMean += observation.logPeak;
  return weighing;
}

/** Adds a variance to the band, less the part that the bin's own observation has corrected. */
function widen(summary: [number, number, number], doubt: number, observation: Observation | null) {
  const half = (summary[2] - summary[1]) / 2;
  const curvature = observation?.kind === 'smooth' ? observation.derivatives(summary[0]).curvature : 0;
  const gain = Math.min(1, (half / Z_90) ** 2 * curvature);
  const more = Math.hypot(half, Z_90 * Math.sqrt(doubt) * (1 - gain)) - half;
  summary[1] -= more;
  summary[2] += more;
}

/** Predicts, weighs and resamples, bin by bin. Bins past the data are missing ones, which makes them a forecast. */
export function* runFilter(model: Model, bins: number, {particles: count, seed, lag}: FilterOptions): Work<Filtered> {
  const result: Filtered = {
    ...blankBand(bins),
    smoothed: lag ? blankBand(bins) : null,
    logLikelihood: 0,
    effectiveSize: blank(bins),
    adapted: new Uint8Array(bins),
  };
  let first = 0;
  while (first < bins && !model.observe(first)) first++;
  if (first === bins) return result;

  const {log, prior, noise} = model;
  const particles = new Particles(count, seed, !log, History.arraysFor(lag));
  const history = lag ? new History(particles, lag) : null;

  function report(band: Band, bin: number, states: number, origin: number) {
    // With no observation to cut off its tail, a Cauchy or exponentiated walk has no useful mean.
    const wild = (log || noise.kind === 'cauchy') && Number.isNaN(result.effectiveSize[bin]);
    const summary = particles.summarize(states, wild ? 'median' : log ? 'logMeanExp' : 'mean');
    if (log?.doubts) widen(summary, log.doubts[bin], model.observe(bin));
    band.mean[bin] = log ? log.level(origin + summary[0], bin) : origin + summary[0];
    band.lower[bin] = log ? log.level(origin + summary[1], bin) : origin + summary[1];
    band.upper[bin] = log ? log.level(origin + summary[2], bin) : origin + summary[2];
  }

  function step(bin: number) {
    const observation = model.observe(bin);
    predict(particles, model, observation?.centre ?? particles.origin);
    if (!observation) {
      particles.states.set(particles.drawn);
      if (history) particles.ancestors.forEach((_, i, ancestors) => (ancestors[i] = i));
      return;
    }
    const weighing = weigh(particles, observation);
    result.effectiveSize[bin] = weighing.effectiveSize;
    if (weighing.effectiveSize >= FEW_SURVIVORS * count) {
      particles.resample(weighing);
      particles.origin = observation.centre;
      result.logLikelihood += weighing.logMean;
    } else {
      result.adapted[bin] = 1;
      result.logLikelihood += adaptedStep(particles, noise, observation);
    }
  }

  particles.origin = prior.mean;
  adaptedStep(particles, {kind: 'gaussian', scale: prior.scale}, model.observe(first)!);
  result.effectiveSize[first] = count;
  for (let bin = first; bin < bins; bin++) {
    if (bin > first) step(bin);
    report(result, bin, particles.states.byteOffset, particles.origin);
    if (history) {
      history.record(bin);
      const last = bin === bins - 1 ? bin : bin - lag;
      for (let then = Math.max(first, bin - lag); then <= last; then++) {
        const {states, origin} = history.trace(bin, then);
        report(result.smoothed!, then, states, origin);
      }
    }
    if (bin % 32 === 0) yield bin / bins;
  }
  return result;
}
