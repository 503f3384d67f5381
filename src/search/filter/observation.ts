import type {Particles} from './particles.ts';

/** The density of one bin's observation, as a function of u, the state's distance from `centre`. */
export type Observation = WindowObservation | SmoothObservation;

/** The paper's y = x + w, with w uniform on ±half. */
export interface WindowObservation {
  kind: 'window';
  centre: number;
  half: number;
}

/** A log-concave density. All but `logPeak` are relative to the value at u = 0. */
export interface SmoothObservation {
  kind: 'smooth';
  centre: number;
  logPeak: number;
  logDensity(u: number): number;
  /** The first derivative of the log density, and minus the second. */
  derivatives(u: number): {slope: number; curvature: number};
  /** Writes the log density of each drawn state to `weights`. */
  weigh(particles: Particles): void;
}

export class GaussianObservation implements SmoothObservation {
  readonly kind = 'smooth';
  readonly logPeak: number;

  constructor(
    readonly centre: number,
    private readonly variance: number,
  ) {
    this.logPeak = -Math.log(2 * Math.PI * variance) / 2;
  }

  logDensity(u: number) {
    return (-u * u) / (2 * this.variance);
  }

  derivatives(u: number) {
    return {slope: -u / this.variance, curvature: 1 / this.variance};
  }

  weigh({loops, weights, drawn}: Particles) {
    loops.logGaussian(weights.byteOffset, drawn.byteOffset, 1 / this.variance);
  }
}

/** Stirling's series, after stepping up to where it is good to ten digits. */
export function logGamma(x: number): number {
  let product = 1;
  for (; x < 10; x++) product *= x;
  const series = (1 / 12 - (1 / 360 - 1 / (1260 * x * x)) / (x * x)) / x;
  return (x - 0.5) * Math.log(x) - x + Math.log(Math.sqrt(2 * Math.PI) / product) + series;
}

/** A negative binomial count of mean exp(x + offset) and variance mean + mean²/size. */
export class CountObservation implements SmoothObservation {
  readonly kind = 'smooth';
  readonly centre: number;
  readonly logPeak: number;
  private readonly sign: number;
  private readonly linear: number;
  private readonly total: number;
  private readonly share: number;

  constructor(count: number, offset: number, size: number) {
    const mean = count || 0.5;
    this.centre = Math.log(mean) - offset;
    const ways = count && logGamma(count + size) - logGamma(size) - logGamma(count + 1);
    this.logPeak = ways - size * Math.log1p(mean / size) - count * Math.log1p(size / mean);
    // The density is symmetric in (count, u) and (size, −u). Leading with the smaller avoids cancellation.
    this.sign = mean <= size ? 1 : -1;
    this.linear = mean <= size ? count : size;
    this.total = count + size;
    this.share = Math.min(mean, size) / (mean + size);
  }

  logDensity(u: number) {
    const v = this.sign * u;
    return this.linear * v - this.total * Math.log(1 + this.share * (Math.exp(v) - 1));
  }

  derivatives(u: number) {
    const p = 1 / (1 + (1 / this.share - 1) * Math.exp(-this.sign * u));
    return {slope: this.sign * (this.linear - this.total * p), curvature: this.total * p * (1 - p)};
  }

  weigh({loops, weights, drawn}: Particles) {
    loops.logNegativeBinomial(weights.byteOffset, drawn.byteOffset, this.sign, this.linear, this.total, this.share);
  }
}

/** The most likely u under a Gaussian prior, and the posterior's variance there: Newton's method in a bracket. */
export function posteriorMode(observation: SmoothObservation, mean: number, variance: number) {
  let low = -Infinity;
  let high = Infinity;
  let u = mean;
  for (let step = 0; ; step++) {
    const {slope, curvature} = observation.derivatives(u);
    const pull = slope - (u - mean) / variance;
    const precision = curvature + 1 / variance;
    const next = u + pull / precision;
    if ((pull * pull < 0.02 * precision && Math.abs(next - u) < 0.5) || step === 60) {
      return {mode: next, variance: 1 / precision};
    }
    if (pull > 0) low = u;
    else high = u;
    // The density peaks at u = 0 or falls all the way, so a long step towards 0 stops there.
    u = next > low && next < high ? (u * next < 0 && Math.abs(next - u) > 1 ? 0 : next) : (low + high) / 2;
  }
}
