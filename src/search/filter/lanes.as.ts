// Arithmetic on four float32 lanes, and the size of the arrays that the loops run over.

export let count: i32 = 0;
export let bytes: usize = 0;

export function setCount(particles: i32, padded: i32): void {
  count = particles;
  bytes = usize(padded) << 2;
}

export function all(value: f32): v128 {
  return f32x4.splat(value);
}

/** The i-th of a table of 32-bit constants. In V8 a load is cheaper than a literal vector. */
export function constant(table: usize, i: usize): v128 {
  return v128.load32_splat(table + (i << 2));
}

export function horner(sum: v128, x: v128, table: usize, i: usize): v128 {
  return f32x4.add(f32x4.mul(sum, x), constant(table, i));
}

/** The cubic whose coefficients, highest power first, start the table. */
export function cubic(x: v128, table: usize): v128 {
  return horner(horner(horner(constant(table, 0), x, table, 1), x, table, 2), x, table, 3);
}

export function sumOf(v: v128): f64 {
  return f64(f32x4.extract_lane(v, 0)) + f32x4.extract_lane(v, 1) + f32x4.extract_lane(v, 2) + f32x4.extract_lane(v, 3);
}

export function countOf(v: v128): i32 {
  return i32x4.extract_lane(v, 0) + i32x4.extract_lane(v, 1) + i32x4.extract_lane(v, 2) + i32x4.extract_lane(v, 3);
}

export function largestOf(v: v128): f32 {
  const pairs = f32x4.pmax(v, f32x4.shuffle(v, v, 2, 3, 0, 1));
  return max(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1));
}

const ONE = memory.data<f32>([1]);
const LN_2 = memory.data<f32>([0.69314718]);
const LOG2_E = memory.data<f32>([1.44269504]);
const ROOT_HALF = memory.data<f32>([0.70710678]);
const ROUNDER = memory.data<f32>([12582912]);
const POWER_BOUNDS = memory.data<f32>([-80, 80]);
const LOG_SERIES = memory.data<f32>([0.2987173, 0.3997754, 0.6666677, 2]);
const EXP_SERIES = memory.data<f32>([0.00139336, 0.00836915, 0.04166646, 0.16666505, 0.5, 1]);

/** Adding 1.5 × 2²³ leaves the nearest integer in the low bits, at a fraction of the cost of a conversion. */
export function rounded(x: v128): v128 {
  const rounder = constant(ROUNDER, 0);
  return i32x4.sub(f32x4.add(x, rounder), rounder);
}

export function log(x: v128): v128 {
  const one = constant(ONE, 0);
  const exponent = i32x4.shr_s(i32x4.sub(x, constant(ROOT_HALF, 0)), 23);
  const mantissa = i32x4.sub(x, i32x4.shl(exponent, 23));
  const s = f32x4.div(f32x4.sub(mantissa, one), f32x4.add(mantissa, one));
  const series = inline.always(cubic(f32x4.mul(s, s), LOG_SERIES));
  return f32x4.add(f32x4.mul(s, series), f32x4.mul(f32x4.convert_i32x4_s(exponent), constant(LN_2, 0)));
}

/** exp(x) − less, keeping its relative precision near x = 0 when `less` is 1. */
export function expMinus(power: v128, less: f32): v128 {
  const x = f32x4.pmax(f32x4.pmin(power, constant(POWER_BOUNDS, 1)), constant(POWER_BOUNDS, 0));
  const n = inline.always(rounded(f32x4.mul(x, constant(LOG2_E, 0))));
  const r = f32x4.sub(x, f32x4.mul(f32x4.convert_i32x4_s(n), constant(LN_2, 0)));
  const high = inline.always(cubic(r, EXP_SERIES));
  const series = f32x4.mul(r, horner(horner(high, r, EXP_SERIES, 4), r, EXP_SERIES, 5));
  const scale = i32x4.add(i32x4.shl(n, 23), constant(ONE, 0));
  return f32x4.add(f32x4.mul(scale, series), f32x4.sub(scale, all(less)));
}
