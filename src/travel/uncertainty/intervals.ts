import {addScaled} from '../../stats/vectors.ts';
import type {Fitted, Fitter} from '../fit.ts';
import type {Sample} from '../sample.ts';
import {clusteredInterval, type Interval} from './clustered.ts';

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
