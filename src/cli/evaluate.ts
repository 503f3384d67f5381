import {Command} from 'commander';
import {evaluationDocument} from '../output/evaluation.ts';
import {MODEL_SETTINGS, SEED_SETTINGS} from '../travel/settings.ts';
import {Study} from '../travel/study.ts';
import {evaluate as evaluateTrial} from '../travel/validation/evaluate.ts';
import {factorGains} from '../travel/validation/gains.ts';
import {trialOf, type TrialQuestion} from '../travel/validation/trial.ts';
import {addImportFlags, type ImportFlags, loadFiles} from './files.ts';
import {addFactorFlag, addFlags, type FactorFlags, factorsOf} from './flags.ts';

type EvaluateFlags = Omit<TrialQuestion, 'factors'> & ImportFlags & FactorFlags;

export const evaluate = new Command('evaluate')
  .description('Holds out a fifth of the users, and scores how well each model predicts their moves.')
  .argument('<files...>', 'the log, and its POI table if it has one');
const {tau, mergeRadius} = MODEL_SETTINGS;
addImportFlags(addFactorFlag(addFlags(evaluate, {...SEED_SETTINGS, tau, mergeRadius}))).action(run);

async function run(paths: string[], flags: EvaluateFlags) {
  const question = {...flags, factors: factorsOf(flags)};
  const {data, warnings} = await loadFiles(paths, flags, 'places');
  const trial = trialOf(new Study(data, flags.mergeRadius), question);
  const document = evaluationDocument(question, evaluateTrial(trial), warnings);
  const gains = trial.factors.length > 0 ? factorGains(trial) : undefined;
  const factors = gains?.map((gain, i) => ({name: question.factors[i], gain}));
  for (const warning of document.warnings) console.error(`meguri: ${warning}`);
  console.log(JSON.stringify({...document, factors}));
}
