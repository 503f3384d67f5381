import {TooManyLinks} from '../kernel/links.ts';
import {similarity} from '../stats/ranking.ts';
import type {Network} from './network.ts';
import {rankNetwork, rankPruned} from './rankings.ts';
import {MOST_K, MU_STOPS} from './settings.ts';

export interface MuPoint {
  mu: number;
  meanLinks: number;
  meanKept: number;
  /** rs(k) of pruned against unpruned PageRank. */
  overlap: Float64Array;
}

/** The paper's stops, and on to the end of the slider. */
const STOPS = [...MU_STOPS, 0.0128, 0.0256, 0.0512, 0.1];
/** Less than a slider may take, since the sweep runs beside it unasked. */
const MOST_BYTES = 400e6;

/** Figures 12 and 13. It leaves out a μ whose links would not fit in memory. */
export async function muCurve(network: Network, alpha: number): Promise<MuPoint[]> {
  const whole = rankNetwork(network, alpha).pageRank;
  const points: MuPoint[] = [];
  try {
    for (const mu of STOPS.toReversed()) {
      // A worker that is told to end does so at once only between tasks; within one, Chromium allows it two seconds.
      await new Promise(resolve => setTimeout(resolve));
      const {pageRank, meanLinks, meanKept} = rankPruned(network, alpha, mu, MOST_BYTES);
      points.unshift({mu, meanLinks, meanKept, overlap: similarity(whole, pageRank, MOST_K)});
    }
  } catch (error) {
    if (!(error instanceof TooManyLinks)) throw error;
  }
  return points;
}
