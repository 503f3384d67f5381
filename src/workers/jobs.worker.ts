import {expose} from 'comlink';
import {regionsOf} from '../geography/regions.ts';
import {describe} from '../travel/describe.ts';
import {Fitter, type Problem} from '../travel/fit.ts';
import {muCurve} from '../travel/muCurve.ts';
import {recipeFor} from '../travel/prediction/guide.ts';
import {tauCurve} from '../travel/tauCurve.ts';
import {rankRanges, type Resampling} from '../travel/uncertainty/rankRanges.ts';
import {evaluate} from '../travel/validation/evaluate.ts';
import {factorGains} from '../travel/validation/gains.ts';
import type {Report} from './assessment.ts';

/** Long work on Places, away from the worker that answers the sliders. */
const api = {
  describe,
  regionsOf,
  evaluate,
  factorGains,
  rankRanges: (problem: Problem, how: Resampling, report: Report) => rankRanges(new Fitter(problem), how, report),
  recipe: (problem: Problem, tau: number, seed: number) => recipeFor(new Fitter(problem), tau, seed),
  tauCurve: (problem: Problem) => tauCurve(new Fitter(problem)).points,
  muCurve(problem: Problem, tau: number, alpha: number) {
    const {network} = new Fitter(problem).atTau(tau);
    return network ? muCurve(network, alpha) : [];
  },
};

export type JobsApi = typeof api;

expose(api);
