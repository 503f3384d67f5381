import type {Remote} from 'comlink';
import {Cancelled, connect, type Connection} from './connect.ts';
import type {JobsApi} from './jobs.worker.ts';

type Work<T> = (remote: Remote<JobsApi>) => Promise<T>;

const start = () => connect<JobsApi>(new Worker(new URL('./jobs.worker.ts', import.meta.url), {type: 'module'}));

/** Each job gets a worker of its own: ending that cancels the job at once, and gives back all its memory. */
export const runJob = <T>(work: Work<T>, job = start()) => job.call(work).finally(() => job.close());

/** Jobs that can be cancelled by name. */
export class Jobs {
  private readonly running = new Map<string, Connection<JobsApi>>();

  /** Replaces any job of the same name. Resolves to null if cancelled. */
  async run<T>(name: string, work: Work<T>): Promise<T | null> {
    this.cancel(name);
    const job = start();
    this.running.set(name, job);
    try {
      return await runJob(work, job);
    } catch (error) {
      if (error instanceof Cancelled) return null;
      throw error;
    }
  }

  cancel(name: string) {
    this.running.get(name)?.close();
  }
}
