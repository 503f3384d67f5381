import {findLinks, type Links} from '../kernel/links.ts';
import {gmres, type Operator} from '../stats/gmres.ts';
import {type Ranking, rankScores} from '../stats/ranking.ts';
import {addScaled, affine, dot, over, scale, times, total} from '../stats/vectors.ts';
import type {Network} from './network.ts';

export interface Pruned {
  pageRank: Ranking;
  meanLinks: number;
  /** The probability that each POI's links keep, and its mean; null where all links stay. */
  kept: Float64Array | null;
  meanKept: number;
}

/** Scores this close differ only by float32 rounding, and count as tied. */
const NOISE = 1e-6;
/** The root mean square of the residual at which a solve stops, relative to α. Pruned scores are less exact anyway. */
const TOLERANCE = {whole: 2e-5, pruned: 1e-4};

/** 1 for each POI that can be visited. */
function openPois({weights}: Network): Float64Array {
  const open = new Float64Array(weights.length);
  for (let poi = 0; poi < open.length; poi++) if (weights[poi] > 0) open[poi] = 1;
  return open;
}

/** In-degree (eq. 9) and PageRank (eq. 10) on the whole network. */
export function rankNetwork(network: Network, alpha: number): Pruned & {inDegree: Ranking} {
  const open = openPois(network);
  const count = total(open);
  const inDegree = network.arrivals(open);

  // The unknowns are scaled by one step from equal scores, so that small scores are as exact as large.
  const sizes = affine(inDegree, 1 - alpha, alpha);
  const {start, residual} = freeStart(network, open, inDegree, sizes, alpha);
  const apply: Operator = (y, product) => {
    network.arrivals(times(y, sizes, product), product);
    addScaled(scale(over(product, sizes, product), alpha - 1), 1, y);
  };
  const change = gmres(apply, residual, TOLERANCE.whole * alpha * Math.sqrt(count));
  const scores = addScaled(start, 1, times(change, sizes, change));
  return {
    inDegree: rankScores(inDegree, NOISE),
    pageRank: rankShares(scores),
    meanLinks: count - 1,
    kept: null,
    meanKept: 1,
  };
}

/**
 * Two guesses have a residual that costs no product: equal scores, which lead to the in-degrees, and w ∘ Z, which
 * leads to itself as the chain is reversible. This is the blend of them with the least residual.
 */
function freeStart(network: Network, open: Float64Array, inDegree: Float64Array, sizes: Float64Array, alpha: number) {
  const towards = times(network.weights, network.totals);
  addScaled(scale(towards, total(open) / total(towards)), -1, open);
  const residual = over(scale(addScaled(inDegree.slice(), -1, open), 1 - alpha), sizes);
  const fall = addScaled(over(affine(towards, alpha), sizes), 1, residual);
  const share = Math.min(1, Math.max(0, dot(residual, fall) / dot(fall, fall) || 0));
  return {start: addScaled(scale(towards, share), 1, open), residual: addScaled(residual, -share, fall)};
}

/** The links of probability μ or more. They last until the network is next used. */
export const linksOf = (network: Network, mu: number, mostBytes?: number): Links =>
  findLinks(network.kernel, network, mu, mostBytes);

/** PageRank on the links of probability μ or more, each row renormalised. */
export function rankPruned(network: Network, alpha: number, mu: number, mostBytes?: number): Pruned {
  const open = openPois(network);
  const count = total(open);
  const links = linksOf(network, mu, mostBytes);
  // A POI without links jumps as α does, which only scales the solution; the sweep preconditions the rest.
  const apply: Operator = (y, product) => addScaled(scale(links.sweep(y, 1 - alpha, 'left', product), -1), 1, y);
  const solved = gmres(apply, open, TOLERANCE.pruned * Math.sqrt(count));
  return {
    pageRank: rankShares(links.sweep(solved, 1 - alpha, 'change', solved)),
    meanLinks: links.count / open.length,
    kept: links.kept,
    meanKept: dot(links.kept, open) / count,
  };
}

const rankShares = (scores: Float64Array) => rankScores(scale(scores, 1 / total(scores)), NOISE);
