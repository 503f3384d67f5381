import {groupRows, indices} from './groups.ts';

export interface Ranking {
  scores: Float64Array;
  /** Indices, best first; ties go by index. */
  order: Int32Array;
  /** Each index's place in `order`, from 1. */
  ranks: Int32Array;
}

/** Ranks scores that are not negative. Those within the relative `noise` of a better one are set equal to it. */
export function rankScores(scores: Float64Array, noise = 0): Ranking {
  const order = roughOrder(scores);
  settle(order, scores, noise);
  return {scores, order, ranks: placesIn(order)};
}

const DIGIT = 11;

/** By falling score as a float32, whose bits rise with it: a radix sort, many times quicker than a comparator. */
function roughOrder(scores: Float64Array): Int32Array {
  const bits = new Int32Array(new Float32Array(scores).buffer);
  let order = indices(bits.length);
  for (let shift = 0; shift < 31; shift += DIGIT)
    order = groupRows(fallingDigits(bits, order, shift), 1 << DIGIT, order).rows;
  return order;
}

function fallingDigits(bits: Int32Array, order: Int32Array, shift: number): Int32Array {
  const digits = new Int32Array(order.length);
  for (let at = 0; at < order.length; at++)
    digits[at] = ((~bits[order[at]] & 0x7fffffff) >> shift) & ((1 << DIGIT) - 1);
  return digits;
}

/** An insertion sort puts right what float32 could not tell apart, and the ties. */
function settle(order: Int32Array, scores: Float64Array, noise: number) {
  let leader = Infinity;
  for (let at = 0; at < order.length; at++) {
    const i = order[at];
    if (noise && scores[i] >= leader * (1 - noise)) scores[i] = leader;
    else leader = scores[i];
    let to = at;
    for (; to > 0 && (scores[order[to - 1]] - scores[i] || i - order[to - 1]) < 0; to--) order[to] = order[to - 1];
    order[to] = i;
  }
}

function placesIn(order: Int32Array): Int32Array {
  const ranks = new Int32Array(order.length);
  for (let at = 0; at < order.length; at++) ranks[order[at]] = at + 1;
  return ranks;
}

/** rs(k) for k = 1 … most: the share of one ranking's top k that is in the other's (eq. 15). */
export function similarity(a: Ranking, b: Ranking, most: number): Float64Array {
  const shares = new Float64Array(Math.min(most, a.order.length));
  for (let k = 1, shared = 0; k <= shares.length; k++) {
    if (b.ranks[a.order[k - 1]] <= k) shared++;
    if (a.ranks[b.order[k - 1]] < k) shared++;
    shares[k - 1] = shared / k;
  }
  return shares;
}
