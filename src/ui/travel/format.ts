import {format} from 'd3-format';
import type {Coefficient} from '../../travel/fit.ts';
import type {RankingName} from './lens.ts';

const significant = format(',.3~r');

export const formatNumber = (value: number) => (Math.abs(value) >= 100 ? format(',.0f')(value) : significant(value));
export const formatShare = (share: number) =>
  share > 0 && share < 1e-4 ? '<0.01%' : format(share < 0.1 ? '.2~p' : '.0%')(share);
export const formatChange = (value: number) => (value > 0 ? '+' : '') + formatNumber(value);
export const formatKm = (km: number) => (km < 0.995 ? `${Math.round(km * 1000)} m` : `${format(',.2~r')(km)} km`);

/** PageRank sums to 1, so it reads best as a percentage. */
export const formatScore: Record<RankingName, (score: number) => string> = {
  popularity: format(',.6~f'),
  inDegree: score => format(score < 1 ? '.3f' : score < 100 ? '.2f' : ',.1f')(score),
  pageRank: score => format(score < 1e-4 ? '.4%' : score < 0.01 ? '.3%' : '.2%')(score),
};

/** As many decimals as show the error, from three to four. */
export function formatEstimate({value, se}: Coefficient): [string, string] {
  if (value === null || se === null) return ['–', ''];
  const fixed = format(se < 0.002 ? '.4f' : '.3f');
  return [fixed(value), se < 5e-5 ? '± <0.0001' : `± ${fixed(se)}`];
}

/** What a ratio of probabilities means, as in “40% less likely”. */
export function likelier(ratio: number): string {
  if (Math.abs(ratio - 1) < 0.005) return 'just as likely';
  if (Math.abs(ratio - 2) < 0.05) return 'about twice as likely';
  if (ratio > 2) return `${format(',.2~r')(ratio)} times as likely`;
  if (ratio < 0.01) return `${format(',.2~r')(1 / ratio)} times less likely`;
  return `${format('.0%')(Math.abs(ratio - 1))} ${ratio > 1 ? 'more' : 'less'} likely`;
}
