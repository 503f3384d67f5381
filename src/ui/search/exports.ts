import type {Remote} from 'comlink';
import {describeDropped} from '../../input/wording.ts';
import type {Query} from '../../search/subject.ts';
import type {SearchesApi} from '../../workers/searches.ts';
import type {Opened} from '../app/workspaces.ts';
import {callerOf} from './scope.ts';
import {queryOf, useSearchView} from './view.ts';

export interface SearchExport {
  label: string;
  fileName: string;
  make(): Promise<Blob>;
}

/** The full results for the view as it stands when `make` is called. The two tables of keywords need a log that has them. */
export function searchExports(opened: Opened): SearchExport[] {
  const {report} = opened;
  const warnings = report ? [...describeDropped(report), ...report.warnings] : [];
  const maker = (write: (searches: Remote<SearchesApi>, query: Query) => Promise<Blob>) => () =>
    callerOf(opened)(async searches =>
      write(searches, queryOf(useSearchView.getState(), (await searches.describe()).wholeSubjects)),
    );
  return [
    {label: 'Filtered series (CSV)', fileName: 'series.csv', make: maker((api, query) => api.seriesCsv(query))},
    {label: 'Interests (CSV)', fileName: 'interests.csv', make: maker((api, query) => api.interestsCsv(query))},
    {label: 'Rising keywords (CSV)', fileName: 'rising.csv', make: maker((api, query) => api.risingCsv(query))},
    {
      label: 'All results (JSON)',
      fileName: 'series.json',
      make: maker((api, query) => api.seriesJson(query, warnings)),
    },
  ];
}
