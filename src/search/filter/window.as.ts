// The adapted step under the paper's uniform observation noise, in float64: a burst may be millions of scales away.
import {uniform} from './draws.as';
import {count} from './lanes.as';

/** P(Z > z) × exp(z²/2) for z ≥ 0, to eight digits: the rational form of Hart (1968), then a continued fraction. */
function scaledTail(z: f64): f64 {
  if (z > 7) return 0.3989422804014327 / (z + 1 / (z + 2 / (z + 3 / (z + 4 / (z + 0.65)))));
  const high = ((0.0352624965998911 * z + 0.700383064443688) * z + 6.37396220353165) * z + 33.912866078383;
  const above = ((high * z + 112.079291497871) * z + 221.213596169931) * z + 220.206867912376;
  const low = ((0.0883883476483184 * z + 1.75566716318264) * z + 16.064177579207) * z + 86.7807322029461;
  return (
    above / ((((low * z + 296.564248779674) * z + 637.333633378831) * z + 793.826512519948) * z + 440.413735824752)
  );
}

/** log P(|Z − middle| < half), finite however far out the interval lies. */
export function logNormalMass(middle: f64, half: f64): f64 {
  const a = abs(middle) - half;
  const b = abs(middle) + half;
  if (half < 1e-4 && b * half < 1e-2) return Math.log(0.7978845608028654 * half) - (middle * middle) / 2;
  if (a < 0) return Math.log(1 - scaledTail(-a) * Math.exp((-a * a) / 2) - scaledTail(b) * Math.exp((-b * b) / 2));
  const fall = 2 * half * abs(middle);
  return Math.log(scaledTail(a) - (fall > 20 ? 0 : scaledTail(b) * Math.exp(-fall))) - (a * a) / 2;
}

/** A standard normal draw given that it lies within `half` of `middle`, by rejection (Robert 1995). */
function truncatedNormal(middle: f64, half: f64): f64 {
  const a = abs(middle) - half;
  const b = abs(middle) + half;
  const rate = (a + Math.sqrt(a * a + 4)) / 2;
  const inTail = a > -0.5 && rate * half > 0.75;
  const nearest = a > 0 ? a : 0;
  const from = a > -6 ? a : -6;
  const width = (b < nearest + 6 ? b : nearest + 6) - from;
  let z: f64;
  let penalty: f64;
  let chance: f64;
  do {
    z = inTail ? a - Math.log(inline.always(uniform())) / rate : from + width * inline.always(uniform());
    penalty = (inTail ? (z - rate) * (z - rate) : (z - nearest) * (z + nearest)) / 2;
    chance = inline.always(uniform());
  } while (z > b || (chance > 1 - penalty && chance > Math.exp(-penalty)));
  return middle < 0 ? -z : z;
}

/** For each state, the log probability that a Gaussian step of its own scale ends within `half` of −shift. */
export function reachWindow(logs: usize, states: usize, scales: usize, shift: f64, half: f64): void {
  let lastState: f32 = NaN;
  let lastScale: f32 = NaN;
  let value: f64 = 0;
  for (let j = 0; j < count; j++) {
    const state = load<f32>(states + (j << 2));
    const scale = load<f32>(scales + (j << 2));
    // Resampling leaves copies side by side.
    if (state != lastState || scale != lastScale) value = logNormalMass((shift + state) / scale, half / scale);
    store<f64>(logs + (j << 3), value);
    lastState = state;
    lastScale = scale;
  }
}

/** Draws that step from each chosen ancestor. */
export function drawInWindow(out: usize, states: usize, scales: usize, ancestors: usize, shift: f64, half: f64): void {
  for (let i = 0; i < count; i++) {
    const ancestor = load<i32>(ancestors + (i << 2)) << 2;
    const from = shift + load<f32>(states + ancestor);
    const scale = f64(load<f32>(scales + ancestor));
    store<f32>(out + (i << 2), f32(from + scale * inline.always(truncatedNormal(-from / scale, half / scale))));
  }
}
