import {type Component, componentsOf, type Noise} from './noise.ts';
import {type Observation, posteriorMode, type SmoothObservation, type WindowObservation} from './observation.ts';
import type {Particles} from './particles.ts';

/** Where the ancestors lie, as distances from the observation's centre. */
interface Cloud {
  /** Added to a state, gives its distance. */
  shift: number;
  mean: number;
  variance: number;
  /** The point of the 90% band that is nearest to the observation. */
  nearest: number;
}

/**
 * A step of the same model that looks at the observation first, for bins that few predicted particles would survive:
 * weigh each ancestor by its probability of reaching the observation, resample, then draw given the observation.
 * Every noise is a mixture of Gaussians, so each particle first picks one. Returns the bin's log-likelihood.
 */
export function adaptedStep(particles: Particles, noise: Noise, observation: Observation): number {
  const shift = particles.origin - observation.centre;
  const [mean, lower, upper] = particles.summarize(particles.states.byteOffset, 'mean').map(state => state + shift);
  const cloud = {shift, mean, variance: ((upper - lower) / 3.29) ** 2, nearest: Math.min(Math.max(0, lower), upper)};
  const components = componentsOf(noise, Math.abs(mean) + upper - lower + 1);
  particles.origin = observation.centre;
  return observation.kind === 'window'
    ? stepIntoWindow(particles, components, observation, cloud)
    : stepToDensity(particles, components, observation, cloud);
}

function stepIntoWindow(particles: Particles, components: Component[], {half}: WindowObservation, cloud: Cloud) {
  const {loops, count, states, drawn, scales, logs, ancestors, spare: chosen} = particles;
  const widths = components.map(({variance}) => Math.sqrt(variance));
  const reaches = widths.map(scale => loops.logNormalMass(cloud.nearest / scale, half / scale));
  const favours = chooseComponents(particles, components, reaches);
  scales.fill(widths[0]);
  if (components.length > 1) for (let j = 0; j < count; j++) scales[j] = widths[chosen[j]];
  loops.reachWindow(logs.byteOffset, states.byteOffset, scales.byteOffset, cloud.shift, half);
  const logReach = chooseByReach(particles, favours);
  loops.drawInWindow(drawn.byteOffset, states.byteOffset, scales.byteOffset, ancestors.byteOffset, cloud.shift, half);
  states.set(drawn.fill(NaN, count));
  return logReach - Math.log(2 * half);
}

/** A parabola that stands in for the log density, touching it where the new states will fall. */
function parabolaFor(observation: SmoothObservation, variance: number, cloud: Cloud) {
  const {mode} = posteriorMode(observation, cloud.mean, cloud.variance + variance);
  const {slope, curvature} = observation.derivatives(mode);
  const height = observation.logDensity(mode);
  const shrink = 1 / (1 + variance * curvature);
  const constant = height + Math.log(shrink) / 2 + (slope * slope * variance * shrink) / 2;
  return {
    mode,
    slope,
    curvature,
    height,
    shrink,
    constant,
    drift: variance * slope,
    scale: Math.sqrt(variance * shrink),
  };
}

type Parabola = ReturnType<typeof parabolaFor>;

const rise = ({mode, slope, curvature}: Parabola, u: number) => (u - mode) * (slope - (curvature * (u - mode)) / 2);
const logReachOf = (parabola: Parabola, from: number) => parabola.constant + parabola.shrink * rise(parabola, from);

function stepToDensity(particles: Particles, components: Component[], observation: SmoothObservation, cloud: Cloud) {
  const {loops, count, states, drawn, weights, logs, ancestors, spare: chosen} = particles;
  const parabolas = components.map(({variance}) => parabolaFor(observation, variance, cloud));
  const reaches = parabolas.map(parabola => logReachOf(parabola, cloud.nearest));
  const favours = chooseComponents(particles, components, reaches);
  for (let j = 0; j < count; j++) logs[j] = logReachOf(parabolas[chosen[j]], states[j] + cloud.shift);
  const logReach = chooseByReach(particles, favours);

  loops.normals(drawn.byteOffset);
  for (let i = 0; i < count; i++) {
    const {mode, shrink, drift, scale} = parabolas[chosen[ancestors[i]]];
    drawn[i] = mode + shrink * (states[ancestors[i]] + cloud.shift - mode + drift) + scale * drawn[i];
  }
  drawn.fill(NaN, count);

  // A second weighing makes up for the parabola.
  observation.weigh(particles);
  for (let i = 0; i < count; i++) {
    const parabola = parabolas[chosen[ancestors[i]]];
    weights[i] -= parabola.height + rise(parabola, drawn[i]);
  }
  const correction = particles.normalize();
  particles.resample(correction, chosen);
  loops.gather(chosen.byteOffset, ancestors.byteOffset, chosen.byteOffset);
  ancestors.set(chosen);
  return observation.logPeak + logReach + correction.logMean;
}

/** Picks components into `spare`, favouring those that can explain the step. Returns the log weights that undo the favour. */
function chooseComponents({loops, count, weights, spare}: Particles, components: Component[], logReaches: number[]) {
  spare.fill(0);
  if (components.length === 1) return [0];
  const top = Math.max(...logReaches);
  const likely = components.map(({share}, k) => share * Math.exp(logReaches[k] - top));
  const total = likely.reduce((a, b) => a + b);
  const chances = likely.map(value => (0.8 * value) / total + 0.2 / components.length);
  loops.uniforms(weights.byteOffset);
  for (let j = 0; j < count; j++) {
    let k = 0;
    for (let left = weights[j] - chances[0]; left > 0 && k < chances.length - 1; left -= chances[k]) k++;
    spare[j] = k;
  }
  return components.map(({share}, k) => Math.log(share / chances[k]));
}

/** Far from the observation the logs are too large for float32 until their maximum is taken off. */
function chooseByReach(particles: Particles, favours: number[]): number {
  const {count, logs, weights, spare} = particles;
  let top = -Infinity;
  for (let j = 0; j < count; j++) top = Math.max(top, logs[j]);
  for (let j = 0; j < count; j++) weights[j] = logs[j] - top + favours[spare[j]];
  const weighing = particles.normalize();
  particles.chooseAncestors(weighing);
  return top + weighing.logMean;
}
