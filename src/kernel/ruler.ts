import {indices} from '../stats/groups.ts';
import {Arena} from './arena.ts';
import {toFours} from './panels.ts';
import {onSphere, type Positions} from './sphere.ts';

export const SLOT_FLOATS = 8;
const CHUNK = 4096;

/** Stores unit vectors as slots, with one more for padding, and returns their address. */
export function storeSlots(arena: Arena, xyz: Float64Array): number {
  const count = xyz.length / 3;
  const address = arena.allocate(SLOT_FLOATS * (count + 1));
  const slots = arena.floats(address, SLOT_FLOATS * (count + 1));
  for (let i = 0; i < count; i++) {
    for (let axis = 0; axis < 3; axis++) {
      const value = xyz[3 * i + axis];
      slots[SLOT_FLOATS * i + axis] = value;
      slots[SLOT_FLOATS * i + 4 + axis] = value - Math.fround(value);
    }
  }
  slots.set([1, 0, 0, -Infinity], SLOT_FLOATS * count);
  return address;
}

/** log km between chosen points, by the formula that the kernel uses. */
export class Ruler {
  private readonly arena = new Arena();
  private readonly slots: number;
  private readonly buffers: number[];
  private readonly everyone: Int32Array;

  constructor(positions: Positions) {
    this.slots = storeSlots(this.arena, onSphere(positions).xyz);
    this.buffers = [CHUNK, CHUNK, CHUNK, 64].map(size => this.arena.allocate(size));
    this.everyone = indices(positions.lat.length);
  }

  /** From each of `from`, or from one point, to the matching one of `to`, which is every point by default. */
  logDistances(from: Int32Array | number, to: Int32Array = this.everyone): Float32Array {
    const {arena, slots} = this;
    const [first, second, out, scratch] = this.buffers;
    const result = new Float32Array(to.length);
    if (typeof from === 'number') arena.ints(first, Math.min(CHUNK, toFours(to.length))).fill(from);
    for (let start = 0; start < to.length; start += CHUNK) {
      const count = Math.min(CHUNK, to.length - start);
      if (typeof from !== 'number') arena.ints(first, count).set(from.subarray(start, start + count));
      arena.ints(second, count).set(to.subarray(start, start + count));
      arena.loops.measurePairs(slots, first, second, toFours(count), scratch, out);
      result.set(arena.floats(out, count), start);
    }
    return result;
  }
}
