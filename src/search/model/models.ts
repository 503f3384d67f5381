import {max, mean} from 'd3-array';
import type {Model} from '../filter/filter.ts';
import type {Noise} from '../filter/noise.ts';
import {CountObservation, GaussianObservation} from '../filter/observation.ts';
import type {ModelSettings} from '../settings.ts';
import type {Counts} from '../time/bins.ts';
import type {Cycle} from './cycle.ts';
import type {SmoothModel} from './likelihood.ts';

/** Eq. 1 and 2 of the paper, with each part open to change. */
export function paperModel({values, exposure}: Counts, settings: ModelSettings): Model {
  const {noise, observation, halfWidth, observationVariance, jumpShare} = settings;
  const scale = Math.sqrt(settings.variance);
  const levels = exposure ? values.map((value, bin) => value / exposure[bin]) : values;
  return {
    noise:
      noise === 'mixture'
        ? {kind: noise, scale, jumpShare, jumpScale: Math.sqrt(settings.jumpVariance)}
        : {kind: noise === 'auto' ? 'gaussian' : noise, scale},
    // So wide that the particles start as the observation noise around the first count.
    prior: {
      mean: levels.find(level => level >= 0) ?? 0,
      scale: 1000 * (observation === 'uniform' ? halfWidth : Math.sqrt(observationVariance)),
    },
    observe(bin) {
      if (!(levels[bin] >= 0)) return null;
      return observation === 'uniform'
        ? {kind: 'window', centre: levels[bin], half: halfWidth}
        : new GaussianObservation(levels[bin], observationVariance);
    },
  };
}

/** Models that differ only in their noise. `scatter` is how far a value strays from the level, relative to it. */
export type Family = (noise: Noise, scatter: number) => SmoothModel;

const PRIOR_SCALE = 2;

/** A random walk in the log rate, plus a cycle, seen through negative binomial counts. */
export function countFamily({values, exposure}: Counts, cycle: Cycle | null): Family {
  const shifts = values.map((_, bin) => (cycle?.offsets[bin] ?? 0) + Math.log(exposure?.[bin] ?? 1));
  const prior = {mean: Math.log(mean(values) || 0.5 / values.length), scale: PRIOR_SCALE};
  const log = {
    floor: -25,
    // Without a ceiling, one Cauchy step in a million would decide the mean rate.
    ceiling: Math.log(4 * (1 + (max(values, (value, bin) => value / Math.exp(shifts[bin])) ?? 0))),
    doubts: cycle?.variances,
    level: (state: number, bin: number) => Math.exp(state + (cycle?.offsets[bin] ?? 0)),
  };
  return (noise, scatter) => ({
    noise,
    prior,
    log,
    observe: bin => (values[bin] >= 0 ? new CountObservation(values[bin], shifts[bin], scatter ** -2) : null),
  });
}

/**
 * An index has no counting noise, only relative error and rounding, so it is Gaussian on a log scale. A hundredth
 * of its peak is added first, to give 0 a logarithm.
 */
export function indexFamily({values}: Counts, cycle: Cycle | null): Family {
  const peak = max(values) || 1;
  const pad = peak / 100;
  const unit = values.every(value => !(value % 0.5)) ? 1 : 0;
  const logs = values.map((value, bin) => Math.log(value + pad) - (cycle?.offsets[bin] ?? 0));
  const log = {
    floor: Math.log(pad) - 10,
    ceiling: (max(logs) ?? 0) + Math.log(4),
    doubts: cycle?.variances,
    level: (state: number, bin: number) => Math.max(0, Math.exp(state + (cycle?.offsets[bin] ?? 0)) - pad),
  };
  const prior = {mean: mean(logs) ?? 0, scale: PRIOR_SCALE};
  return (noise, scatter) => ({
    noise,
    prior,
    log,
    observe(bin) {
      if (!(values[bin] >= 0)) return null;
      const rounding = Math.min(1, unit / (values[bin] + pad)) ** 2 / 12;
      return new GaussianObservation(logs[bin], scatter ** 2 + rounding);
    },
  });
}
