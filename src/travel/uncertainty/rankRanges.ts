import {randomPoisson} from 'd3-random';
import {seededRandom} from '../../stats/random.ts';
import {type Ranking, rankScores} from '../../stats/ranking.ts';
import {Fitter} from '../fit.ts';
import type {Network} from '../network.ts';
import {rankNetwork, rankPruned} from '../rankings.ts';
import {frequentUsers, popularityIn} from '../sample.ts';
import {type ModelSettings, RESAMPLES} from '../settings.ts';

/** For each POI, the ranks between which it stayed in 90% of the resamples. They always include its own rank. */
export interface RankRange {
  best: Int32Array;
  worst: Int32Array;
}

export interface RankRanges {
  popularity: RankRange;
  inDegree: RankRange | null;
  pageRank: RankRange | null;
  /** Resamples without a finite fit, which count for popularity alone. */
  unfitted: number;
}

export type Resampling = Pick<ModelSettings, 'tau' | 'mu' | 'alpha'> & {seed: number};

const tailOf = (resamples: number) => Math.max(1, Math.floor(0.05 * (resamples + 1)));
const TAIL = tailOf(RESAMPLES);

/** Keeps only each POI's few best and worst ranks, so memory does not grow with the resamples. */
class Tails {
  private count = 0;
  private readonly least: Int32Array;
  private readonly negated: Int32Array;

  constructor(private readonly own: Ranking) {
    this.least = new Int32Array(TAIL * own.ranks.length).fill(2 ** 30);
    this.negated = this.least.slice();
  }

  add({ranks}: Ranking) {
    this.count++;
    for (let poi = 0; poi < ranks.length; poi++) {
      keepLeast(this.least, poi * TAIL, ranks[poi]);
      keepLeast(this.negated, poi * TAIL, -ranks[poi]);
    }
  }

  /** Null where most resamples had no fit, since the rest would flatter the ranking. */
  range(): RankRange | null {
    const at = tailOf(this.count) - 1;
    if (this.count < RESAMPLES / 2) return null;
    return {
      best: this.own.ranks.map((rank, poi) => Math.min(rank, this.least[poi * TAIL + at])),
      worst: this.own.ranks.map((rank, poi) => Math.max(rank, -this.negated[poi * TAIL + at])),
    };
  }
}

function keepLeast(sorted: Int32Array, start: number, value: number) {
  let at = start + TAIL - 1;
  if (value >= sorted[at]) return;
  for (; at > start && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
  sorted[at] = value;
}

/** Poisson's bootstrap of the parties: popularity, θ and the rankings are all found again for each resample. */
export function rankRanges(
  fitter: Fitter,
  {tau, mu, alpha, seed}: Resampling,
  report?: (done: number) => void,
): RankRanges {
  const {travel, columns} = fitter.problem;
  function rank(network: Network): Ranking[] {
    const {inDegree, pageRank} = rankNetwork(network, alpha);
    return [inDegree, mu > 0 ? rankPruned(network, alpha, mu).pageRank : pageRank];
  }
  const own = fitter.atTau(tau);
  const byPopularity = new Tails(rankScores(travel.popularity));
  const byNetwork = own.network ? rank(own.network).map(ranking => new Tails(ranking)) : [];

  const poisson = randomPoisson.source(seededRandom(seed));
  const one = poisson(1);
  let unfitted = 0;
  for (let done = 0; done < RESAMPLES; done++) {
    report?.(done / RESAMPLES);
    const sample = travel.size.map(size => (size === 1 ? one() : poisson(size)()));
    const counted = popularityIn(travel, sample);
    const popularity = travel.givenPopularity ? counted : counted.map(count => Math.max(1, count));
    byPopularity.add(rankScores(popularity));
    const resampled = new Fitter({travel: {...travel, popularity}, columns}, fitter.terrain, fitter.logKm);
    const network = own.network && resampled.fit(frequentUsers(travel, tau, sample), own).network;
    if (network) rank(network).forEach((ranking, i) => byNetwork[i].add(ranking));
    else unfitted++;
  }
  const [inDegree = null, pageRank = null] = byNetwork.map(tails => tails.range());
  return {popularity: byPopularity.range()!, inDegree, pageRank, unfitted};
}
