import type {Work} from './work.ts';

const SLICE_MS = 40;

/** Runs long work in slices, so that its thread can answer other questions, tell its progress and stop it. */
export class Jobs {
  private readonly running = new Map<string, {fraction: number}>();

  /** Resolves to null if the job is stopped, or replaced by another of its name. */
  async run<T>(name: string, work: Work<T>): Promise<T | null> {
    const job = {fraction: 0};
    this.running.set(name, job);
    for (let pauseAt = performance.now() + SLICE_MS; this.running.get(name) === job;) {
      const step = work.next();
      if (step.done) return step.value;
      job.fraction = step.value;
      if (performance.now() < pauseAt) continue;
      await new Promise(resolve => setTimeout(resolve));
      pauseAt = performance.now() + SLICE_MS;
    }
    return null;
  }

  progress(name: string): number {
    return this.running.get(name)?.fraction ?? 0;
  }

  stop(name: string) {
    this.running.delete(name);
  }
}
