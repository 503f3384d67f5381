import type {Model} from '../filter/filter.ts';
import {type Component, componentsOf} from '../filter/noise.ts';
import {posteriorMode, type SmoothObservation} from '../filter/observation.ts';

export interface SmoothModel extends Model {
  observe(bin: number): SmoothObservation | null;
}

// Three-point Gauss–Hermite quadrature; the weights are divided by the Gaussian that they assume.
const NODES = [-Math.sqrt(3), 0, Math.sqrt(3)];
const WEIGHTS = [Math.exp(1.5) / 6, 2 / 3, Math.exp(1.5) / 6];

const STRETCHES = 10;
const STRETCH = 500;
const STILL: Component[] = [{variance: 0, share: 1}];

/**
 * The log-likelihood by a filter that keeps only a mean and a variance. Unlike the particles' estimate it is smooth
 * in the parameters, so it can be maximised. A long series is judged on evenly spaced stretches.
 */
export function approximateLogLikelihood(model: SmoothModel, observed: number[]): number {
  if (observed.length <= STRETCHES * STRETCH) return overStretch(model, observed, 0, observed.length);
  let total = 0;
  for (let k = 0; k < STRETCHES; k++) {
    const from = Math.floor((k * (observed.length - STRETCH)) / (STRETCHES - 1));
    total += overStretch(model, observed, from, from + STRETCH);
  }
  return total;
}

function overStretch(model: SmoothModel, observed: number[], from: number, to: number): number {
  const components = componentsOf(model.noise, 1, 1);
  const drift = model.noise.scale ** 2;
  let mean = model.prior.mean;
  let variance = model.prior.scale ** 2;
  let total = 0;
  for (let i = from; i < to; i++) {
    const observation = model.observe(observed[i])!;
    const expected = mean - observation.centre;
    if (i > from) variance += (observed[i] - observed[i - 1] - 1) * drift;
    // Sums over the components of the posterior's mass and moments, in units of exp(top).
    let top = -Infinity;
    let mass = 0;
    let first = 0;
    let second = 0;
    for (const component of i > from ? components : STILL) {
      const spread = variance + component.variance;
      const peak = posteriorMode(observation, expected, spread);
      const scale = Math.sqrt(peak.variance);
      const height = observation.logDensity(peak.mode) - (peak.mode - expected) ** 2 / (2 * spread);
      if (height > top) {
        const fade = mass && Math.exp(top - height);
        mass *= fade;
        first *= fade;
        second *= fade;
        top = height;
      }
      const share = component.share * Math.sqrt(peak.variance / spread);
      for (let node = 0; node < NODES.length; node++) {
        const u = peak.mode + scale * NODES[node];
        const log = node === 1 ? height : observation.logDensity(u) - (u - expected) ** 2 / (2 * spread);
        const weight = share * WEIGHTS[node] * Math.exp(log - top);
        mass += weight;
        first += weight * u;
        second += weight * u * u;
      }
    }
    if (i > from) total += observation.logPeak + top + Math.log(mass);
    mean = observation.centre + first / mass;
    variance = Math.max(second / mass - (first / mass) ** 2, 1e-14);
  }
  return total;
}
