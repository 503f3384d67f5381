import {expose, proxy, type ProxyMarked} from 'comlink';
import type {Dataset} from '../input/dataset.ts';
import {load} from '../input/load.ts';
import {type Question, Unsettled} from '../input/question.ts';
import type {ImportReport, Ledger} from '../input/report.ts';
import type {Progress} from '../input/shapes/reader.ts';
import type {ImportChoices, Source} from '../input/source.ts';
import {summarize} from '../input/summary.ts';
import {CSV_TYPE} from '../output/csv.ts';
import {droppedCsv} from '../output/dropped.ts';
import {fetchFlights} from '../samples/flights.ts';
import {placesApi} from './places.ts';
import type {searchesApi} from './searches.ts';

export interface Opening {
  workspace: 'places' | 'searches';
  summary: string;
  choices: ImportChoices;
  /** Null for simulated data, which comes from no file. */
  report: ImportReport | null;
}

/** One worker holds one data set. Opening it fills in `places` or `searches`. */
export interface WorkspaceApi {
  open(source: Source, onProgress: (progress: Progress) => void): Promise<Opening | {question: Question}>;
  droppedRows(): Blob;
  places: ReturnType<typeof placesApi> & ProxyMarked;
  searches: ReturnType<typeof searchesApi> & ProxyMarked;
}

let ledger: Ledger | undefined;

async function read(
  source: Source,
  onProgress: (progress: Progress) => void,
): Promise<{data: Dataset; ledger?: Ledger; choices?: ImportChoices}> {
  if (source.kind === 'files') return load(source.files, source.choices, onProgress);
  if (source.name === 'flights') return load(await fetchFlights());
  if (source.name === 'japan') return {data: (await import('../samples/japan.ts')).simulateJapan(source.seed)};
  return {data: (await import('../samples/searches.ts')).simulateSearches(source.seed)};
}

const api: Pick<WorkspaceApi, 'open' | 'droppedRows'> & Partial<WorkspaceApi> = {
  async open(source, onProgress) {
    let reported = performance.now();
    try {
      const {
        data,
        choices = {},
        ...rest
      } = await read(source, progress => {
        if (performance.now() - reported < 80) return;
        reported = performance.now();
        onProgress(progress);
      });
      ledger = rest.ledger;
      if (data.kind === 'visits' || data.kind === 'moves') api.places = proxy(placesApi(data));
      else api.searches = proxy((await import('./searches.ts')).searchesApi(data));
      return {
        workspace: api.places ? 'places' : 'searches',
        summary: summarize(data),
        choices,
        report: ledger?.report() ?? null,
      };
    } catch (error) {
      if (error instanceof Unsettled) return {question: error.question};
      throw error;
    }
  },

  droppedRows: () => new Blob(ledger && Array.from(droppedCsv(ledger), piece => new Blob([piece])), {type: CSV_TYPE}),
};

expose(api);
