import {useEffect, useState} from 'react';
import {Cancelled} from '../../workers/connect.ts';
import {showError} from '../app/alerts.ts';
import {useAnswer} from '../app/useAnswer.ts';
import {useScope} from './scope.ts';

const POLL_MS = 400;

/** The filtered series. A newer query stops the run under way. */
export function useTracked() {
  const {call, query} = useScope();
  const [attempt, setAttempt] = useState(0);
  const [progress, setProgress] = useState<{key: string; fraction: number} | null>(null);
  const key = JSON.stringify({query, attempt});
  const {value, question, error, pending} = useAnswer({query, attempt}, async asked => {
    const tracked = await call(searches => searches.track(asked.query));
    if (!tracked) throw new Cancelled();
    return tracked;
  });

  useEffect(() => {
    if (!pending) return;
    const poll = () =>
      call(searches => searches.trackProgress()).then(fraction => setProgress({key, fraction}), showError);
    const timer = setInterval(() => void poll(), POLL_MS);
    return () => clearInterval(timer);
  }, [call, key, pending]);
  useEffect(() => () => void call(searches => searches.stopTrack()).catch(showError), [call, key]);

  const stopped = !pending && !error && JSON.stringify(question) !== key;
  return {
    tracked: error || stopped ? undefined : value,
    error,
    pending,
    stopped,
    /** Null until the run has lasted long enough to be worth showing. */
    fraction: pending && progress?.key === key ? progress.fraction : null,
    stop: () => void call(searches => searches.stopTrack()).catch(showError),
    resume: () => setAttempt(attempt + 1),
  };
}
