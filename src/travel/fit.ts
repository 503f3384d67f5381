import {multiply} from '../stats/symmetric.ts';
import {logs} from '../stats/vectors.ts';
import {explainFlat, explainUnbounded} from './degenerate.ts';
import {gradientOf, Likelihood, logLikelihoodOf, type Observed, type RowSlope} from './likelihood.ts';
import type {Travel} from './moves.ts';
import type {Network} from './network.ts';
import {type Maximum, maximize} from './newton.ts';
import {frequentUsers, type Sample, type Tally, tally} from './sample.ts';
import {Terrain} from './terrain.ts';

/** A further entry of x(r,s): a value for each destination. */
export interface Column {
  name: string;
  values: Float64Array;
}

/** What to fit, as plain data that another worker can be sent. */
export interface Problem {
  travel: Travel;
  columns: Column[];
}

/** Null where the moves do not determine it. */
export interface Coefficient {
  name: string;
  value: number | null;
  se: number | null;
}

export interface Fit {
  /** θ1, θ2, then one for each column. */
  coefficients: Coefficient[];
  logLikelihood: number | null;
  moves: number;
  warnings: string[];
}

/** Without a finite maximum there is no network. */
export type Fitted = {fit: Fit; tally: Tally} & (
  | {maximum: Maximum<RowSlope>; network: Network}
  | {maximum: null; network: null}
);

/** Fits θ to samples of the same moves, among the same POIs. */
export class Fitter {
  readonly likelihood: Likelihood;
  readonly names: string[];
  private everyone?: Fitted;

  constructor(
    readonly problem: Problem,
    readonly terrain = new Terrain(problem.travel),
    /** log km of each move. */
    readonly logKm = terrain.ruler.logDistances(problem.travel.origin, problem.travel.destination),
  ) {
    const {travel, columns} = problem;
    this.likelihood = new Likelihood(terrain, [logs(travel.popularity), ...columns.map(({values}) => values)]);
    this.names = ['distance', 'popularity', ...columns.map(({name}) => name)];
  }

  /** The fit to the users with at least τ places. It starts from τ = 1, so no result depends on what came before. */
  atTau(tau: number): Fitted {
    const {travel} = this.problem;
    this.everyone ??= this.fit(travel.size);
    const sample = frequentUsers(travel, tau);
    return sample === travel.size ? this.everyone : this.fit(sample, this.everyone, tau);
  }

  /** `near` is a fit to similar moves, to start from. */
  fit(sample: Sample, near?: Fitted, tau = 1): Fitted {
    const counted = tally(this.problem.travel, this.logKm, sample);
    const {moves} = counted;
    const failed = (warning: string): Fitted => {
      const coefficients = this.names.map(name => ({name, value: null, se: null}));
      const fit = {coefficients, logLikelihood: null, moves, warnings: [warning]};
      return {fit, tally: counted, maximum: null, network: null};
    };
    if (moves === 0) return failed(noMoves(this.problem.travel, tau));

    const observed = this.likelihood.observe(counted);
    const surface = this.likelihood.surface(observed);
    const start = near?.maximum ? this.startFrom(near, observed) : this.names.map((_, j) => (j < 2 ? 1 : 0));
    const warnings: string[] = [];
    let free = start.map((_, j) => j);
    let found = maximize(surface, start, free);
    while (found.kind === 'unbounded') {
      const {entry, warning} = explainUnbounded(found.direction, this.names);
      if (entry < 2) return failed(warning);
      warnings.push(warning);
      free = free.filter(j => j !== entry);
      start[entry] = 0;
      found = maximize(surface, start, free);
    }

    const {theta, covariance, flat} = found;
    const network = this.likelihood.network(theta);
    const coefficients = this.names.map((name, j) =>
      covariance[j][j] > 0 ? {name, value: theta[j], se: Math.sqrt(covariance[j][j])} : {name, value: null, se: null},
    );
    warnings.push(...explainFlat(flat, this.names, this.likelihood.factors));
    const fit = {coefficients, logLikelihood: logLikelihoodOf(theta, network, observed), moves, warnings};
    return {fit, tally: counted, maximum: found, network};
  }

  /**
   * Newton steps with the curvature of a fit nearby, scaled by the moves. The first costs no product, as each
   * origin's expected x is known there; after a long one, a second saves a full step.
   */
  private startFrom({maximum, tally: {moves}}: Fitted & {maximum: Maximum<RowSlope>}, observed: Observed): number[] {
    function stepFrom(theta: number[], means: Float64Array[]) {
      const step = multiply(maximum.covariance, gradientOf(means, observed));
      return theta.map((value, j) => value + (step[j] * moves) / observed.moves);
    }
    const first = stepFrom(maximum.slope.theta, maximum.slope.means);
    const length = Math.max(...first.map((value, j) => Math.abs(value - maximum.theta[j])));
    const again = length > 0.04 && length < 0.3 && this.likelihood.surface(observed).allows(first);
    return again ? stepFrom(first, this.likelihood.meansAt(first)) : first;
  }
}

function noMoves({lat, origin}: Travel, tau: number): string {
  if (lat.length < 2) return 'There is only one POI after merging, so there are no moves to fit.';
  if (origin.length > 0 && tau > 1)
    return `No visitor has ${tau} or more places, so there are no moves to fit. Lower τ.`;
  return 'There are no moves to fit: nobody went from one POI to another.';
}
