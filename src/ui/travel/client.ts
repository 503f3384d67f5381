import type {Remote} from 'comlink';
import QuickLRU from 'quick-lru';
import {INTEREST_FACTOR} from '../../travel/factors.ts';
import type {Outcome, Question} from '../../travel/study.ts';
import type {PlacesApi} from '../../workers/places.ts';
import {type Opened, useWorkspaces} from '../app/workspaces.ts';

export type Places = ReturnType<PlacesApi['places']>;
export type Call = <T>(work: (places: Remote<PlacesApi>) => Promise<T>) => Promise<T>;

/** `searches` tells search logs apart, where their interest is a factor. */
export type Asked = Question & {searches?: number};

/** The only failure is a closed worker, whose jobs have ended with it. */
export const cancelJob = (call: Call, job: string) => void call(places => places.cancel(job)).catch(() => {});

/** Outcomes take 48 bytes a POI, and the cache holds up to twice its size: about 70 MB in all. */
const CACHED_POIS = 750_000;

/** The page's side of the worker. It keeps outcomes, so a slider position seen before needs no trip. */
export class PlacesClient {
  readonly call: Call;
  private known?: {mergeRadius: number; places: Places; searches?: number};
  private readonly outcomes = new QuickLRU<string, Outcome>({maxSize: 1});

  constructor(readonly opened: Opened) {
    this.call = work => opened.worker.call(remote => work(remote.places));
  }

  /** The answers to questions at one merge radius, if they are all at hand. */
  recall(questions: Asked[]): {places: Places; outcomes: Outcome[]} | null {
    const outcomes = questions.flatMap(question => this.outcomes.get(JSON.stringify(question)) ?? []);
    const complete = this.known?.mergeRadius === questions[0].mergeRadius && outcomes.length === questions.length;
    return complete ? {places: this.known!.places, outcomes} : null;
  }

  async ask(questions: Asked[]): Promise<{places: Places; outcomes: Outcome[]}> {
    const places = await this.prepare(questions[0]);
    const outcomes: Outcome[] = [];
    for (const question of questions) {
      const key = JSON.stringify(question);
      const outcome = this.outcomes.get(key) ?? (await this.call(remote => remote.rank(question)));
      this.outcomes.set(key, outcome);
      outcomes.push(outcome);
    }
    return {places, outcomes};
  }

  private async prepare({mergeRadius, factors, searches}: Asked): Promise<Places> {
    if (this.known?.mergeRadius !== mergeRadius) {
      const places = await this.call(remote => remote.places(mergeRadius));
      this.known = {mergeRadius, places};
      this.outcomes.resize(Math.min(500, Math.max(6, Math.floor(CACHED_POIS / places.ids.length))));
    }
    const {known} = this;
    if (factors.includes(INTEREST_FACTOR) && known.searches !== searches) {
      const {worker} = useWorkspaces.getState().searches!;
      const interest = await worker.call(remote => remote.searches.keywordInterest(known.places.names));
      await this.call(remote => remote.offerInterest(mergeRadius, interest));
      known.searches = searches;
    }
    return known.places;
  }
}
