import type {Remote} from 'comlink';
import {createContext, use} from 'react';
import {FILTER_SETTINGS, MODEL_SETTINGS} from '../../search/settings.ts';
import type {Query} from '../../search/subject.ts';
import {defaultsOf} from '../../settings/setting.ts';
import type {SearchesApi} from '../../workers/searches.ts';
import {useAnswer} from '../app/useAnswer.ts';
import type {Opened} from '../app/workspaces.ts';

export type Call = <T>(work: (searches: Remote<SearchesApi>) => Promise<T>) => Promise<T>;

export const callerOf =
  ({worker}: Opened): Call =>
  work =>
    worker.call(remote => work(remote.searches));

/** What every part of the workspace needs: the worker, the kind of data that it holds, and the current query. */
export interface Scope {
  opened: Opened;
  call: Call;
  about: ReturnType<SearchesApi['describe']>;
  query: Query;
  /** A report names no user, and is never zoomed. */
  forReport?: boolean;
}

export const ScopeContext = createContext<Scope | null>(null);

export const useScope = () => use(ScopeContext)!;

/** Whether a setting has any effect on this data under the others. */
export function applies(name: string, {about, query}: Scope): boolean {
  const paper = query.model === 'paper';
  const conditions: Record<string, boolean> = {
    dropStrays: about.strays > 0,
    cycle: !paper,
    variance: paper,
    jumpShare: paper && query.noise === 'mixture',
    jumpVariance: paper && query.noise === 'mixture',
    observation: paper,
    halfWidth: paper && query.observation === 'uniform',
    observationVariance: paper && query.observation === 'gaussian',
    topUsers: about.hasKeywords && about.hasUsers,
    grouping: about.hasKeywords,
    halfLife: about.hasKeywords,
    recent: about.hasKeywords,
  };
  return conditions[name] ?? true;
}

const UNFILTERED = {...defaultsOf({...MODEL_SETTINGS, ...FILTER_SETTINGS}), subjects: []};

/** Asks the worker about the searches themselves, which neither the filter nor the choice of series changes. */
export function useQueried<Detail, Value>(
  detail: Detail | null,
  ask: (searches: Remote<SearchesApi>, query: Query, detail: Detail) => Promise<Value>,
) {
  const {call, query} = useScope();
  const answer = useAnswer(detail === null ? null : {query: {...query, ...UNFILTERED}, detail}, asked =>
    call(searches => ask(searches, asked.query, asked.detail)),
  );
  return answer.error ? {...answer, value: undefined} : answer;
}
