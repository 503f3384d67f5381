import {Readable} from 'node:stream';
import {pipeline} from 'node:stream/promises';
import {Command, Option} from 'commander';
import {RANKED_FORMATS, type RankedFormat} from '../output/rankings.ts';
import {MODEL_SETTINGS, type ModelSettings} from '../travel/settings.ts';
import {Study} from '../travel/study.ts';
import {addImportFlags, type ImportFlags, loadFiles} from './files.ts';
import {addFactorFlag, addFlags, type FactorFlags, factorsOf} from './flags.ts';

interface RankFlags extends ModelSettings, ImportFlags, FactorFlags {
  format: RankedFormat;
  timings?: boolean;
}

export const rank = new Command('rank')
  .description('Fits the model to a visit log or a table of moves, and ranks its POIs.')
  .argument('<files...>', 'the log, and its POI table if it has one');
addFactorFlag(addFlags(rank, MODEL_SETTINGS))
  .addOption(new Option('--format <format>', 'what to write').choices(Object.keys(RANKED_FORMATS)).default('json'))
  .option('--timings', 'add the seconds that each stage took to the JSON');
addImportFlags(rank).action(run);

async function run(paths: string[], flags: RankFlags) {
  const question = {...flags, factors: factorsOf(flags)};
  let last = performance.now();
  const lap = () => -(last - (last = performance.now())) / 1000;

  const {data, warnings} = await loadFiles(paths, flags, 'places');
  const study = new Study(data, flags.mergeRadius);
  const load = lap();
  study.fitted(question);
  const fit = lap();
  const outcome = study.outcome(question);
  const seconds = {load, fit, rank: lap()};

  for (const warning of [...warnings, ...outcome.fit.warnings]) console.error(`meguri: ${warning}`);
  const ranked = {study, question, warnings, regions: await study.regions(), ...(flags.timings && {seconds})};
  await pipeline(Readable.from(RANKED_FORMATS[flags.format].write(ranked)), process.stdout, {end: false});
}
