import {useEffect, useMemo, useState} from 'react';
import type {MuPoint} from '../../travel/muCurve.ts';
import type {TauPoint} from '../../travel/tauCurve.ts';
import {useAnswer} from '../app/useAnswer.ts';
import type {Call} from './client.ts';
import type {Results} from './scope.ts';

interface Sweep<Point> {
  points: Point[];
  pending: boolean;
  error?: string;
}

export interface Sweeps {
  tau: Sweep<TauPoint>;
  mu: Sweep<MuPoint>;
}

/** A sweep starts only once its question has rested this long, and so leaves the cores to a moving slider. */
const REST_MS = 300;

function useSweep<Question, Point>(question: Question | null, run: (question: Question) => Promise<Point[] | null>) {
  const key = JSON.stringify(question);
  const [rested, setRested] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setRested(key), REST_MS);
    return () => clearTimeout(timer);
  }, [key]);
  const {value, error, question: answered} = useAnswer(rested === key ? question : null, run);
  const pending = !error && JSON.stringify(answered) !== key;
  return useMemo(() => ({points: value ?? [], pending, error}), [value, pending, error]);
}

/** Every τ and every μ, filled in behind the sliders. */
export function useSweeps(call: Call, results: Results | undefined): Sweeps {
  const whole = results ? {...results.question, mu: 0} : null;
  const tau = useSweep(whole && {...whole, tau: 1, alpha: 1}, question => call(places => places.tauCurve(question)));
  const mu = useSweep(whole, question => call(places => places.muCurve(question)));
  return useMemo(() => ({tau, mu}), [tau, mu]);
}
