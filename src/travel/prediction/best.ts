import type {Random} from '../../stats/random.ts';
import type {Column, Fitted} from '../fit.ts';
import type {Likelihood, Surface} from '../likelihood.ts';
import {maximize} from '../newton.ts';
import {frequentUsers} from '../sample.ts';
import {type MoveIndex, ownClues} from './clues.ts';
import {folds} from './folds.ts';
import {type Model, networkModel, popularityModel} from './forecast.ts';
import {type Case, crowdGates, evidenceFor, explain, ownGates, PRIOR_GATES, tuneGates} from './gates.ts';
import {Learner} from './learner.ts';
import {mix, type Mixture} from './mixture.ts';

/** What `best` learns besides counts, as plain data. Without a θ, popularity stands in for the model. */
export interface Recipe {
  theta: number[] | null;
  gates: number[];
}

/** One fifth of the learner's parties, as the other four see it. */
interface Rehearsal {
  learner: Learner;
  likelihood: Likelihood;
  cases: (Case & {move: number})[];
}

/** More would not change twenty-odd parameters. */
const ENOUGH_CASES = 40_000;
const ROUNDS = 2;

const modelOf = (learner: Learner, likelihood: Likelihood, theta: number[] | null, listed: number): Model =>
  theta ? networkModel(likelihood.network(theta), listed) : popularityModel(learner.popularity, listed);

/** The model, mixed with the crowd's clues for an origin, and then with one visitor's own. */
export function bestModel(
  learner: Learner,
  index: MoveIndex,
  columns: Column[],
  {theta, gates}: Recipe,
  listed: number,
) {
  const model = modelOf(learner, learner.likelihood(columns), theta, listed);
  const [forCrowd, forOwn] = [crowdGates(gates), ownGates(gates)];
  return {
    model,
    crowd: (from: number) => mix(model(from), index.crowdClues(learner.movers, from), forCrowd, listed),
    // A table of moves follows nobody, so nothing was learned about anyone's own past.
    personal: (crowd: Mixture, trail: Int32Array) =>
      mix(crowd, ownClues(index.ruler, learner.travel.visited ? trail : trail.subarray(-1)), forOwn, listed),
  };
}

export type BestModel = ReturnType<typeof bestModel>;

/**
 * Tunes the mixture by cross-validation among the learner's own parties. θ is tuned with it, by expectation and
 * maximisation: once the clues explain the returns, the model has only the other moves to explain.
 */
export function learnRecipe(learner: Learner, index: MoveIndex, columns: Column[], {maximum}: Fitted, random: Random) {
  const rehearsals = rehearse(learner, index, columns, random);
  const cases = rehearsals.flatMap(rehearsal => rehearsal.cases);
  const {origin, destination} = learner.travel;
  const recipe: Recipe = {theta: maximum?.theta ?? null, gates: PRIOR_GATES};
  for (let round = 0; ; round++) {
    for (const rehearsal of rehearsals) {
      const model = modelOf(rehearsal.learner, rehearsal.likelihood, recipe.theta, 0);
      for (const one of rehearsal.cases) {
        one.probability = model(origin[one.move]).probability(destination[one.move], learner.whole.logKm[one.move]);
      }
    }
    recipe.gates = tuneGates(cases, recipe.gates);
    if (round === ROUNDS || !maximum || cases.length === 0) return recipe;
    const free = maximum.theta.flatMap((_, j) => (maximum.covariance[j][j] > 0 ? [j] : []));
    const found = maximize(sumOf(rehearsals.map(one => modelsPart(one, recipe.gates))), recipe.theta!, free);
    if (found.kind === 'unbounded') return recipe;
    recipe.theta = found.theta;
  }
}

function rehearse({whole, travel, parties, tau}: Learner, index: MoveIndex, columns: Column[], random: Random) {
  const rehearsals: Rehearsal[] = [];
  let found = 0;
  for (const fold of folds(travel, parties, random)) {
    const learner = new Learner(whole, fold.rest, tau);
    const held = frequentUsers(travel, tau, fold.held);
    const moveCount = index.party.reduce((count, party) => count + Math.sign(held[party]), 0);
    const cases: Rehearsal['cases'] = [];
    index.byOrigin(held, (from, moves) => {
      const chosen = moves.filter(() => random() * moveCount < ENOUGH_CASES);
      if (chosen.length === 0) return;
      const crowd = index.crowdClues(learner.movers, from);
      for (const move of chosen) {
        const evidence = evidenceFor(travel.destination[move], crowd, ownClues(index.ruler, index.trail(move)));
        cases.push({move, weight: held[index.party[move]], probability: 0, evidence});
      }
    });
    rehearsals.push({learner, likelihood: learner.likelihood(columns), cases});
    if ((found += moveCount) >= ENOUGH_CASES) break;
  }
  return rehearsals;
}

/** The likelihood of the cases, each weighted by the model's part in it. */
function modelsPart({learner: {travel, whole}, likelihood, cases}: Rehearsal, gates: number[]): Surface {
  const [departures, arrivals] = [0, 1].map(() => new Float64Array(travel.lat.length));
  let [moves, logDistance] = [0, 0];
  for (const one of cases) {
    const weight = one.weight * explain(gates, one).modelPart;
    departures[travel.origin[one.move]] += weight;
    arrivals[travel.destination[one.move]] += weight;
    logDistance += weight * whole.logKm[one.move];
    moves += weight;
  }
  return likelihood.surface(likelihood.observe({moves, departures, arrivals, logDistance}));
}

const sumOf = (surfaces: Surface[]): Surface => ({
  moves: surfaces.reduce((sum, {moves}) => sum + moves, 0),
  scales: surfaces[0].scales,
  allows: theta => surfaces.every(surface => surface.allows(theta)),
  slopeAt: theta =>
    surfaces
      .map(surface => surface.slopeAt(theta))
      .reduce((a, b) => ({
        theta,
        logLikelihood: a.logLikelihood + b.logLikelihood,
        gradient: a.gradient.map((value, j) => value + b.gradient[j]),
        information: a.information.map((row, i) => row.map((value, j) => value + b.information[i][j])),
      })),
});
