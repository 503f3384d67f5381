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

export function horner(sum: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, x), f32x4.splat(coefficient));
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

/** Adding 1.5 × 2²³ leaves the nearest integer in the low bits, at a fraction of the cost of a conversion. */
export function rounded(x: v128): v128 {
  return i32x4.sub(f32x4.add(x, all(12582912)), all(12582912));
}

export function log(x: v128): v128 {
  const exponent = i32x4.shr_s(i32x4.sub(x, all(0.70710678)), 23);
  const mantissa = i32x4.sub(x, i32x4.shl(exponent, 23));
  const s = f32x4.div(f32x4.sub(mantissa, all(1)), f32x4.add(mantissa, all(1)));
  const s2 = f32x4.mul(s, s);
  const series = horner(horner(horner(all(0.2987173), s2, 0.3997754), s2, 0.6666677), s2, 2);
  return f32x4.add(f32x4.mul(s, series), f32x4.mul(f32x4.convert_i32x4_s(exponent), all(0.69314718)));
}

/** exp(x) − less, keeping its relative precision near x = 0 when `less` is 1. */
export function expMinus(power: v128, less: f32): v128 {
  const x = f32x4.pmax(f32x4.pmin(power, all(80)), all(-80));
  const n = inline.always(rounded(f32x4.mul(x, all(1.44269504))));
  const r = f32x4.sub(x, f32x4.mul(f32x4.convert_i32x4_s(n), all(0.69314718)));
  const high = horner(horner(all(0.00139336), r, 0.00836915), r, 0.04166646);
  const series = f32x4.mul(r, horner(horner(horner(high, r, 0.16666505), r, 0.5), r, 1));
  const scale = i32x4.add(i32x4.shl(n, 23), all(1));
  return f32x4.add(f32x4.mul(scale, series), f32x4.sub(scale, all(less)));
}
