import type {Remote} from 'comlink';
import {Cancelled, connect, type Connection} from './connect.ts';
import type {JobsApi} from './jobs.worker.ts';

/** Each job gets a worker of its own: ending that cancels the job at once, and gives back all its memory. */
export class Jobs {
  private readonly running = new Map<string, Connection<JobsApi>>();

  /** Replaces any job of the same name. Resolves to null if cancelled. */
  async run<T>(name: string, work: (remote: Remote<JobsApi>) => Promise<T>): Promise<T | null> {
    this.cancel(name);
    const job = connect<JobsApi>(new Worker(new URL('./jobs.worker.ts', import.meta.url), {type: 'module'}));
    this.running.set(name, job);
    try {
      return await job.call(work);
    } catch (error) {
      if (error instanceof Cancelled) return null;
      throw error;
    } finally {
      job.close();
    }
  }

  cancel(name: string) {
    this.running.get(name)?.close();
  }
}
