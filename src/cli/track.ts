import {Command, Option} from 'commander';
import type {Picks} from '../output/projectPicks.ts';
import {interestsCsv, risingCsv, usersCsv} from '../output/searchInterests.ts';
import {seriesCsv, seriesDocument, warningsOf} from '../output/searchSeries.ts';
import {Analysis} from '../search/analysis.ts';
import {FILE_ZONE, SEARCH_SETTINGS, type SearchSettings} from '../search/settings.ts';
import type {Query, Subject} from '../search/subject.ts';
import {finish} from '../search/work.ts';
import {addImportFlags, type ImportFlags, loadFiles} from './files.ts';
import {addFlags} from './flags.ts';

const TABLES = {interests: interestsCsv, rising: risingCsv, users: usersCsv};

interface TrackFlags extends ImportFlags, SearchSettings {
  keyword?: string[];
  searchesFor?: string[];
  user?: string[];
  excludeUser?: string[];
  separate?: string[];
  format: 'json' | 'csv' | keyof typeof TABLES;
  timings?: boolean;
  picks?: Picks<'searches'>;
}

const append = (value: string, earlier: string[] = []) => [...earlier, value];

export const track = new Command('track')
  .description('Filters a search log or a table of counts.')
  .argument('<files...>')
  .option('--keyword <word>', 'a series for its virtual user; in a table of counts, for that column', append)
  .option('--searches-for <word>', 'a series of everyone’s searches for it', append)
  .option('--user <id>', 'a series for one user', append)
  .option('--exclude-user <id>', 'leave out a user, such as a robot', append)
  .option('--separate <word>', 'take a keyword out of its group', append)
  .option('--zone <name>', 'the time zone of the bins, such as Asia/Tokyo or +09:00', FILE_ZONE)
  .addOption(
    new Option('--format <format>', 'the series as JSON or CSV, or another table as CSV')
      .choices(['json', 'csv', ...Object.keys(TABLES)])
      .default('json'),
  )
  .option('--timings', 'add the seconds taken to the JSON')
  .action(run);
addImportFlags(addFlags(track, SEARCH_SETTINGS));

function queryFrom(flags: TrackFlags, analysis: Analysis): Query {
  const each = (kind: Subject['kind'], names: string[] = []) => [...new Set(names)].map(name => ({kind, name}));
  const subjects = [
    ...each(analysis.keywordKind, flags.keyword),
    ...each('keyword', flags.searchesFor),
    ...each('user', flags.user),
  ];
  return {
    ...flags,
    subjects: subjects.length ? subjects : (flags.picks?.subjects ?? analysis.wholeSubjects),
    separated: flags.separate ?? flags.picks?.separated ?? [],
    excluded: flags.excludeUser ?? flags.picks?.excluded ?? [],
  };
}

async function run(paths: string[], flags: TrackFlags) {
  const started = performance.now();
  const {data, warnings} = await loadFiles(paths, flags, 'searches');
  const analysis = new Analysis(data);
  const query = queryFrom(flags, analysis);
  analysis.checkPicks(query);
  const loaded = performance.now();

  let text: string;
  let remarks = warnings;
  if (flags.format !== 'json' && flags.format !== 'csv') text = TABLES[flags.format](analysis, query, flags.keyword);
  else {
    const tracked = finish(analysis.track(query));
    const seconds = {load: (loaded - started) / 1000, filter: (performance.now() - loaded) / 1000};
    remarks = [...warnings, ...warningsOf(tracked)];
    text =
      flags.format === 'csv'
        ? seriesCsv(tracked)
        : `${JSON.stringify({...seriesDocument(tracked, query, warnings), ...(flags.timings && {seconds})})}\n`;
  }
  for (const remark of remarks) console.error(`meguri: ${remark}`);
  process.stdout.write(text);
}
