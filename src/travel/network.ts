import type {Kernel} from '../kernel/kernel.ts';
import {type Candidate, likeliestFrom} from '../kernel/likeliest.ts';
import {addScaled, logs, midRange, over, times} from '../stats/vectors.ts';
import type {Terrain} from './terrain.ts';

/** log w(s) = θ2 log f(s) + …, for θ = (θ1, θ2, …) and each factor's value at each POI. */
export function logWeightsFor(theta: number[], factors: Float64Array[]): Float64Array {
  return factors.reduce((sum, factor, j) => addScaled(sum, theta[j + 1], factor), new Float64Array(factors[0].length));
}

/** The links p(s | r) = d(r,s)^-θ1 w(s) / Z(r) among all POIs (eq. 1), never written out. */
export class Network {
  /** w and Z in the kernel's units, which keep within float32. */
  readonly weights: Float64Array;
  readonly totals: Float64Array;
  /** log Z, with d in km. */
  readonly logTotals: Float64Array;
  private search?: ReturnType<typeof likeliestFrom>;

  constructor(
    readonly terrain: Terrain,
    readonly theta1: number,
    readonly logWeights: Float64Array,
  ) {
    const {weights, middle} = weightsFrom(logWeights);
    this.weights = weights;
    this.totals = this.kernel.apply(theta1, this.weights);
    this.logTotals = logs(this.totals, middle - theta1 * this.kernel.centre);
  }

  get kernel(): Kernel {
    return this.terrain.kernel(this.theta1);
  }

  /** Where those who leave each POI are expected to arrive: Pᵀ departures. */
  arrivals(departures: Float64Array, result: Float64Array = new Float64Array(departures.length)): Float64Array {
    return times(this.weights, this.kernel.apply(this.theta1, over(departures, this.totals, result), result), result);
  }

  probability(from: number, to: number, logKm: number): number {
    return from === to ? 0 : Math.exp(this.logWeights[to] - this.theta1 * logKm - this.logTotals[from]);
  }

  /** The `count` likeliest next stops that are likelier than `least`, with their probabilities as scores. */
  likeliest(from: number, count: number, least = 0): Candidate[] {
    this.search ??= likeliestFrom(this.kernel.tree, this.terrain.ruler, this.theta1, this.logWeights);
    const logTotal = this.logTotals[from];
    const found = this.search(from, count, Math.log(least) + logTotal);
    return found.map(({poi, score}) => ({poi, score: Math.exp(score - logTotal)}));
  }
}

/** w in units of e^middle. */
export function weightsFrom(logWeights: Float64Array) {
  const {middle} = midRange(logWeights);
  const weights = new Float64Array(logWeights.length);
  for (let i = 0; i < weights.length; i++) weights[i] = Math.exp(logWeights[i] - middle);
  return {weights, middle};
}
