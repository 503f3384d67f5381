/** Long work that pauses now and then, yielding the fraction done, so that its caller can report it or stop it. */
export type Work<T> = Generator<number, T, void>;

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs `work` as the stretch from `from` to `to` of a larger job. */
export function* portion<T>(work: Work<T>, from: number, to: number): Work<T> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}
