import {expose} from 'comlink';
import {describe} from '../travel/describe.ts';
import {Fitter, type Problem} from '../travel/fit.ts';
import {muCurve} from '../travel/muCurve.ts';
import {tauCurve} from '../travel/tauCurve.ts';

/** Long work on Places, away from the worker that answers the sliders. */
const api = {
  describe,
  tauCurve: (problem: Problem) => tauCurve(new Fitter(problem)).points,
  muCurve(problem: Problem, tau: number, alpha: number) {
    const {network} = new Fitter(problem).atTau(tau);
    return network ? muCurve(network, alpha) : [];
  },
};

export type JobsApi = typeof api;

expose(api);
