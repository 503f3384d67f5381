import {proxy} from 'comlink';
import type {Recipe} from '../travel/prediction/best.ts';
import {Guide} from '../travel/prediction/guide.ts';
import type {Question, Study} from '../travel/study.ts';
import {effectsOf} from '../travel/uncertainty/effects.ts';
import type {Resampling} from '../travel/uncertainty/rankRanges.ts';
import {trialOf, type TrialQuestion} from '../travel/validation/trial.ts';
import type {Jobs} from './jobs.ts';

/** Told the share of a job that is done. */
export type Report = (done: number) => void;

// A proxy cannot be sent on, so the job reports through this worker.
const relayed = (report: Report) => proxy((done: number) => report(done));

/** Validation, uncertainty and “where next?”. Each long job goes by the name of its method. */
export function assessmentApi(jobs: Jobs, studyFor: (question: Pick<Question, 'mergeRadius'>) => Study) {
  const fitterFor = (question: TrialQuestion) => studyFor(question).fitter(question.factors);
  let guided: {key: string; guide: Guide} | undefined;

  return {
    evaluate: (question: TrialQuestion, report: Report) =>
      jobs.run('evaluate', async job => job.evaluate(trialOf(studyFor(question), question), relayed(report))),
    factorGains: (question: TrialQuestion, report: Report) =>
      jobs.run('factorGains', async job => job.factorGains(trialOf(studyFor(question), question), relayed(report))),
    rankRanges: (question: TrialQuestion & Resampling, report: Report) =>
      jobs.run('rankRanges', async job => job.rankRanges(fitterFor(question).problem, question, relayed(report))),
    recipe: (question: TrialQuestion) =>
      jobs.run('recipe', async job => job.recipe(fitterFor(question).problem, question.tau, question.seed)),

    effects: (question: Omit<TrialQuestion, 'seed'>) => effectsOf(studyFor(question), question),
    whereNext(question: TrialQuestion, recipe: Recipe, trail: number[]) {
      const [fitter, key] = [fitterFor(question), JSON.stringify([question.tau, recipe])];
      if (guided?.key !== key || guided.guide.fitter !== fitter)
        guided = {key, guide: new Guide(fitter, question.tau, recipe)};
      return guided.guide.next(trail);
    },
  };
}
