import {type Remote, wrap} from 'comlink';

/** Rejects the calls that were under way when a worker was closed on purpose. */
export class Cancelled extends Error {}

export interface Connection<Api> {
  /** Comlink alone would wait for ever on a dead worker; this rejects instead. */
  call<T>(work: (remote: Remote<Api>) => Promise<T>): Promise<T>;
  /** Whether a call is under way. */
  busy(): boolean;
  close(): void;
}

export function connect<Api>(worker: Worker, onCrash?: (error: Error) => void): Connection<Api> {
  const remote = wrap<Api>(worker);
  const waiting = new Set<(error: Error) => void>();
  let ended: Error | null = null;

  function end(error: Error) {
    ended ??= error;
    worker.terminate();
    for (const reject of waiting) reject(ended);
    waiting.clear();
  }

  worker.addEventListener('error', event => {
    event.preventDefault();
    const error = new Error(`The background worker crashed: ${event.message || 'its script could not be loaded'}.`);
    end(error);
    onCrash?.(error);
  });

  return {
    call: work =>
      new Promise((resolve, reject) => {
        if (ended) return reject(ended);
        waiting.add(reject);
        work(remote)
          .finally(() => waiting.delete(reject))
          .then(resolve, reject);
      }),
    busy: () => waiting.size > 0,
    close: () => end(new Cancelled('Cancelled.')),
  };
}
