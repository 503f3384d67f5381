import {addScaled, affine, total} from '../../stats/vectors.ts';
import type {Model} from '../prediction/forecast.ts';
import type {Exam} from './exam.ts';

/** Four bins a decade, from a metre to beyond the antipode. */
const [PER_DECADE, FIRST_DECADE, BINS] = [4, -3, 30];
const MOST_ORIGINS = 1000;
/** Pairs of POIs that a prediction may take, so that more POIs mean fewer origins, down to a floor. */
const [MOST_PAIRS, LEAST_ORIGINS] = [1e7, 300];

export const binOf = (logKm: number) =>
  Math.min(BINS - 1, Math.max(0, Math.floor((logKm / Math.LN10 - FIRST_DECADE) * PER_DECADE)));
export const emptyBins = () => new Float64Array(BINS);

/** The share of the held-out moves in each bin of distance. */
export interface Distances {
  /** The middle of each bin, on a log scale. */
  km: number[];
  observed: number[];
  predicted: Record<string, number[]>;
  /** How many origins the predictions were summed over; null for all of them. */
  sampledOrigins: number | null;
}

/** What a model predicts for the held-out moves: `departures` follow `model`, and the rest are already `binned`. */
export interface Prediction {
  name: string;
  model: Model;
  departures: Float64Array;
  binned: Float64Array;
}

export function compareDistances(exam: Exam, predictions: Prediction[]): Distances {
  const {departures, moves} = exam.tally;
  const observed = emptyBins();
  exam.weights.forEach((weight, move) => (observed[binOf(exam.logKm[move])] += weight / moves));

  const wanted = Math.min(MOST_ORIGINS, Math.max(LEAST_ORIGINS, Math.round(MOST_PAIRS / departures.length)));
  const all = departures.filter(count => count > 0).length <= wanted;
  const origins = all ? departures : sampleOrigins(departures, wanted, exam.random());
  const sums = predictions.map(emptyBins);
  origins.forEach((weight, from) => {
    if (weight === 0) return;
    const logKm = exam.index.ruler.logDistances(from);
    const bins = new Uint8Array(logKm.length);
    for (let to = 0; to < bins.length; to++) bins[to] = binOf(logKm[to]);
    predictions.forEach((prediction, i) => {
      const forecast = prediction.model(from);
      const [sum, share] = [sums[i], (weight * prediction.departures[from]) / departures[from]];
      for (let to = 0; to < bins.length; to++) sum[bins[to]] += share * forecast.probability(to, logKm[to]);
    });
  });
  const predicted = predictions.map((one, i) =>
    affine(addScaled(one.binned.slice(), total(one.departures) / total(sums[i]), sums[i]), 1 / moves),
  );

  const used = (_: number, bin: number) => observed[bin] > 0 || predicted.some(shares => shares[bin] > 1e-4);
  const trimmed = (values: Float64Array) => [
    ...values.subarray(observed.findIndex(used), observed.findLastIndex(used) + 1),
  ];
  return {
    km: trimmed(observed.map((_, bin) => 10 ** (FIRST_DECADE + (bin + 0.5) / PER_DECADE))),
    observed: trimmed(observed),
    predicted: Object.fromEntries(predictions.map(({name}, i) => [name, trimmed(predicted[i])])),
    sampledOrigins: all ? null : origins.filter(weight => weight > 0).length,
  };
}

/** Systematic sampling, in proportion to departures. */
function sampleOrigins(departures: Float64Array, count: number, offset: number): Float64Array {
  const step = total(departures) / count;
  let reached = offset;
  return departures.map(leaving => -(Math.floor(reached) - Math.floor((reached += leaving / step))) * step);
}
