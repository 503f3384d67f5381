import {keepBest} from '../../kernel/likeliest.ts';
import {type Clues, TRAITS} from './clues.ts';
import type {Forecast} from './forecast.ts';

/** A forecast with clues mixed in. */
export interface Mixture extends Forecast {
  /** The share that the underlying forecast keeps. */
  kept: number;
  clues: Clues;
  /** The probability that the clues add to each of their POIs. */
  added: number[];
}

/** How far one kind of clue is trusted, where the underlying forecast counts 1. `gates` holds TRAITS a kind. */
export function massOf(gates: number[], kind: number, traits: ArrayLike<number>, at = 0): number {
  if (traits[at] === 0) return 0;
  let exponent = 0;
  for (let t = 0; t < TRAITS; t++) exponent += gates[kind * TRAITS + t] * traits[at + t];
  // Bounded, so that no destination ever becomes impossible.
  return Math.exp(Math.min(exponent, 20));
}

export function mix(base: Forecast, clues: Clues, gates: number[], listed: number): Mixture {
  const {slots, pois, logKm, kinds} = clues;
  const masses = kinds.map(({traits}, kind) => massOf(gates, kind, traits));
  const kept = 1 / masses.reduce((sum, mass) => sum + mass, 1);
  const added = kinds[0].weights.map(() => 0);
  kinds.forEach(({weights, sum}, kind) => {
    const scale = sum > 0 ? (kept * masses[kind]) / sum : 0;
    for (let slot = 0; slot < added.length; slot++) added[slot] += scale * weights[slot];
  });

  // Clues only add, so a POI that they miss can be among the likeliest only if it was before.
  function search() {
    const best = base.likeliest().filter(({poi}) => !slots.has(poi));
    const found = best.map(({poi, score}) => ({poi, score: kept * score}));
    for (let slot = 0; slot < pois.length; slot++) {
      keepBest(found, listed, pois[slot], kept * base.probability(pois[slot], logKm[slot]) + added[slot]);
    }
    return found;
  }
  let found: ReturnType<typeof search> | undefined;
  return {
    kept,
    clues,
    added,
    probability(to, toLogKm) {
      const slot = slots.get(to);
      return kept * base.probability(to, toLogKm) + (slot === undefined ? 0 : added[slot]);
    },
    likeliest: () => (found ??= search()),
  };
}
