import {randomLcg} from 'd3-random';

/** Uniform on [0, 1). Pass it to d3-random's `source` for other distributions. */
export type Random = () => number;

/** The seed is hashed first, so that neighbouring seeds give unrelated streams. */
export function seededRandom(seed: number): Random {
  let hash = Math.imul(seed ^ 0x5bd1e995, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return randomLcg(((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32);
}
