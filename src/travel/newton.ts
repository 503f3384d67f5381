import {invertSymmetric, multiply} from '../stats/symmetric.ts';
import type {Slope, Surface} from './likelihood.ts';

export interface Maximum<S extends Slope = Slope> {
  kind: 'maximum';
  theta: number[];
  covariance: number[][];
  /** Entries of θ that the moves cannot tell apart from the earlier ones. They are held at 0. */
  flat: number[];
  /** The last slope taken, a negligible step away. */
  slope: S;
}

/** L rises for ever, or beyond what can be computed, in this direction; entries are on the scale of x. */
export interface Unbounded {
  kind: 'unbounded';
  direction: number[];
}

/** Convergence is quadratic, so after a step this short θ is as exact as the kernel. */
const LAST_STEP = 3e-4;
/** No step may change the odds of two destinations by more than e to twice this. */
const LONGEST_STEP = 10;
const SHORT_STEP = 0.02;
/** Per move, and on the scale of x: a variance, a gradient and a change of L that float32 cannot tell from 0. */
const NOISE = {variance: 4e-6, gradient: 3e-7, logLikelihood: 2e-5};
const MOST_STEPS = 60;

/** Newton's method (eq. 8) with a trust radius and backtracking, over the `free` entries of θ. */
export function maximize<S extends Slope>(
  surface: Surface<S>,
  start: number[],
  free = start.map((_, j) => j),
): Maximum<S> | Unbounded {
  const {moves, scales} = surface;
  const floors = scales.map(scale => moves * (NOISE.variance * scale ** 2 + 1e-10));
  const isNoise = (gradient: number, j: number) => Math.abs(gradient) < moves * NOISE.gradient * (scales[j] + 1);

  // Only at θ = 0, where every destination is as likely, does a flat direction mean that x does not vary.
  let slope = surface.allows(start) ? surface.slopeAt(start) : null;
  if (!slope || invertSymmetric(slope.information, free, floors).flat.length > 0) {
    slope = surface.slopeAt(start.map((value, j) => (free.includes(j) ? 0 : value)));
  }
  const {flat} = invertSymmetric(slope.information, free, floors);
  const fitted = free.filter(j => !flat.includes(j));

  let step = start;
  for (let taken = 0; taken < MOST_STEPS; taken++) {
    const {theta, gradient, information}: S = slope;
    const {inverse} = invertSymmetric(information, fitted, floors);
    step = multiply(inverse, gradient);
    const along = (share: number) => theta.map((value, j) => value + share * step[j]);
    const length = step.reduce((sum, value, j) => sum + Math.abs(value) * scales[j], 0);
    // Where L only levels off the gradient vanishes too, but the steps stay long.
    const level = length < SHORT_STEP && fitted.every(j => isNoise(gradient[j], j));
    if (level || fitted.every(j => Math.abs(step[j]) < LAST_STEP)) {
      return {kind: 'maximum', theta: along(1), covariance: inverse, flat, slope};
    }

    let next: S | null = null;
    for (
      let share = Math.min(1, LONGEST_STEP / length);
      !next && share * length > Math.min(length / 9, 0.2);
      share /= 2
    ) {
      if (!surface.allows(along(share))) continue;
      const trial = surface.slopeAt(along(share));
      if (!(trial.logLikelihood > slope.logLikelihood - moves * NOISE.logLikelihood)) continue;
      if (invertSymmetric(trial.information, fitted, floors).flat.length === 0) next = trial;
    }
    if (!next) break;
    slope = next;
  }
  return {kind: 'unbounded', direction: step.map((value, j) => value * scales[j])};
}
