export interface Ranking {
  scores: Float64Array;
  /** Indices, best first; ties go by index. */
  order: Int32Array;
  /** Each index's place in `order`, from 1. */
  ranks: Int32Array;
}

const INDICES = 2 ** 21;

/** Ranks scores that are not negative. Those within the relative `noise` of a better one are set equal to it. */
export function rankScores(scores: Float64Array, noise = 0): Ranking {
  // A native sort of keys that pack the rounded score with the index beats a sort with a comparator.
  const rounded = new Int32Array(new Float32Array(scores).buffer);
  const keys = new Float64Array(scores.length);
  for (let i = 0; i < keys.length; i++) keys[i] = (2 ** 31 - rounded[i]) * INDICES + i;
  keys.sort();
  const order = new Int32Array(keys.length);
  let leader = Infinity;
  for (let at = 0; at < keys.length; at++) {
    const i = keys[at] - Math.floor(keys[at] / INDICES) * INDICES;
    if (noise && scores[i] >= leader * (1 - noise)) scores[i] = leader;
    else leader = scores[i];
    let to = at;
    for (; to > 0 && (scores[order[to - 1]] - scores[i] || i - order[to - 1]) < 0; to--) order[to] = order[to - 1];
    order[to] = i;
  }
  const ranks = new Int32Array(order.length);
  for (let at = 0; at < order.length; at++) ranks[order[at]] = at + 1;
  return {scores, order, ranks};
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
