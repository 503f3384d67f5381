// AssemblyScript: the kernel's inner loops. Every `usize` is an address in the shared memory.
//
// A slot is a POI or a proxy point: its unit vector split into float32 high and low parts, so that points a
// millimetre apart keep their difference, as (x, y, z, log w, x low, y low, z low, unused).
// A panel joins a run of slots (rows) with a list of slots (columns, padded to fours with the last slot).
// Its entries are stored in tiles of 4 × 4, a row of tiles at a time.
import {all, constant, exp2, log, logRoot, mad, squaredKm, squaredLength} from './lanes.as';

const SLOT: usize = 32;
const TILE: usize = 64;
// The log distance of padding, and of pairs that must not count.
const ABSENT = memory.data<f32>([1e6]);
const LOG2_E = memory.data<f32>([1.44269504]);
// A geodesic is at least its chord c on the polar radius, and at most c + c³/7 on the equatorial one.
const BOUNDS = memory.data<f32>([1e-12, 6356, 6382.0 / 7, 6382]);

function int(at: usize, index: i32): i32 {
  return load<i32>(at + ((<usize>index) << 2));
}

function float(at: usize, index: i32): usize {
  return at + ((<usize>index) << 2);
}

/** Stores the transpose of four vectors. */
function transpose(a: v128, b: v128, c: v128, d: v128, out: usize): void {
  const ab0 = f32x4.shuffle(a, b, 0, 4, 1, 5);
  const ab1 = f32x4.shuffle(a, b, 2, 6, 3, 7);
  const cd0 = f32x4.shuffle(c, d, 0, 4, 1, 5);
  const cd1 = f32x4.shuffle(c, d, 2, 6, 3, 7);
  v128.store(out, f32x4.shuffle(ab0, cd0, 0, 1, 4, 5));
  v128.store(out, f32x4.shuffle(ab0, cd0, 2, 3, 6, 7), 16);
  v128.store(out, f32x4.shuffle(ab1, cd1, 0, 1, 4, 5), 32);
  v128.store(out, f32x4.shuffle(ab1, cd1, 2, 3, 6, 7), 48);
}

/** Half of each of four listed slots, as four vectors of one field each. */
function gatherHalf(half: usize, list: usize, out: usize): void {
  inline.always(
    transpose(
      v128.load(half + <usize>int(list, 0) * SLOT),
      v128.load(half + <usize>int(list, 1) * SLOT),
      v128.load(half + <usize>int(list, 2) * SLOT),
      v128.load(half + <usize>int(list, 3) * SLOT),
      out,
    ),
  );
}

function gatherSlots(slots: usize, list: usize, out: usize): void {
  gatherHalf(slots, list, out);
  gatherHalf(slots + 16, list, out + 64);
}

function difference(a: usize, b: usize): v128 {
  return f32x4.add(f32x4.sub(v128.load(a), v128.load(b)), f32x4.sub(v128.load(a, 64), v128.load(b, 64)));
}

function sum(a: usize, b: usize): v128 {
  return f32x4.add(v128.load(a), v128.load(b));
}

/** km² between two sets of four gathered slots. */
function between(a: usize, b: usize): v128 {
  return inline.always(
    squaredKm(
      difference(a, b),
      difference(a + 16, b + 16),
      difference(a + 32, b + 32),
      sum(a, b),
      sum(a + 16, b + 16),
      sum(a + 32, b + 32),
    ),
  );
}

/** log d of each listed pair of slots. */
export function measurePairs(slots: usize, first: usize, second: usize, count: i32, scratch: usize, out: usize): void {
  for (let i = 0; i < count; i += 4) {
    gatherSlots(slots, float(first, i), scratch);
    gatherSlots(slots, float(second, i), scratch + 128);
    v128.store(float(out, i), inline.always(logRoot(inline.always(between(scratch, scratch + 128)))));
  }
}

/**
 * Fills a panel with log d, and leaves its gathered columns in the scratch space after 128 bytes. A slot
 * never meets itself; in a symmetric panel, two of its rows meet once.
 */
export function measure(
  slots: usize,
  panel: usize,
  entries: usize,
  padding: i32,
  symmetric: bool,
  scratch: usize,
): void {
  const start = int(panel, 0);
  const rows = int(panel, 1);
  const list = <usize>int(panel, 2);
  const columns = int(panel, 3);
  for (let c = 0; c < columns; c += 4) gatherSlots(slots, float(list, c), scratch + 128 + <usize>c * SLOT);

  for (let r = 0; r < ((rows + 3) & ~3); r++) {
    let out = entries + <usize>(r >> 2) * <usize>columns * 16 + <usize>(r & 3) * 16;
    if (r >= rows) {
      for (let c = 0; c < columns; c += 4, out += TILE) v128.store(out, constant(ABSENT));
      continue;
    }
    for (let field: usize = 0; field < SLOT; field += 4) {
      v128.store(scratch + field * 4, v128.load32_splat(slots + <usize>(start + r) * SLOT + field));
    }
    // Two short loops overlap better in the processor than one long one.
    for (let c = 0, at = out; c < columns; c += 4, at += TILE) {
      v128.store(at, inline.always(between(scratch, scratch + 128 + <usize>c * SLOT)));
    }
    const before = i32x4.splat((symmetric ? start : start + r) - 1);
    const after = i32x4.splat(start + r + 1);
    for (let c = 0; c < columns; c += 4, out += TILE) {
      const column = v128.load(float(list, c));
      const met = v128.and(i32x4.gt_s(column, before), i32x4.lt_s(column, after));
      const absent = v128.or(met, i32x4.eq(column, i32x4.splat(padding)));
      v128.store(out, v128.bitselect(constant(ABSENT), inline.always(logRoot(v128.load(out))), absent));
    }
  }
}

/** Stores four lanes of least, then four of greatest, log d. */
export function extremes(entries: usize, bytes: usize, out: usize): void {
  let least = constant(ABSENT);
  let greatest = f32x4.neg(least);
  for (let i: usize = 0; i < bytes; i += 16) {
    const value = v128.load(entries + i);
    least = f32x4.pmin(least, value);
    greatest = f32x4.pmax(greatest, v128.bitselect(value, greatest, f32x4.lt(value, constant(ABSENT))));
  }
  v128.store(out, least);
  v128.store(out, greatest, 16);
}

/** out = exp(−θ1 (log d − centre)) */
export function exponentiate(logs: usize, out: usize, bytes: usize, theta1: f32, centre: f32): void {
  const slope = all(-theta1 * load<f32>(LOG2_E));
  const offset = all(theta1 * centre * load<f32>(LOG2_E));
  for (let i: usize = 0; i < bytes; i += 16) {
    const value = v128.load(logs + i);
    v128.store(out + i, v128.and(inline.always(exp2(mad(value, slope, offset))), f32x4.lt(value, constant(ABSENT))));
  }
}

/** out = entries ∘ (log d − centre) */
export function scale(logs: usize, entries: usize, out: usize, bytes: usize, centre: f32): void {
  for (let i: usize = 0; i < bytes; i += 16) {
    v128.store(out + i, f32x4.mul(v128.load(entries + i), f32x4.sub(v128.load(logs + i), all(centre))));
  }
}

function scatter(list: usize, columns: i32, sums: usize, y: usize): void {
  for (let c = 0; c < columns; c++) {
    const at = float(y, int(list, c));
    store<f32>(at, load<f32>(at) + load<f32>(float(sums, c)));
  }
}

/** For one panel P: y[rows] += P x[columns] and y[columns] += Pᵀ x[rows]. */
function exchange(panel: usize, entries: usize, x: usize, y: usize, scratch: usize): void {
  const start = int(panel, 0);
  const list = <usize>int(panel, 2);
  const columns = int(panel, 3);
  const bytes = (<usize>columns) << 2;
  const sums = scratch + 64;
  const gathered = sums + bytes;
  for (let c = 0; c < columns; c += 4) {
    let four = v128.load32_zero(float(x, int(list, c)));
    four = v128.load32_lane(float(x, int(list, c + 1)), four, 1);
    four = v128.load32_lane(float(x, int(list, c + 2)), four, 2);
    v128.store(float(gathered, c), v128.load32_lane(float(x, int(list, c + 3)), four, 3));
    v128.store(float(sums, c), all(0));
  }
  for (let r = start, end = start + int(panel, 1); r < end; r += 4) {
    const x0 = v128.load32_splat(float(x, r));
    const x1 = v128.load32_splat(float(x, r), 4);
    const x2 = v128.load32_splat(float(x, r), 8);
    const x3 = v128.load32_splat(float(x, r), 12);
    let y0 = all(0);
    let y1 = y0;
    let y2 = y0;
    let y3 = y0;
    for (let at = sums; at < gathered; at += 16, entries += TILE) {
      const column = v128.load(at + bytes);
      const e0 = v128.load(entries);
      const e1 = v128.load(entries, 16);
      const e2 = v128.load(entries, 32);
      const e3 = v128.load(entries, 48);
      y0 = mad(e0, column, y0);
      y1 = mad(e1, column, y1);
      y2 = mad(e2, column, y2);
      y3 = mad(e3, column, y3);
      v128.store(at, f32x4.add(mad(e0, x0, mad(e1, x1, v128.load(at))), mad(e2, x2, f32x4.mul(e3, x3))));
    }
    inline.always(transpose(y0, y1, y2, y3, scratch));
    const total = f32x4.add(sum(scratch, scratch + 16), sum(scratch + 32, scratch + 48));
    v128.store(float(y, r), f32x4.add(v128.load(float(y, r)), total));
  }
  scatter(list, columns, sums, y);
}

/** For one panel P: y[columns] += Pᵀ values, with one value for each row. */
function spread(panel: usize, entries: usize, values: usize, y: usize, sums: usize): void {
  const columns = int(panel, 3);
  const end = float(sums, columns);
  for (let at = sums; at < end; at += 16) v128.store(at, all(0));
  for (let r = 0, rows = int(panel, 1); r < rows; r += 4) {
    const x0 = v128.load32_splat(float(values, r));
    const x1 = v128.load32_splat(float(values, r), 4);
    const x2 = v128.load32_splat(float(values, r), 8);
    const x3 = v128.load32_splat(float(values, r), 12);
    for (let at = sums; at < end; at += 16, entries += TILE) {
      const first = mad(v128.load(entries), x0, mad(v128.load(entries, 16), x1, v128.load(at)));
      v128.store(at, f32x4.add(first, mad(v128.load(entries, 32), x2, f32x4.mul(v128.load(entries, 48), x3))));
    }
  }
  scatter(<usize>int(panel, 2), columns, sums, y);
}

// A panel's record: first row, rows, address of its column list, columns, byte offset of its entries.
const PANEL: usize = 20;

export function exchangeAll(panels: usize, count: i32, entries: usize, x: usize, y: usize, scratch: usize): void {
  for (let i = 0; i < count; i++, panels += PANEL) exchange(panels, entries + <usize>int(panels, 4), x, y, scratch);
}

/** Hands the values of each panel's rows down to its columns. */
export function spreadAll(panels: usize, count: i32, entries: usize, y: usize, scratch: usize): void {
  for (let i = 0; i < count; i++, panels += PANEL) {
    spread(panels, entries + <usize>int(panels, 4), float(y, int(panels, 0)), y, scratch);
  }
}

/** One Gauss–Seidel sweep: each row's residual moves to `taken`, and the damped share flows along its links. */
export function sweep(
  panels: usize,
  count: i32,
  entries: usize,
  kept: usize,
  damping: f32,
  residual: usize,
  taken: usize,
  scratch: usize,
): void {
  for (let i = 0; i < count; i++, panels += PANEL) {
    const start = int(panels, 0);
    const rows = int(panels, 1);
    for (let r = 0; r < rows; r++) {
      const value = load<f32>(float(residual, start + r));
      store<f32>(float(taken, start + r), value);
      store<f32>(float(residual, start + r), 0);
      const total = load<f32>(float(kept, start + r));
      store<f32>(float(scratch, r), total > 0 ? (value / total) * damping : 0);
    }
    v128.store(float(scratch, rows), all(0));
    spread(panels, entries + <usize>int(panels, 4), scratch, residual, float(scratch, rows + 4));
  }
}

/**
 * Copies the listed slots s for which log w − θ1 log d can reach `least` from somewhere in a ball, and
 * returns how many they are.
 */
export function shortlist(
  slots: usize,
  list: usize,
  count: i32,
  x: f32,
  y: f32,
  z: f32,
  radius: f32,
  theta1: f32,
  least: f32,
  scratch: usize,
  out: usize,
): i32 {
  let kept = 0;
  for (let i = 0; i < count; i += 4) {
    inline.always(gatherHalf(slots, float(list, i), scratch));
    const chord = f32x4.sqrt(
      squaredLength(
        f32x4.sub(v128.load(scratch), all(x)),
        f32x4.sub(v128.load(scratch, 16), all(y)),
        f32x4.sub(v128.load(scratch, 32), all(z)),
      ),
    );
    const far = f32x4.add(chord, all(radius));
    const km =
      theta1 >= 0
        ? f32x4.mul(f32x4.pmax(f32x4.sub(chord, all(radius)), constant(BOUNDS)), constant(BOUNDS + 4))
        : f32x4.mul(mad(f32x4.mul(far, far), constant(BOUNDS + 8), constant(BOUNDS + 12)), far);
    const passed = i32x4.bitmask(
      f32x4.ge(mad(inline.always(log(km)), all(-theta1), v128.load(scratch, 48)), all(least)),
    );
    store<i32>(float(out, kept), int(list, i));
    store<i32>(float(out, kept + (passed & 1)), int(list, i + 1));
    store<i32>(float(out, kept + popcnt(passed & 3)), int(list, i + 2));
    store<i32>(float(out, kept + popcnt(passed & 7)), int(list, i + 3));
    kept += popcnt(passed);
  }
  return kept;
}

/**
 * Turns a panel that was just measured into probabilities, with 0 for those under μ. Each row's log Z is
 * replaced by the probability it keeps. Returns the number of links kept.
 */
export function keepLinks(panel: usize, entries: usize, totals: usize, theta1: f32, logMu: f32, scratch: usize): i32 {
  const columns = int(panel, 3);
  let count = i32x4.splat(0);
  for (let r = 0, rows = int(panel, 1); r < ((rows + 3) & ~3); r++) {
    const total = float(totals, int(panel, 0) + r);
    const logTotal = v128.load32_splat(total);
    let at = entries + <usize>(r >> 2) * <usize>columns * 16 + <usize>(r & 3) * 16;
    let mass = all(0);
    for (let c = 0; c < columns; c += 4, at += TILE) {
      const logD = v128.load(at);
      const logP = mad(logD, all(-theta1), f32x4.sub(v128.load(scratch + <usize>c * SLOT, 128 + 48), logTotal));
      const kept = v128.and(f32x4.ge(logP, all(logMu)), f32x4.lt(logD, constant(ABSENT)));
      const p = v128.and(inline.always(exp2(f32x4.mul(logP, constant(LOG2_E)))), kept);
      v128.store(at, p);
      mass = f32x4.add(mass, p);
      count = i32x4.sub(count, kept);
    }
    mass = f32x4.add(mass, f32x4.shuffle(mass, mass, 2, 3, 0, 1));
    if (r < rows) store<f32>(total, f32x4.extract_lane(mass, 0) + f32x4.extract_lane(mass, 1));
  }
  count = i32x4.add(count, i32x4.shuffle(count, count, 2, 3, 0, 1));
  return i32x4.extract_lane(count, 0) + i32x4.extract_lane(count, 1);
}
