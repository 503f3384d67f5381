import {proxy, type Remote} from 'comlink';
import {useEffect, useEffectEvent} from 'react';
import {create} from 'zustand';
import type {Report} from '../../../workers/assessment.ts';
import {Cancelled} from '../../../workers/connect.ts';
import type {PlacesApi} from '../../../workers/places.ts';
import {cancelJob} from '../client.ts';
import {useScope} from '../scope.ts';
import {usePlacesView} from '../view.ts';

type JobName = 'evaluate' | 'factorGains' | 'rankRanges' | 'recipe';
type ValueOf<Name extends JobName> = NonNullable<Awaited<ReturnType<PlacesApi[Name]>>>;

interface Run {
  key: string;
  status: 'running' | 'stopped' | 'done';
  fraction?: number;
  value?: unknown;
  error?: string;
}

export interface Job<Value = unknown> extends Omit<Run, 'key' | 'status'> {
  status: Run['status'] | 'idle';
  value?: Value;
  start: () => void;
  cancel: () => void;
}

/** The latest run of each job, which outlives its tab. */
const useRuns = create<Partial<Record<JobName, Run>>>(() => ({}));

/** A job that starts by itself waits this long, so that a moving slider starts none. */
const REST_MS = 250;

/** What a job's answer depends on. Only rank ranges see μ and α. */
export function useJobQuestion(name: JobName) {
  const {opened, question} = useScope();
  const seed = usePlacesView(({settings}) => settings.seed);
  const asked = {...question, ...(name !== 'rankRanges' && {mu: 0, alpha: 1}), seed};
  return {asked, key: JSON.stringify([opened.serial, asked])};
}

/** The answer to the question on show, and never to an earlier one. */
export function useJobValue<Name extends JobName>(name: Name) {
  const {key} = useJobQuestion(name);
  return useRuns(runs => (runs[name]?.key === key ? runs[name].value : undefined)) as ValueOf<Name> | undefined;
}

/** Runs a long job for the question on show. A change of question, or leaving, cancels it. */
export function useJob<Name extends JobName>(name: Name, automatic: boolean): Job<ValueOf<Name>> {
  const {call} = useScope();
  const {asked, key} = useJobQuestion(name);
  const run = useRuns(runs => (runs[name]?.key === key ? runs[name] : undefined));

  function start() {
    let latest: Run = {key, status: 'running'};
    useRuns.setState({[name]: latest});
    const update = (changes: Partial<Run>) => {
      if (useRuns.getState()[name] === latest) useRuns.setState({[name]: (latest = {...latest, ...changes})});
    };
    const report: Report = proxy(fraction => update({fraction}));
    call((places: Remote<PlacesApi>): Promise<unknown> => places[name as 'rankRanges'](asked, report)).then(
      value => update(value === null ? {status: 'stopped'} : {status: 'done', value}),
      (error: Error) => update({status: 'stopped', error: error instanceof Cancelled ? undefined : error.message}),
    );
  }
  function stop() {
    if (useRuns.getState()[name]?.status !== 'running') return;
    useRuns.setState({[name]: undefined});
    cancelJob(call, name);
  }

  const begin = useEffectEvent(start);
  const abandon = useEffectEvent(stop);
  const due = automatic && !run;
  useEffect(() => {
    const timer = due ? setTimeout(() => begin(), REST_MS) : undefined;
    return () => clearTimeout(timer);
  }, [due, key]);
  useEffect(() => () => abandon(), [key]);

  const {status = due ? 'running' : 'idle', fraction, value, error} = run ?? ({} as Partial<Run>);
  function cancel() {
    stop();
    useRuns.setState({[name]: {key, status: 'stopped'}});
  }
  return {status, fraction, value: value as ValueOf<Name> | undefined, error, start, cancel};
}
