import {seededRandom} from '../../stats/random.ts';
import {type Factor, offeredFactors} from '../factors.ts';
import type {Travel} from '../moves.ts';
import {type Fold, folds, smoothedPopularity} from '../prediction/folds.ts';
import type {Question, Study} from '../study.ts';

export type TrialQuestion = Pick<Question, 'mergeRadius' | 'tau' | 'factors'> & {seed: number};

/** A seeded fifth of the parties to predict, and the rest to learn from, as plain data. */
export interface Trial extends Fold {
  travel: Travel;
  /** Made without the held-out users' ratings and visits. */
  factors: Factor[];
  tau: number;
  seed: number;
}

export function trialOf(study: Study, {tau, factors, seed}: TrialQuestion): Trial {
  const {data, prepared} = study;
  const {travel} = prepared;
  const fold = folds(travel, travel.size, seededRandom(seed)).next().value!;
  const known =
    data.kind === 'visits' && data.rating && factors.length > 0
      ? {...data, rating: data.rating.map((rating, row) => (fold.held[data.user[row]] ? NaN : rating))}
      : data;
  const offered = offeredFactors(known, {
    ...prepared,
    travel: {...travel, popularity: smoothedPopularity(travel, fold.rest)},
  });
  return {...fold, travel, tau, seed, factors: factors.map(name => offered.get(name)?.() ?? study.factor(name))};
}
