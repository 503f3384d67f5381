// AssemblyScript: elementary functions and the distance, four float32 lanes at a time.

// V8 rebuilds a constant vector each time a loop meets it, which is dearer than loading one from a table.
const EXP2 = memory.data<f32>([1.00000008, 0.693147188, 0.240221075, 0.0555035711, 0.00967603192, 0.00133908634]);
const ATANH = memory.data<f32>([2, 2.0 / 3, 0.4, 2.0 / 7]);
const ASIN = memory.data<f32>([
  1, 0.166666736, 0.0749865166, 0.0450644932, 0.0255488432, 0.0478787904, -0.0476147476, 0.0842982018,
]);
const ONE = memory.data<f32>([1]);
const HALF = memory.data<f32>([0.5]);
const LN_2 = memory.data<f32>([0.693147181]);
const ROOT_HALF = memory.data<f32>([0.707106781]);
// Adding 1.5 · 2^23 leaves the nearest integer in the low bits.
const ROUNDER = memory.data<f32>([12582912]);
// The chord of one millimetre, squared: no distance counts as less.
const LEAST_CHORD = memory.data<f32>([2.4e-20]);
const EQUATOR_KM = memory.data<f32>([6378.137]);
const HALF_FLATTENING = memory.data<f32>([0.5 / 298.257222101]);

export function all(value: f32): v128 {
  return f32x4.splat(value);
}

export function constant(address: usize): v128 {
  return v128.load32_splat(address);
}

/** a · b + c */
export function mad(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

function linear(x: v128, coefficients: usize): v128 {
  return mad(constant(coefficients + 4), x, constant(coefficients));
}

function cubic(x: v128, xx: v128, coefficients: usize): v128 {
  return mad(linear(x, coefficients + 8), xx, linear(x, coefficients));
}

/** 2^x for |x| < 126. */
export function exp2(x: v128): v128 {
  const rounder = constant(ROUNDER);
  const shifted = f32x4.add(x, rounder);
  const f = f32x4.sub(x, f32x4.sub(shifted, rounder));
  const ff = f32x4.mul(f, f);
  return i32x4.add(mad(inline.always(cubic(f, ff, EXP2 + 8)), ff, linear(f, EXP2)), i32x4.shl(shifted, 23));
}

/** The natural logarithm, by the series of atanh on a mantissa in [√½, √2). */
export function log(x: v128): v128 {
  const exponent = i32x4.shr_s(i32x4.sub(x, constant(ROOT_HALF)), 23);
  const mantissa = i32x4.sub(x, i32x4.shl(exponent, 23));
  const one = constant(ONE);
  const s = f32x4.div(f32x4.sub(mantissa, one), f32x4.add(mantissa, one));
  const ss = f32x4.mul(s, s);
  const series = inline.always(cubic(ss, f32x4.mul(ss, ss), ATANH));
  return mad(f32x4.convert_i32x4_s(exponent), constant(LN_2), f32x4.mul(series, s));
}

export function squaredLength(x: v128, y: v128, z: v128): v128 {
  return mad(x, x, mad(y, y, f32x4.mul(z, z)));
}

/** asin(√q) / √q for q ≤ ½. */
function arcRatio(q: v128): v128 {
  const qq = f32x4.mul(q, q);
  return mad(inline.always(cubic(q, qq, ASIN + 16)), f32x4.mul(qq, qq), inline.always(cubic(q, qq, ASIN)));
}

/**
 * km² between two points on GRS80 by Lambert's formula, from the difference and the sum of their unit
 * vectors on the sphere of reduced latitudes. With σ the arc there, q = sin²(σ/2) and the formula is
 *   d = 2a√q · (A − f/2 · ((A − c) X + (A + c) Y)),   A = σ / 2√q,   c = cos(σ/2),
 * where X and Y are the squared polar shares of the sum and of the difference.
 */
export function squaredKm(dx: v128, dy: v128, dz: v128, sx: v128, sy: v128, sz: v128): v128 {
  const half = constant(HALF);
  const quarter = f32x4.mul(half, half);
  const least = constant(LEAST_CHORD);
  const chord = f32x4.pmax(squaredLength(dx, dy, dz), least);
  const opposite = f32x4.pmax(squaredLength(sx, sy, sz), least);
  const c = f32x4.mul(f32x4.sqrt(opposite), half);
  const y = f32x4.div(f32x4.mul(dz, dz), chord);
  let x = f32x4.div(f32x4.mul(sz, sz), opposite);
  let ratio = inline.always(arcRatio(f32x4.mul(f32x4.pmin(chord, opposite), quarter)));

  const obtuse = f32x4.gt(chord, opposite);
  if (v128.any_true(obtuse)) {
    const arc = f32x4.sub(all(1.57079633), f32x4.mul(c, ratio));
    ratio = v128.bitselect(f32x4.div(arc, f32x4.mul(f32x4.sqrt(chord), half)), ratio, obtuse);
    // Within fπ·cos²β of the antipode X has no limit and the geodesic turns over a pole, where X = 1 − Y.
    const overPole = f32x4.pmax(f32x4.sub(all(1), y), all(1e-6));
    const reach = f32x4.mul(overPole, f32x4.mul(constant(HALF_FLATTENING), all(3.14159265)));
    const within = f32x4.pmax(f32x4.sub(all(1), f32x4.div(c, reach)), all(0));
    x = mad(f32x4.mul(within, within), f32x4.sub(overPole, x), x);
  }

  const correction = mad(f32x4.sub(ratio, c), x, f32x4.mul(f32x4.add(ratio, c), y));
  const factor = f32x4.mul(f32x4.sub(ratio, f32x4.mul(correction, constant(HALF_FLATTENING))), constant(EQUATOR_KM));
  return f32x4.mul(chord, f32x4.mul(factor, factor));
}

/** log km, from km². */
export function logRoot(squared: v128): v128 {
  return f32x4.mul(inline.always(log(squared)), constant(HALF));
}
