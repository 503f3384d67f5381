// The peer's own sequence after a first fit: τ = 20, then μ = 0.0004. Prints seconds.
import {loadFiles} from '../src/cli/files.ts';
import {defaultsOf} from '../src/settings/setting.ts';
import {MODEL_SETTINGS} from '../src/travel/settings.ts';
import {Study} from '../src/travel/study.ts';
import {tauCurve} from '../src/travel/tauCurve.ts';

const question = {...defaultsOf(MODEL_SETTINGS), factors: []};
const {data} = await loadFiles([process.argv[2]], {}, 'places');
const study = new Study(data, question.mergeRadius);

function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

const fit = seconds(() => study.fitted(question));
study.outcome(question);
const tau = seconds(() => study.outcome({...question, tau: 20}));
const mu = seconds(() => study.outcome({...question, tau: 20, mu: 0.0004}));
const curve = seconds(() => tauCurve(study.fitter([])));
console.log(JSON.stringify({fit, tau, mu, curve}));
