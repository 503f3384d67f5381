import {seededRandom} from '../../stats/random.ts';
import type {Fitter} from '../fit.ts';
import {type BestModel, bestModel, learnRecipe, type Recipe} from './best.ts';
import {MoveIndex} from './clues.ts';
import {Learner} from './learner.ts';

export interface Suggestion {
  poi: number;
  km: number;
  probability: number;
  /** How many were seen to make this very move. */
  seen: number;
}

const SUGGESTED = 10;

const fromEveryone = (fitter: Fitter, tau: number) =>
  [
    new Learner(fitter, fitter.problem.travel.size, tau),
    new MoveIndex(fitter.problem.travel, fitter.terrain.ruler),
  ] as const;

/** Tunes `best` on all the data. */
export function recipeFor(fitter: Fitter, tau: number, seed: number): Recipe {
  const [learner, index] = fromEveryone(fitter, tau);
  const {columns} = fitter.problem;
  return learnRecipe(learner, index, columns, learner.fit(columns), seededRandom(seed));
}

/** Answers “where next?” with `best`. */
export class Guide {
  private readonly best: BestModel;

  constructor(
    readonly fitter: Fitter,
    tau: number,
    recipe: Recipe,
  ) {
    this.best = bestModel(...fromEveryone(fitter, tau), fitter.problem.columns, recipe, SUGGESTED);
  }

  /** `trail` is the POIs visited, in order. */
  next(trail: number[]): Suggestion[] {
    const from = trail.at(-1)!;
    const crowd = this.best.crowd(from);
    const {slots, kinds} = crowd.clues;
    const likeliest = this.best.personal(crowd, Int32Array.from(trail)).likeliest();
    const logKm = this.fitter.terrain.ruler.logDistances(
      from,
      Int32Array.from(likeliest, ({poi}) => poi),
    );
    return likeliest.map(({poi, score}, i) => ({
      poi,
      km: Math.exp(logKm[i]),
      probability: score,
      seen: slots.has(poi) ? kinds[0].weights[slots.get(poi)!] : 0,
    }));
  }
}
