import compiled from './loops.as.ts?wasm';

type Loop = (...numbers: number[]) => number;
type LoopName =
  | 'measurePairs'
  | 'measure'
  | 'extremes'
  | 'exponentiate'
  | 'scale'
  | 'exchangeAll'
  | 'spreadAll'
  | 'sweep'
  | 'shortlist'
  | 'keepLinks';

const PAGE = 65_536;
const SLACK = 256 * PAGE;
/** The loops' own tables lie below this. */
const CONSTANTS = 4096;

/** An instance of the inner loops with its memory, handed out as a stack. Allocating invalidates earlier views. */
export class Arena {
  readonly loops: Record<LoopName, Loop>;
  /** Setting this back frees what was allocated since. */
  top = CONSTANTS;
  private highest = CONSTANTS;
  private readonly memory: WebAssembly.Memory;

  constructor() {
    const {exports} = new WebAssembly.Instance(compiled);
    this.loops = exports as Record<LoopName, Loop>;
    this.memory = exports.memory as WebAssembly.Memory;
  }

  /** The address of `count` four-byte numbers, followed by slack for loops that go four at a time. */
  allocate(count: number): number {
    const address = this.top;
    const top = address + Math.ceil((count + 4) / 16) * 64;
    if (top > this.memory.buffer.byteLength) this.reserve(top + Math.min(top, SLACK));
    this.top = top;
    this.highest = Math.max(this.highest, top);
    return address;
  }

  /** Untouched pages cost nothing, while each growth sets off the garbage collector. */
  reserve(bytes: number) {
    const missing = bytes - this.memory.buffer.byteLength;
    if (missing > 0) this.memory.grow(Math.ceil(missing / PAGE));
  }

  /** Frees everything, and leaves it zero. */
  clear() {
    new Uint8Array(this.memory.buffer).fill(0, CONSTANTS, this.highest);
    this.top = this.highest = CONSTANTS;
  }

  floats(address: number, count: number) {
    return new Float32Array(this.memory.buffer, address, count);
  }

  ints(address: number, count: number) {
    return new Uint32Array(this.memory.buffer, address, count);
  }
}
