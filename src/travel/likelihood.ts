import type {Kernel, Term} from '../kernel/kernel.ts';
import {affine, dot, midRange, over, scale, times} from '../stats/vectors.ts';
import {logWeightsFor, Network, weightsFrom} from './network.ts';
import type {Tally} from './sample.ts';
import type {Terrain} from './terrain.ts';

/** Some moves, as far as L depends on them: where they began, and the sum of their x(r,s). */
export interface Observed {
  moves: number;
  departures: Float64Array;
  sums: number[];
}

/** L and its derivatives at one θ. */
export interface Slope {
  theta: number[];
  logLikelihood: number;
  gradient: number[];
  /** Minus the Hessian. */
  information: number[][];
}

/** What a fit needs of L. The kernel gives one, and so does a table of it. */
export interface Surface<S extends Slope = Slope> {
  moves: number;
  /** Half the width of each entry of x's range: the scale on which its θ acts. */
  scales: number[];
  allows: (theta: number[]) => boolean;
  slopeAt(theta: number[]): S;
}

export interface RowSlope extends Slope {
  /** For each entry of x, its expected value from each origin. */
  means: Float64Array[];
}

/** e^65 leaves float32 room for a sum over all POIs. */
const MOST_EXPONENT = 65;

/** The model's likelihood (eq. 2–8), with x(r,s) = (−log d(r,s), each factor's value at s). */
export class Likelihood {
  private readonly ranges: {middle: number; half: number}[];
  /** Centring keeps the variances from cancelling in float32. */
  private readonly centred: Float64Array[];

  constructor(
    readonly terrain: Terrain,
    readonly factors: Float64Array[],
  ) {
    this.ranges = factors.map(midRange);
    this.centred = factors.map((factor, j) => affine(factor, 1, -this.ranges[j].middle));
  }

  observe({moves, departures, arrivals, logDistance}: Tally): Observed {
    return {moves, departures, sums: [-logDistance, ...this.factors.map(factor => dot(arrivals, factor))]};
  }

  network(theta: number[]): Network {
    return new Network(this.terrain, theta[0], logWeightsFor(theta, this.factors));
  }

  surface(observed: Observed): Surface<RowSlope> {
    const scales = [this.terrain.spread, ...this.ranges.map(({half}) => half)];
    return {
      moves: observed.moves,
      scales,
      allows: theta =>
        Math.abs(theta[0]) * scales[0] + midRange(logWeightsFor(theta, this.factors)).half <= MOST_EXPONENT,
      slopeAt: theta => this.slopeAt(theta, observed),
    };
  }

  /** The cheaper half of a slope, which is enough for the gradient. */
  meansAt(theta: number[]): Float64Array[] {
    const kernel = this.terrain.kernel(theta[0]);
    const {weights} = weightsFrom(logWeightsFor(theta, this.factors));
    const [totals, ...sums] = kernel.applyAll(theta[0], [{x: weights, logPower: 0}, ...this.meanTerms(weights)]);
    return this.uncentre(kernel, meansOf(sums, totals));
  }

  /** The products that sum each centred entry of x over the destinations. */
  private meanTerms(weights: Float64Array): Term[] {
    return [{x: weights, logPower: 1}, ...this.centred.map(factor => ({x: times(weights, factor), logPower: 0}))];
  }

  /** In place. */
  private uncentre({centre}: Kernel, means: Float64Array[]): Float64Array[] {
    return means.map((mean, j) => affine(mean, 1, j ? this.ranges[j - 1].middle : -centre, mean));
  }

  private slopeAt(theta: number[], observed: Observed): RowSlope {
    const {departures} = observed;
    const {centred} = this;
    const network = this.network(theta);
    const {kernel, weights, totals} = network;

    // K is symmetric, so second moments summed over origins come from where the moves arrive.
    const leaving = over(departures, totals);
    const [reached, reachedFar, squares, ...sums] = kernel.applyAll(theta[0], [
      {x: leaving, logPower: 0},
      {x: leaving, logPower: 1},
      {x: weights, logPower: 2},
      ...this.meanTerms(weights),
    ]);
    const centredMeans = meansOf(sums, totals);
    const arriving = times(weights, reached, reached);
    const arrivingNearness = scale(times(weights, reachedFar, reachedFar), -1);
    const distanceMoment = dot(leaving, squares);

    const information = centredMeans.map(() => centredMeans.map(() => 0));
    centredMeans.forEach((mean, i) => {
      // Both overwrite a vector that has served.
      const weighted = times(departures, mean, leaving);
      const arrivingWith = i ? times(arriving, centred[i - 1], squares) : arrivingNearness;
      for (let j = i; j < centredMeans.length; j++) {
        const moment = j ? dot(arrivingWith, centred[j - 1]) : distanceMoment;
        information[i][j] = information[j][i] = moment - dot(weighted, centredMeans[j]);
      }
    });
    const means = this.uncentre(kernel, centredMeans);
    const logLikelihood = logLikelihoodOf(theta, network, observed);
    return {theta, logLikelihood, gradient: gradientOf(means, observed), information, means};
  }
}

/** In place. The first entry of x is −log d. */
function meansOf(sums: Float64Array[], totals: Float64Array): Float64Array[] {
  scale(sums[0], -1);
  return sums.map(sum => over(sum, totals, sum));
}

export const logLikelihoodOf = (theta: number[], network: Network, {departures, sums}: Observed) =>
  theta.reduce((sum, value, j) => sum + value * sums[j], 0) - dot(departures, network.logTotals);

export const gradientOf = (means: Float64Array[], {departures, sums}: Observed) =>
  means.map((mean, j) => sums[j] - dot(departures, mean));
