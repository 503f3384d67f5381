import type {Evaluation} from '../travel/validation/evaluate.ts';
import type {TrialQuestion} from '../travel/validation/trial.ts';

/** What the page saves and the command line prints. `warnings` are the import's. */
export const evaluationDocument = (
  {seed, tau, mergeRadius, factors}: TrialQuestion,
  evaluation: Evaluation,
  warnings: string[],
) => ({settings: {seed, tau, mergeRadius, factors}, ...evaluation, warnings: [...warnings, ...evaluation.warnings]});
