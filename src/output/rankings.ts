import type {Counts} from '../travel/moves.ts';
import type {Places} from '../travel/places.ts';
import type {Outcome, Question} from '../travel/study.ts';
import {toCsv} from './csv.ts';

export interface Ranked {
  question: Question;
  counts: Counts;
  places: Places;
  outcome: Outcome;
  /** From the import. */
  warnings: string[];
}

/** Every POI, best PageRank first. */
function rankedPois({places, outcome: {popularity, inDegree, pageRank}}: Ranked) {
  return Array.from((pageRank ?? popularity).order, poi => ({
    id: places.ids[poi],
    name: places.names[poi],
    lat: places.lat[poi],
    lon: places.lon[poi],
    ...(places.categories && {category: places.categories[poi]}),
    ...(places.regions && {region: places.regions[poi]}),
    popularity: popularity.scores[poi],
    inDegree: inDegree?.scores[poi] ?? null,
    pageRank: pageRank?.scores[poi] ?? null,
    popularityRank: popularity.ranks[poi],
    inDegreeRank: inDegree?.ranks[poi] ?? null,
    pageRankRank: pageRank?.ranks[poi] ?? null,
  }));
}

export function rankingsDocument(ranked: Ranked) {
  const {tau, mu, alpha, mergeRadius, factors} = ranked.question;
  const {fit, meanLinks} = ranked.outcome;
  const [distance, popularity, ...further] = fit.coefficients;
  const {visits, users, pois, mergedPois, moves} = ranked.counts;
  return {
    settings: {tau, mu, alpha, mergeRadius, factors},
    counts: {visits, users, pois, mergedPois, moves},
    fit: {
      theta1: distance.value,
      theta2: popularity.value,
      se1: distance.se,
      se2: popularity.se,
      logLikelihood: fit.logLikelihood,
      moves: fit.moves,
      ...(further.length > 0 && {factors: further}),
    },
    meanLinks,
    warnings: [...ranked.warnings, ...fit.warnings],
    pois: rankedPois(ranked),
  };
}

export function rankingsCsv(ranked: Ranked): string {
  const pois = rankedPois(ranked);
  return toCsv(Object.keys(pois[0]), pois.map(Object.values));
}

export function rankingsGeoJson(ranked: Ranked): string {
  const features = rankedPois(ranked).map(({lat, lon, ...properties}) => ({
    type: 'Feature',
    geometry: {type: 'Point', coordinates: [lon, lat]},
    properties,
  }));
  return `${JSON.stringify({type: 'FeatureCollection', features})}\n`;
}
