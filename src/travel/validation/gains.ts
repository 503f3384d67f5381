import type {Factor} from '../factors.ts';
import {networkModel} from '../prediction/forecast.ts';
import {examOf} from './evaluate.ts';
import {type Gain, impersonal} from './exam.ts';
import type {Trial} from './trial.ts';

/** For each factor, what it adds on the held-out moves to the model with all the others. Null without a fit. */
export function factorGains(trial: Trial, report?: (done: number) => void): (Gain | null)[] {
  const exam = examOf(trial);
  function logsWith(factors: Factor[]) {
    const {network} = exam.learner.fit(factors.flatMap(({columns}) => columns));
    return network && exam.sit(impersonal(networkModel(network, 0)));
  }
  const {factors} = trial;
  const all = logsWith(factors);
  return factors.map((factor, i) => {
    report?.((i + 1) / (factors.length + 1));
    const without = all && logsWith(factors.filter(other => other !== factor));
    return without && exam.gain(without, all);
  });
}
