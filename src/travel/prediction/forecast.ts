import type {Candidate} from '../../kernel/likeliest.ts';
import {rankScores} from '../../stats/ranking.ts';
import {total} from '../../stats/vectors.ts';
import type {Network} from '../network.ts';

/** Where one move will end. */
export interface Forecast {
  probability(to: number, logKm: number): number;
  /** The likeliest destinations, likeliest first, scored by probability. */
  likeliest(): Candidate[];
}

/** A forecast for each origin. */
export type Model = (from: number) => Forecast;

export const networkModel =
  (network: Network, listed: number): Model =>
  from => {
    let found: Candidate[] | undefined;
    return {
      probability: (to, logKm) => network.probability(from, to, logKm),
      likeliest: () => (found ??= network.likeliest(from, listed)),
    };
  };

/** p ∝ f. A network with θ1 = 0 is the same, but its search would open every box whose popularity ties. */
export function popularityModel(popularity: Float64Array, listed: number): Model {
  const sum = total(popularity);
  const top = Array.from(rankScores(popularity).order.subarray(0, listed + 1));
  return from => {
    const probability = (to: number) => (to === from ? 0 : popularity[to] / (sum - popularity[from]));
    const others = top.filter(poi => poi !== from).slice(0, listed);
    return {probability, likeliest: () => others.map(poi => ({poi, score: probability(poi)}))};
  };
}
