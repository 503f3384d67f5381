import type {Chebyshev} from '../stats/chebyshev.ts';
import {dot} from '../stats/vectors.ts';
import type {Likelihood, Observed, Surface} from './likelihood.ts';

/** A rectangle of (θ1, θ2), with Chebyshev nodes along each side. */
export type Region = {middle: number; half: number; nodes: Chebyshev}[];

/** For each POI in turn, log Z at every node, with θ2 varying fastest. */
export function tabulate(likelihood: Likelihood, region: Region): Float64Array {
  const [first, second] = region.map(({middle, half, nodes}) => Array.from(nodes.nodes, node => middle + half * node));
  const thetas = first.flatMap(theta1 => second.map(theta2 => [theta1, theta2]));
  const size = likelihood.factors[0].length;
  const table = new Float64Array(size * thetas.length);
  thetas.forEach((theta, node) => {
    const {logTotals} = likelihood.network(theta);
    for (let poi = 0; poi < size; poi++) table[poi * thetas.length + node] = logTotals[poi];
  });
  return table;
}

/** Small beside the region, and large beside float64's rounding. */
const STEP = 1e-3;

/** The weight of each node in the interpolant at θ, and in its first and second derivatives. */
function weightsAt({middle, half, nodes}: Region[number], theta: number): Float64Array[] {
  const [below, at, above] = [-STEP, 0, STEP].map(shift => {
    const weights = new Float64Array(nodes.nodes.length);
    nodes.weigh((theta + shift - middle) / half, weights);
    return weights;
  });
  return [
    at,
    at.map((_, i) => (above[i] - below[i]) / (2 * STEP)),
    at.map((_, i) => (above[i] - 2 * at[i] + below[i]) / STEP ** 2),
  ];
}

/** L within the region, from the sum over the moves of log Z at each node. */
export function tabledSurface(
  region: Region,
  logTotals: Float64Array,
  {moves, sums}: Omit<Observed, 'departures'>,
  scales: number[],
): Surface {
  return {
    moves,
    scales,
    allows: theta => region.every(({middle, half}, j) => Math.abs(theta[j] - middle) <= half),
    slopeAt(theta) {
      const [first, second] = region.map((side, j) => weightsAt(side, theta[j]));
      const count = second[0].length;
      const derivative = (i: number, j: number) =>
        first[i].reduce((sum, weight, row) => sum + weight * dot(second[j], logTotals.subarray(row * count)), 0);
      const mixed = derivative(1, 1);
      return {
        theta,
        logLikelihood: theta[0] * sums[0] + theta[1] * sums[1] - derivative(0, 0),
        gradient: [sums[0] - derivative(1, 0), sums[1] - derivative(0, 1)],
        information: [
          [derivative(2, 0), mixed],
          [mixed, derivative(0, 2)],
        ],
      };
    },
  };
}
