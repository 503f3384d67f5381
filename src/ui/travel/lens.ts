/** What a map or one side of a comparison shows: a ranking, which follows the sliders unless it is pinned. */
export interface Lens {
  ranking: RankingName;
  pin: {tau: number; mu: number} | null;
}

export type RankingName = keyof typeof RANKINGS;

export const RANKINGS = {
  popularity: {title: 'Popularity', words: 'popularity', about: 'How many came'},
  inDegree: {title: 'In-degree', words: 'in-degree', about: 'How likely as a next stop'},
  pageRank: {title: 'PageRank', words: 'PageRank', about: 'Where a long trip lingers'},
} as const;

export const RANKING_NAMES = Object.keys(RANKINGS) as RankingName[];
export const DIFFERENCE = 'difference';

/** As in `pageRank`, or pinned at τ = 5 and μ = 0.0004, `pageRank_5_0.0004`. */
export const LENS_PATTERN = String.raw`(popularity|(inDegree|pageRank)(_[1-9]\d{0,6}_(0(\.\d{1,20})?|1|\d(\.\d{1,20})?e-\d{1,3}))?)`;

export function readLens(text: string): Lens {
  const [ranking, tau, mu] = text.split('_');
  return {ranking: ranking as RankingName, pin: tau ? {tau: Number(tau), mu: Number(mu)} : null};
}

/** Popularity depends on neither slider, and in-degree only on τ. */
export const writeLens = ({ranking, pin}: Lens) =>
  pin && ranking !== 'popularity' ? `${ranking}_${pin.tau}_${ranking === 'pageRank' ? pin.mu : 0}` : ranking;

export const pinWords = ({ranking, pin}: Lens) =>
  pin ? `τ ${pin.tau}${ranking === 'pageRank' ? `, μ ${pin.mu || 'off'}` : ''}` : '';

export function lensName(text: string, form: 'title' | 'words' = 'title'): string {
  const lens = readLens(text);
  return RANKINGS[lens.ranking][form] + (lens.pin ? ` at ${pinWords(lens)}` : '');
}
