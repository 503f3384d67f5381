import {frequentUsers} from '../sample.ts';
import type {Question, Study} from '../study.ts';
import type {Interval} from './clustered.ts';
import {thetaIntervals} from './intervals.ts';

/** One entry of θ, with all that it takes to read it. */
export interface Effect {
  name: string;
  /** Null for distance and popularity. */
  factor: string | null;
  unit: string;
  value: number | null;
  interval: Interval | null;
  /** What one unit does to the log odds of a destination, for each unit of θ. */
  step: number;
}

const PAPER = [
  {factor: null, unit: 'twice as far', step: -Math.LN2},
  {factor: null, unit: 'twice as popular', step: Math.LN2},
];

export function effectsOf(study: Study, question: Pick<Question, 'factors' | 'tau'>): Effect[] {
  const fitted = study.fitted(question);
  const sample = frequentUsers(study.prepared.travel, question.tau);
  const intervals = thetaIntervals(study.fitter(question.factors), fitted, sample);
  const further = question.factors.flatMap(factor =>
    study.factor(factor).columns.map(({unit}) => ({factor, unit, step: 1})),
  );
  return [...PAPER, ...further].map((about, j) => {
    const {name, value} = fitted.fit.coefficients[j];
    return {name, ...about, value, interval: intervals[j]};
  });
}
