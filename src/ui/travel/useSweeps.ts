import {useEffect, useEffectEvent, useMemo, useState} from 'react';
import type {MuPoint} from '../../travel/muCurve.ts';
import type {TauPoint} from '../../travel/tauCurve.ts';
import {type Asked, type Call, cancelJob} from './client.ts';

interface Sweep<Point> {
  /** While pending, those of earlier settings. */
  points: Point[];
  pending: boolean;
  error?: string;
}

export interface Sweeps {
  tau: Sweep<TauPoint>;
  mu: Sweep<MuPoint>;
}

const REST_MS = 250;

/** It runs only while nothing more urgent does, and gives up its core as soon as it is `held`. */
function useSweep<Point>(call: Call, job: 'tauCurve' | 'muCurve', question: Asked | undefined, held: boolean) {
  const key = JSON.stringify(question);
  const [last, setLast] = useState<Omit<Sweep<Point>, 'pending'> & {key?: string}>({points: []});
  const pending = last.key !== key;
  const run = useEffectEvent(() =>
    call((places): Promise<unknown> => places[job](question!)).then(
      points => points && setLast({key, points: points as Point[]}),
      (error: Error) => setLast({key, points: [], error: error.message}),
    ),
  );
  useEffect(() => {
    if (held || !pending) return;
    let running = false;
    const timer = setTimeout(() => {
      running = true;
      void run().then(() => (running = false));
    }, REST_MS);
    return () => (running ? cancelJob(call, job) : clearTimeout(timer));
  }, [call, job, key, held, pending]);
  return useMemo(() => ({points: last.points, error: pending ? undefined : last.error, pending}), [last, pending]);
}

/** Every τ and then every μ, filled in behind the sliders. */
export function useSweeps(call: Call, question: Asked | undefined, held: boolean): Sweeps {
  const tau = useSweep<TauPoint>(call, 'tauCurve', question && {...question, tau: 1, mu: 0, alpha: 1}, held);
  const mu = useSweep<MuPoint>(call, 'muCurve', question && {...question, mu: 0}, held || tau.pending);
  return useMemo(() => ({tau, mu}), [tau, mu]);
}
