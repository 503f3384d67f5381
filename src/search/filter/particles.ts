import compiled from './particles.as.ts?wasm';

type Address = number;

interface Loops {
  memory: WebAssembly.Memory;
  setCount(particles: number, padded: number): void;
  setSeed(seed: number): void;
  uniform(): number;
  uniforms(out: Address): void;
  normals(out: Address): void;
  divide(draws: Address, by: Address): void;
  widen(draws: Address, chances: Address, share: number, factor: number): void;
  predict(draws: Address, states: Address, scale: number, shift: number, floor: number, ceiling: number): void;
  weighWindow(weights: Address, states: Address, half: number): number;
  logGaussian(out: Address, states: Address, precision: number): void;
  logNegativeBinomial(out: Address, states: Address, sign: number, a: number, n: number, p: number): void;
  normalize(weights: Address, unit: number): number;
  chooseAncestors(ancestors: Address, weights: Address, total: number, offset: number): void;
  gather(out: Address, values: Address, indices: Address): void;
  meanAndRange(states: Address): number;
  logMeanExp(states: Address, near: number): number;
  quantile(states: Address, share: number, low: number, high: number): number;
  logNormalMass(middle: number, half: number): number;
  reachWindow(logs: Address, states: Address, scales: Address, shift: number, half: number): void;
  drawInWindow(out: Address, states: Address, scales: Address, ancestors: Address, shift: number, half: number): void;
}

export interface Weighing {
  /** The sum of the whole-number weights. */
  total: number;
  logMean: number;
  effectiveSize: number;
}

/** A cloud of particles in WebAssembly memory. States are float32 distances from a float64 `origin`. */
export class Particles {
  readonly loops = new WebAssembly.Instance(compiled).exports as unknown as Loops;
  origin = 0;
  readonly states: Float32Array;
  /** Where the next states are drawn, before they are resampled into `states`. */
  readonly drawn: Float32Array;
  readonly weights: Float32Array;
  readonly ancestors: Int32Array;
  readonly spare: Int32Array;
  /** Working space of the adapted step: each particle's scale of noise, and its log weight in float64. */
  readonly scales: Float32Array;
  readonly logs: Float64Array;
  private readonly results: Float64Array;
  private readonly stride: number;
  /** The first page holds the module's own tables. */
  private free = 65536;

  constructor(
    readonly count: number,
    seed: number,
    /** The paper resamples at the fixed points (i − ½)/m, which ignores weights that differ only slightly. */
    private readonly fixedOffset: boolean,
    extraArrays = 0,
  ) {
    const padded = Math.ceil(count / 16) * 16;
    // Resampling writes one slot past the end.
    this.stride = 4 * padded + 64;
    const {memory} = this.loops;
    memory.grow(Math.ceil((this.free + (8 + extraArrays) * this.stride) / 65536));
    this.loops.setCount(count, padded);
    this.loops.setSeed(seed);
    this.results = new Float64Array(memory.buffer, 64, 2);
    const floats = () => new Float32Array(memory.buffer, this.allocate(), padded).fill(NaN, count);
    this.states = floats();
    this.drawn = floats();
    this.weights = floats();
    this.scales = floats();
    this.logs = new Float64Array(memory.buffer, this.allocate(2), count);
    this.ancestors = new Int32Array(memory.buffer, this.allocate(), padded);
    this.spare = new Int32Array(memory.buffer, this.allocate(), padded);
  }

  allocate(arrays = 1): Address {
    return (this.free += arrays * this.stride) - arrays * this.stride;
  }

  copy(to: Address, from: Address) {
    new Uint8Array(this.loops.memory.buffer).copyWithin(to, from, from + this.states.byteLength);
  }

  /** Takes `weights` as log weights. */
  normalize(): Weighing {
    const unit = Math.min(2 ** 21, Math.floor(2 ** 31 / (this.count + 1)));
    const total = this.loops.normalize(this.weights.fill(NaN, this.count).byteOffset, unit);
    return {total, logMean: this.results[0], effectiveSize: Math.min(this.results[1], this.count)};
  }

  chooseAncestors({total}: Weighing, into = this.ancestors) {
    // The margin keeps float32 rounding from giving the last slot to a particle of no weight.
    const margin = this.count / 2 ** 21;
    const offset = this.fixedOffset ? 0.5 : margin + (1 - 2 * margin) * this.loops.uniform();
    this.loops.chooseAncestors(into.byteOffset, this.weights.byteOffset, total, offset);
  }

  resample(weighing: Weighing, into = this.ancestors) {
    this.chooseAncestors(weighing, into);
    this.loops.gather(this.states.byteOffset, this.drawn.byteOffset, into.byteOffset);
  }

  /** The centre and the 5% and 95% points of equally weighted states. */
  summarize(states: Address, centre: 'mean' | 'logMeanExp' | 'median'): [number, number, number] {
    const {loops, results} = this;
    const mean = loops.meanAndRange(states);
    const least = results[0];
    const greatest = results[1];
    return [
      centre === 'mean'
        ? mean
        : centre === 'median'
          ? loops.quantile(states, 0.5, least, greatest)
          : loops.logMeanExp(states, mean),
      loops.quantile(states, 0.05, least, greatest),
      loops.quantile(states, 0.95, least, greatest),
    ];
  }
}
