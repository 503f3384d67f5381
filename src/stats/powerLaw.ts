import {againstLognormal} from './powerLawRival.ts';
import {exponentError, exponentFor, survival, type Tail} from './powerLawTail.ts';
import {atLeast, type Tally} from './tally.ts';

export interface PowerLaw extends Tail {
  standardError: number;
  /** How many points are at least `xmin`. */
  size: number;
  /** The Kolmogorov–Smirnov distance between those points and the fit. */
  distance: number;
  /** Whether that distance is more than chance allows, at the 5% level or stricter. */
  departs: boolean;
  /** Vuong's statistic in favour of a lognormal. */
  z: number;
  lognormalIsBetter: boolean;
}

/** A shorter tail fits anything. */
export const LEAST_TAIL = {points: 50, values: 5};
const KOLMOGOROV_95 = 1.358;
const NORMAL_95 = 1.645;

/**
 * Maximum likelihood above the xmin that makes the Kolmogorov–Smirnov distance least. Every distinct positive value
 * is tried. Null where there is too little data.
 */
export function fitPowerLaw({values, counts}: Tally, discrete: boolean): PowerLaw | null {
  const above = atLeast(counts);
  const last = values.length - 1;
  const first = values.findIndex(x => x > 0);
  const end = Math.min(
    above.findIndex(size => size < LEAST_TAIL.points),
    values.length - LEAST_TAIL.values + 1,
  );
  if (first < 0 || end <= first) return null;

  // Σ log(x / xmin) for each xmin, from positive terms only, so that close values lose no digits.
  const logSums = new Float64Array(values.length);
  for (let i = last - 1; i >= first; i--)
    logSums[i] = logSums[i + 1] + above[i + 1] * Math.log(values[i + 1] / values[i]);

  let best = {distance: Infinity, start: first, tail: {discrete, xmin: NaN, exponent: NaN}};
  let witness = last;

  function consider(start: number) {
    const size = above[start];
    const tail = {discrete, xmin: values[start], exponent: exponentFor(discrete, values[start], logSums[start] / size)};
    let distance = 0;

    /** Measures the gap on both sides of a step of the data, and returns the fit's height there. */
    function measure(i: number) {
      const height = survival(tail, values[i]);
      const after = discrete ? survival(tail, values[i] + 1) : height;
      const gap = Math.max(Math.abs(height - above[i] / size), Math.abs(after - above[i + 1] / size));
      if (gap > distance) [distance, witness] = [gap, i];
      return height;
    }

    // Both curves fall, so their heights at the ends of a stretch bound every gap inside it.
    function search(low: number, high: number, atLow: number, atHigh: number) {
      if (high - low < 2 || distance >= best.distance) return;
      if (Math.max(atLow - above[high] / size, above[low + 1] / size - atHigh) <= distance) return;
      const middle = (low + high) >> 1;
      const atMiddle = measure(middle);
      search(low, middle, atLow, atMiddle);
      search(middle, high, atMiddle, atHigh);
    }

    // Where the last candidate fitted worst is nearly always enough to dismiss this one.
    measure(Math.max(witness, start));
    if (distance >= best.distance) return;
    search(start, last, measure(start), measure(last));
    if (distance < best.distance) best = {distance, start, tail};
  }

  // Coarse passes first, so that the full pass has a good fit to beat.
  for (const stride of [4096, 256, 16, 1]) for (let start = first; start < end; start += stride) consider(start);

  const {distance, start, tail} = best;
  const size = above[start];
  const {z} = againstLognormal(tail, {values: values.subarray(start), counts: counts.subarray(start)});
  return {
    ...tail,
    standardError: exponentError(tail, size),
    size,
    distance,
    departs: distance > KOLMOGOROV_95 / Math.sqrt(size),
    z,
    lognormalIsBetter: z > NORMAL_95,
  };
}
