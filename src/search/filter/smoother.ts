import type {Particles} from './particles.ts';

/** The fixed-lag smoother of Kitagawa (1996): the states that today's particles had some bins ago. */
export class History {
  private readonly slots: {states: number; ancestors: number; origin: number}[];
  private readonly traced: number;

  static arraysFor = (lag: number) => (lag ? 2 * (lag + 1) + 1 : 0);

  constructor(
    private readonly particles: Particles,
    lag: number,
  ) {
    const slot = () => ({states: particles.allocate(), ancestors: particles.allocate(), origin: 0});
    this.slots = Array.from({length: lag + 1}, slot);
    this.traced = particles.allocate();
  }

  record(bin: number) {
    const {particles} = this;
    const slot = this.slots[bin % this.slots.length];
    particles.copy(slot.states, particles.states.byteOffset);
    particles.copy(slot.ancestors, particles.ancestors.byteOffset);
    slot.origin = particles.origin;
  }

  /** The states at bin `then` of the ancestors of the particles of bin `now`. */
  trace(now: number, then: number): {states: number; origin: number} {
    const {particles, slots, traced} = this;
    const past = slots[then % slots.length];
    if (now === then) return past;
    particles.copy(traced, slots[now % slots.length].ancestors);
    for (let bin = now - 1; bin > then; bin--)
      particles.loops.gather(traced, slots[bin % slots.length].ancestors, traced);
    particles.loops.gather(traced, past.states, traced);
    return {states: traced, origin: past.origin};
  }
}
