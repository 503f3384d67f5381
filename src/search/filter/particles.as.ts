// The filter's inner loops, four particles at a time. Arguments of type usize are addresses of arrays.
// Arrays of states are padded with NaN, which fails every comparison and so never counts.
import {all, bytes, count, countOf, expMinus, largestOf, log, rounded, sumOf} from './lanes.as';

export {divide, normals, setSeed, uniform, uniforms, widen} from './draws.as';
export {setCount} from './lanes.as';
export {drawInWindow, logNormalMass, reachWindow} from './window.as';

const RESULTS: usize = 64;

/** The system model: turns `draws` into the predicted states. */
export function predict(draws: usize, states: usize, scale: f32, shift: f32, floor: f32, ceiling: f32): void {
  const scales = all(scale);
  const shifts = all(shift);
  const floors = all(floor);
  const ceilings = all(ceiling);
  for (const end = draws + bytes; draws < end; draws += 16, states += 16) {
    const x = f32x4.add(f32x4.add(v128.load(states), shifts), f32x4.mul(v128.load(draws), scales));
    v128.store(draws, f32x4.pmin(f32x4.pmax(x, floors), ceilings));
  }
}

/** Gives weight 1 to the states within `half` of 0, and counts them. */
export function weighWindow(weights: usize, states: usize, half: f32): i32 {
  const halves = all(half);
  let total = i32x4.splat(0);
  for (const end = weights + bytes; weights < end; weights += 16, states += 16) {
    const weight = i32x4.shr_u(f32x4.le(f32x4.abs(v128.load(states)), halves), 31);
    v128.store(weights, weight);
    total = i32x4.add(total, weight);
  }
  return countOf(total);
}

export function logGaussian(out: usize, states: usize, precision: f32): void {
  for (let i: usize = 0; i < bytes; i += 16) {
    const x = v128.load(states + i);
    v128.store(out + i, f32x4.mul(f32x4.mul(x, x), all(-0.5 * precision)));
  }
}

/** a·v − n·log(1 + p·(exp(v) − 1)) with v = sign·x: the form of the negative binomial that float32 can hold. */
export function logNegativeBinomial(out: usize, states: usize, sign: f32, a: f32, n: f32, p: f32): void {
  for (let i: usize = 0; i < bytes; i += 16) {
    const v = f32x4.mul(v128.load(states + i), all(sign));
    v128.store(out + i, f32x4.mul(inline.always(expMinus(v, 1)), all(p)));
  }
  for (let i: usize = 0; i < bytes; i += 16) {
    const t = v128.load(out + i);
    const sum = f32x4.add(t, all(1));
    const log1p = f32x4.add(inline.always(log(sum)), f32x4.div(f32x4.sub(t, f32x4.sub(sum, all(1))), sum));
    v128.store(out + i, f32x4.sub(f32x4.mul(v128.load(states + i), all(sign * a)), f32x4.mul(log1p, all(n))));
  }
}

/**
 * Turns log weights into whole numbers up to `unit`, so that their running sum is exact. Returns their total,
 * and leaves the log of the mean weight and the effective sample size in RESULTS.
 */
export function normalize(weights: usize, unit: f32): i32 {
  let tops = all(-Infinity);
  for (let i: usize = 0; i < bytes; i += 16) tops = f32x4.pmax(tops, v128.load(weights + i));
  const top = largestOf(tops);
  let total = i32x4.splat(0);
  let squares = all(0);
  for (let i: usize = 0; i < bytes; i += 16) {
    const power = f32x4.pmax(all(-30), f32x4.sub(v128.load(weights + i), all(top)));
    const weight = f32x4.mul(inline.always(expMinus(power, 0)), all(unit));
    const whole = inline.always(rounded(weight));
    v128.store(weights + i, whole);
    total = i32x4.add(total, whole);
    squares = f32x4.add(squares, f32x4.mul(weight, weight));
  }
  const sum = f64(countOf(total));
  store<f64>(RESULTS, Math.log(sum / unit / count) + top);
  store<f64>(RESULTS, (sum * sum) / sumOf(squares), 8);
  return i32(sum);
}

/** New particle i descends from the one whose cumulative weight first reaches (i + offset) / count. No branches. */
export function chooseAncestors(ancestors: usize, weights: usize, total: i32, offset: f32): void {
  memory.fill(ancestors, 0, bytes);
  const none = i32x4.splat(0);
  const scale = all(f32(count) / f32(total));
  const shift = all(0.5 - offset);
  // Each particle signs the slot where its offspring would start. One with none is overwritten by the next.
  let before = none;
  for (let j = 0; j < count; j += 4, weights += 16) {
    const own = v128.load(weights);
    let sums = i32x4.add(own, i32x4.shuffle(none, own, 3, 4, 5, 6));
    sums = i32x4.add(i32x4.add(sums, i32x4.shuffle(none, sums, 2, 3, 4, 5)), before);
    before = i32x4.shuffle(sums, sums, 3, 3, 3, 3);
    const start = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(i32x4.sub(sums, own)), scale), shift);
    const slots = i32x4.add(i32x4.shl(inline.always(rounded(start)), 2), i32x4.splat(i32(ancestors)));
    store<i32>(i32x4.extract_lane(slots, 0), j);
    store<i32>(i32x4.extract_lane(slots, 1), j + 1);
    store<i32>(i32x4.extract_lane(slots, 2), j + 2);
    store<i32>(i32x4.extract_lane(slots, 3), j + 3);
  }
  // The padding descends from the padding. A running maximum then fills the unsigned slots.
  for (let j = count; usize(j) << 2 < bytes; j++) store<i32>(ancestors + (j << 2), j);
  before = none;
  for (const end = ancestors + bytes; ancestors < end; ancestors += 16) {
    let most = v128.load(ancestors);
    most = i32x4.max_s(most, i32x4.shuffle(most, most, 0, 0, 1, 2));
    most = i32x4.max_s(most, i32x4.shuffle(most, most, 0, 0, 0, 1));
    v128.store(ancestors, i32x4.max_s(most, before));
    before = i32x4.max_s(before, i32x4.shuffle(most, most, 3, 3, 3, 3));
  }
}

export function gather(out: usize, values: usize, indices: usize): void {
  for (const end = out + bytes; out < end; out += 16, indices += 16) {
    store<i32>(out, load<i32>(values + (load<i32>(indices) << 2)));
    store<i32>(out, load<i32>(values + (load<i32>(indices, 4) << 2)), 4);
    store<i32>(out, load<i32>(values + (load<i32>(indices, 8) << 2)), 8);
    store<i32>(out, load<i32>(values + (load<i32>(indices, 12) << 2)), 12);
  }
}

/** Returns the mean, and leaves the least and the greatest state in RESULTS. */
export function meanAndRange(states: usize): f64 {
  let sum = all(0);
  let least = all(Infinity);
  let greatest = all(-Infinity);
  for (const end = states + bytes; states < end; states += 32) {
    const x = v128.load(states);
    const y = v128.load(states, 16);
    sum = f32x4.add(sum, f32x4.add(v128.and(x, f32x4.eq(x, x)), v128.and(y, f32x4.eq(y, y))));
    least = f32x4.pmin(least, f32x4.pmin(x, y));
    greatest = f32x4.pmax(greatest, f32x4.pmax(x, y));
  }
  store<f64>(RESULTS, -largestOf(f32x4.neg(least)));
  store<f64>(RESULTS, largestOf(greatest), 8);
  return sumOf(sum) / count;
}

/** The log of the mean of exp(state). */
export function logMeanExp(states: usize, near: f32): f64 {
  let sum = all(0);
  for (let i: usize = 0; i < bytes; i += 16) {
    const x = f32x4.sub(v128.load(states + i), all(near));
    sum = f32x4.add(sum, v128.and(inline.always(expMinus(x, 1)), f32x4.eq(x, x)));
  }
  return Math.log1p(sumOf(sum) / count) + near;
}

function countUpTo(states: usize, limit: f32): i32 {
  const limits = all(limit);
  let total = i32x4.splat(0);
  for (const end = states + bytes; states < end; states += 64) {
    const first = i32x4.add(f32x4.le(v128.load(states), limits), f32x4.le(v128.load(states, 16), limits));
    const second = i32x4.add(f32x4.le(v128.load(states, 32), limits), f32x4.le(v128.load(states, 48), limits));
    total = i32x4.sub(total, i32x4.add(first, second));
  }
  return countOf(total);
}

/** Counting beats sorting: false position on the empirical distribution, to within a thousandth in rank. */
export function quantile(states: usize, share: f32, low: f32, high: f32): f32 {
  const rank = share * f32(count);
  const tolerance = max<f32>(0.5, f32(count) / 1000);
  let under = rank;
  let over = f32(count) - rank;
  let side = 0;
  for (let pass = 0; pass < 60; pass++) {
    const guess = low + (high - low) * (under / (under + over));
    if (!(guess > low && guess < high)) return guess;
    const miss = f32(countUpTo(states, guess)) - rank;
    if (abs(miss) <= tolerance) return guess;
    // The Illinois rule halves the end that has not moved.
    if (miss < 0) {
      if (side < 0) over /= 2;
      low = guess;
      under = -miss;
      side = -1;
    } else {
      if (side > 0) under /= 2;
      high = guess;
      over = miss;
      side = 1;
    }
  }
  return high;
}
