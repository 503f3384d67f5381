import type {Remote} from 'comlink';
import {importWarnings} from '../../input/wording.ts';
import type {SearchesApi} from '../../workers/searches.ts';
import {ExportMenu} from '../app/ExportMenu.tsx';
import {download} from '../controls/download.ts';
import {useScope} from './scope.ts';
import {SearchReport} from './SearchReport.tsx';

export function SearchExports() {
  const {opened, call, about, query} = useScope();
  const {report} = opened;
  const warnings = report ? importWarnings(report) : [];
  const choice = (label: string, name: string, write: (searches: Remote<SearchesApi>) => Promise<Blob>) => ({
    label,
    run: async () => download(name, await call(write)),
  });
  const choices = [
    choice('Filtered series (CSV)', 'series.csv', searches => searches.seriesCsv(query)),
    about.hasKeywords && choice('Interests (CSV)', 'interests.csv', searches => searches.interestsCsv(query)),
    about.hasKeywords && choice('Rising keywords (CSV)', 'rising.csv', searches => searches.risingCsv(query)),
    about.hasUsers && choice('Users (CSV)', 'users.csv', searches => searches.usersCsv(query)),
    choice('All results (JSON)', 'series.json', searches => searches.seriesJson(query, warnings)),
  ];
  return <ExportMenu workspace="searches" choices={choices.filter(one => one !== false)} Report={SearchReport} />;
}
