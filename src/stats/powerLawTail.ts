/** A power law from `xmin` upward: p(x) ∝ x^-exponent, over whole numbers if `discrete`. */
export interface Tail {
  discrete: boolean;
  xmin: number;
  exponent: number;
}

/** B(2k) / (2k)! */
const EULER_MACLAURIN = [1 / 12, -1 / 720, 1 / 30_240, -1 / 1_209_600, 1 / 47_900_160];

/** Hurwitz's ζ(s, q) times q^s, which stays near 1 where ζ itself would underflow. */
export function scaledZeta(s: number, q: number): number {
  let [total, x, term] = [0, q, 1];
  for (; x < 12 + 2 * s && term > 1e-17; term = (q / ++x) ** s) total += term;
  let rest = x / (s - 1) + 0.5;
  let factor = s / x;
  for (let k = 0; k < EULER_MACLAURIN.length; k++) {
    rest += EULER_MACLAURIN[k] * factor;
    factor *= ((s + 2 * k + 1) * (s + 2 * k + 2)) / (x * x);
  }
  return total + term * rest;
}

/** The share of the tail that is at least x. */
export function survival({discrete, xmin, exponent}: Tail, x: number): number {
  if (!discrete) return (xmin / x) ** (exponent - 1);
  return ((xmin / x) ** exponent * scaledZeta(exponent, x)) / scaledZeta(exponent, xmin);
}

/** The mean and variance of log(x / xmin) are the first two derivatives of log ζ. */
function discreteMoments(exponent: number, xmin: number) {
  const step = 1e-4 * (exponent - 1);
  const [below, at, above] = [-step, 0, step].map(shift => Math.log(scaledZeta(exponent + shift, xmin)));
  return {mean: (below - above) / (2 * step), variance: (below - 2 * at + above) / step ** 2};
}

/** By maximum likelihood, from the sample's mean of log(x / xmin). */
export function exponentFor(discrete: boolean, xmin: number, meanLog: number): number {
  if (!discrete) return 1 + 1 / meanLog;
  // The model's mean is convex and falling in the exponent, so after one step Newton's method closes in from below.
  let exponent = 1 + 1 / (meanLog + Math.log(xmin / (xmin - 0.5)));
  for (let round = 0; round < 50; round++) {
    const {mean, variance} = discreteMoments(exponent, xmin);
    const step = Math.max((mean - meanLog) / variance, (1 - exponent) / 2);
    exponent += step;
    if (Math.abs(step) < 1e-8 * exponent) break;
  }
  return exponent;
}

/** From the Fisher information of `size` points, with xmin taken as known. */
export const exponentError = ({discrete, xmin, exponent}: Tail, size: number) =>
  discrete ? 1 / Math.sqrt(size * discreteMoments(exponent, xmin).variance) : (exponent - 1) / Math.sqrt(size);
