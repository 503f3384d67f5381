// Seeded random draws.
import {all, bytes, constant, cubic, log} from './lanes.as';

const HASH = memory.data<i32>([0x21f0aaad, 0x735a2d97, 0x61c88647 << 2]);
const UNIT = memory.data<f32>([1, 0.99999994, 0.5, -2]);
const SINE = memory.data<f32>([-0.554636, 2.5420691, -5.1671428, 3.141582]);
const COSINE = memory.data<f32>([-1.2221271, 4.0412838, -4.933938, 0.9999933]);

let generator: u64 = 0;

export function setSeed(seed: u32): void {
  generator = seed;
}

/** SplitMix64. */
function nextBits(): u64 {
  let z = (generator += (u64(0x9e3779b9) << 32) | 0x7f4a7c15);
  z = (z ^ (z >> 30)) * ((u64(0xbf58476d) << 32) | 0x1ce4e5b9);
  z = (z ^ (z >> 27)) * ((u64(0x94d049bb) << 32) | 0x133111eb);
  return z ^ (z >> 31);
}

export function uniform(): f64 {
  return (f64(i64(inline.always(nextBits()) >> 12)) + 0.5) / 4503599627370496;
}

/** Uniform on (0, 1): a hash of a counter under a fresh 64-bit key, so that no draw waits for the one before. */
export function uniforms(out: usize): void {
  const key = nextBits();
  const salt = i32x4.splat(i32(key >> 32));
  const first = constant(HASH, 0);
  const second = constant(HASH, 1);
  const stride = constant(HASH, 2);
  const one = constant(UNIT, 0);
  const nearlyOne = constant(UNIT, 1);
  let counter = i32x4.add(i32x4.splat(i32(key)), i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(0x61c88647)));
  for (const end = out + bytes; out < end; out += 16) {
    let z = i32x4.mul(v128.xor(counter, i32x4.shr_u(counter, 16)), first);
    z = i32x4.mul(v128.xor(v128.xor(z, salt), i32x4.shr_u(z, 15)), second);
    v128.store(out, f32x4.sub(v128.or(i32x4.shr_u(z, 9), one), nearlyOne));
    counter = i32x4.add(counter, stride);
  }
}

/** Box–Muller, in two short loops that the processor overlaps better than one long one. */
export function normals(out: usize): void {
  uniforms(out);
  const end = out + bytes;
  for (let at = out; at < end; at += 32) {
    v128.store(at, f32x4.sqrt(f32x4.mul(inline.always(log(v128.load(at))), constant(UNIT, 3))));
  }
  for (let at = out; at < end; at += 32) {
    const radius = v128.load(at);
    const turn = f32x4.sub(v128.load(at, 16), constant(UNIT, 2));
    const t2 = f32x4.mul(turn, turn);
    // The sine and cosine of half the angle, then the double-angle formulas.
    const sine = f32x4.mul(turn, inline.always(cubic(t2, SINE)));
    const cosine = inline.always(cubic(t2, COSINE));
    const twice = f32x4.mul(f32x4.add(radius, radius), sine);
    v128.store(at, f32x4.mul(twice, cosine));
    v128.store(at, f32x4.sub(radius, f32x4.mul(twice, sine)), 16);
  }
}

/** Makes Cauchy draws of normal ones. */
export function divide(draws: usize, by: usize): void {
  for (let i: usize = 0; i < bytes; i += 16) {
    v128.store(draws + i, f32x4.div(v128.load(draws + i), f32x4.pmax(f32x4.abs(v128.load(by + i)), all(1e-9))));
  }
}

/** Makes draws from a mixture: the given share of them is widened. */
export function widen(draws: usize, chances: usize, share: f32, factor: f32): void {
  for (let i: usize = 0; i < bytes; i += 16) {
    const scale = v128.bitselect(all(factor), all(1), f32x4.lt(v128.load(chances + i), all(share)));
    v128.store(draws + i, f32x4.mul(v128.load(draws + i), scale));
  }
}
