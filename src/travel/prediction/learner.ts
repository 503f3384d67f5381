import {logs} from '../../stats/vectors.ts';
import {type Column, type Fitted, Fitter} from '../fit.ts';
import {Likelihood} from '../likelihood.ts';
import type {Travel} from '../moves.ts';
import {frequentUsers, type Sample} from '../sample.ts';
import {smoothedPopularity} from './folds.ts';

/** Learns from some of the parties alone. As ever, τ chooses the moves and leaves popularity be. */
export class Learner {
  readonly travel: Travel;
  readonly popularity: Float64Array;
  /** The parties whose moves count. */
  readonly movers: Sample;

  /** `whole` lends its distances, and nothing that it has learned. */
  constructor(
    readonly whole: Fitter,
    readonly parties: Sample,
    readonly tau: number,
  ) {
    this.travel = whole.problem.travel;
    this.popularity = smoothedPopularity(this.travel, parties);
    this.movers = frequentUsers(this.travel, tau, parties);
  }

  fit(columns: Column[], popularity = this.popularity): Fitted {
    const {terrain, logKm} = this.whole;
    return new Fitter({travel: {...this.travel, popularity}, columns}, terrain, logKm).fit(
      this.movers,
      undefined,
      this.tau,
    );
  }

  likelihood(columns: Column[]): Likelihood {
    return new Likelihood(this.whole.terrain, [logs(this.popularity), ...columns.map(({values}) => values)]);
  }
}
