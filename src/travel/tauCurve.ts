import {chebyshev} from '../stats/chebyshev.ts';
import {groupRows} from '../stats/groups.ts';
import {multiply} from '../stats/symmetric.ts';
import type {Coefficient, Fitted, Fitter} from './fit.ts';
import type {Travel} from './moves.ts';
import {maximize} from './newton.ts';
import {placesOf} from './sample.ts';
import {type Region, tabledSurface, tabulate} from './table.ts';

export interface TauPoint {
  tau: number;
  moves: number;
  coefficients: Coefficient[];
}

const MOST_TAU = 100;
/** Beyond this half-width θ is mostly noise, and a table would need more nodes than the fits it saves. */
const WIDEST = 0.6;

/** The largest τ on the slider: no user with moves lies beyond it. */
export function mostTau({visited, size}: Travel): number {
  let most = 1;
  for (let user = 0; visited && user < size.length; user++) most = Math.max(most, placesOf(visited, user));
  return Math.min(MOST_TAU, most);
}

/** θ at every τ (figure 6). `tabled` counts the points that needed no fit of their own. */
export function tauCurve(fitter: Fitter): {points: TauPoint[]; tabled: number} {
  const {travel} = fitter.problem;
  const most = mostTau(travel);
  const everyone = fitter.atTau(1);
  const tabled = everyone.maximum && travel.visited ? fromTable(fitter, everyone, most) : [];
  const occurring = new Set(travel.visited && travel.size.map((_, user) => placesOf(travel.visited!, user)));
  const points: TauPoint[] = [];
  for (let tau = 1; tau <= most; tau++) {
    const same = tau > 1 && !occurring.has(tau - 1) ? points.at(-1) : undefined;
    const {moves, coefficients} = tabled[tau] ?? same ?? fitter.atTau(tau).fit;
    points.push({tau, moves, coefficients: coefficients.slice(0, 2)});
  }
  return {points, tabled: tabled.filter(Boolean).length};
}

/** For each τ, the sum over its moves of `width` numbers: `add` adds those of one move. */
function sumsByTau(
  {visited, size, first}: Travel,
  most: number,
  width: number,
  add: (move: number, sums: Float64Array) => void,
) {
  const levels = Int32Array.from(size, (_, user) => Math.min(most, placesOf(visited!, user)));
  const users = groupRows(levels, most + 1);
  const running = new Float64Array(width);
  const sums: Float64Array[] = [];
  for (let tau = most; tau >= 1; tau--) {
    for (const user of users.rows.subarray(users.first[tau], users.first[tau + 1])) {
      for (let move = first[user]; move < first[user + 1]; move++) add(move, running);
    }
    sums[tau] = running.slice();
  }
  return sums;
}

/** With popularity fixed, τ only reweights log Z(r), which is smooth in θ: one table of it serves every τ. */
function fromTable(fitter: Fitter, {maximum, tally}: Fitted, most: number): Omit<TauPoint, 'tau'>[] {
  const {logKm, likelihood, names} = fitter;
  const {travel} = fitter.problem;
  if (names.length > 2 || maximum!.flat.length > 0) return [];
  const {origin, destination} = travel;
  const [logPopularity] = likelihood.factors;
  const [nearness, fame] = maximum!.slope.means;
  const observed = sumsByTau(travel, most, 5, (move, sums) => {
    sums[0]++;
    sums[1] -= logKm[move];
    sums[2] += logPopularity[destination[move]];
    sums[3] += nearness[origin[move]];
    sums[4] += fame[origin[move]];
  });

  // One Newton step from τ = 1 tells how far the curve strays.
  const guesses = observed.map(([moves, x1, x2, mean1, mean2]) =>
    multiply(maximum!.covariance, [x1 - mean1, x2 - mean2]).map(
      (step, j) => maximum!.theta[j] + (step * tally.moves) / moves,
    ),
  );
  const near = guesses.filter(guess => guess.every((value, j) => Math.abs(value - maximum!.theta[j]) < WIDEST));
  const region: Region = [0, 1].map(j => {
    const [least, greatest] = [Math.min, Math.max].map(pick => pick(...near.map(guess => guess[j])));
    const half = 0.65 * (greatest - least) + 0.06;
    return {middle: (least + greatest) / 2, half, nodes: chebyshev(Math.ceil(4.5 + 10 * half))};
  });
  const {scales, allows} = likelihood.surface(likelihood.observe(tally));
  if (!allows(region.map(({middle, half}) => Math.abs(middle) + half))) return [];

  const table = tabulate(likelihood, region);
  const width = table.length / logPopularity.length;
  const logTotals = sumsByTau(travel, most, width, (move, sums) => {
    for (let node = 0, at = origin[move] * width; node < width; node++) sums[node] += table[at + node];
  });
  const points: Omit<TauPoint, 'tau'>[] = [];
  observed.forEach(([moves, x1, x2], tau) => {
    const surface = tabledSurface(region, logTotals[tau], {moves, sums: [x1, x2]}, scales);
    if (!surface.allows(guesses[tau])) return;
    const found = maximize(surface, guesses[tau]);
    if (found.kind !== 'maximum' || found.flat.length > 0 || !surface.allows(found.theta)) return;
    const coefficients = names.map((name, j) => ({name, value: found.theta[j], se: Math.sqrt(found.covariance[j][j])}));
    points[tau] = {moves, coefficients};
  });
  return points;
}
