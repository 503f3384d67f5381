import {addScaled} from '../../stats/vectors.ts';
import type {Fitted, Fitter} from '../fit.ts';
import {frequentUsers, type Sample} from '../sample.ts';
import {clusteredInterval, holdsZero, type Interval} from './clustered.ts';

/** For each entry of θ, its sandwich interval, clustered by user. Null where the moves do not determine one. */
export function thetaIntervals(fitter: Fitter, {fit, maximum}: Fitted, sample: Sample): (Interval | null)[] {
  const {logKm, likelihood, problem} = fitter;
  const {origin, destination, lat} = problem.travel;
  return fit.coefficients.map(({value}, j) => {
    if (value === null || !maximum) return null;
    // A move's influence is this row of the covariance times its observed less its expected x.
    const row = maximum.covariance[j];
    const along = (vectors: Float64Array[], skipped: number) =>
      vectors.reduce((sum, vector, i) => addScaled(sum, row[i + skipped], vector), new Float64Array(lat.length));
    const [observed, expected] = [along(likelihood.factors, 1), along(maximum.slope.means, 0)];
    const influence = (move: number) => observed[destination[move]] - row[0] * logKm[move] - expected[origin[move]];
    return clusteredInterval(value, problem.travel, sample, influence);
  });
}

/** Beyond this many plain errors an effect is taken as clear, which spares a slider the pass over every move. */
const BEYOND_DOUBT = 100;

/** For θ1 and θ2, whether its interval holds 0. With too few users for one, the plain error decides. */
export function unclearThetas(fitter: Fitter, fitted: Fitted, tau: number): boolean[] {
  const errors = fitted.fit.coefficients.slice(0, 2).map(({value, se}) => (value === null ? 0 : Math.abs(value) / se!));
  if (errors.every(count => count > BEYOND_DOUBT)) return [false, false];
  const intervals = thetaIntervals(fitter, fitted, frequentUsers(fitter.problem.travel, tau));
  return errors.map((count, j) => (intervals[j] ? holdsZero(intervals[j]) : count < 1.96));
}
