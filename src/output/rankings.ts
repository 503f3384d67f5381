import type {Question, Study} from '../travel/study.ts';
import {effectsOf} from '../travel/uncertainty/effects.ts';
import {CSV_TYPE, toCsv} from './csv.ts';
import {edgeList} from './edges.ts';

export interface Ranked {
  study: Study;
  question: Question;
  regions: string[];
  /** From the import. */
  warnings: string[];
  seconds?: Record<string, number>;
}

/** Every POI, best PageRank first. */
function rankedPois({study, question, regions}: Ranked) {
  const {places} = study;
  const {popularity, inDegree, pageRank} = study.outcome(question);
  return Array.from((pageRank ?? popularity).order, poi => ({
    id: places.ids[poi],
    name: places.names[poi],
    lat: places.lat[poi],
    lon: places.lon[poi],
    region: regions[poi],
    ...(places.categories && {category: places.categories[poi]}),
    popularity: popularity.scores[poi],
    inDegree: inDegree?.scores[poi] ?? null,
    pageRank: pageRank?.scores[poi] ?? null,
    rankByPopularity: popularity.ranks[poi],
    rankByInDegree: inDegree?.ranks[poi] ?? null,
    rankByPageRank: pageRank?.ranks[poi] ?? null,
  }));
}

function document(ranked: Ranked) {
  const {study, question, warnings, seconds} = ranked;
  const {tau, mu, alpha, mergeRadius, factors} = question;
  const {fit, meanLinks} = study.outcome(question);
  const effects = effectsOf(study, question);
  const [distance, popularity, ...further] = fit.coefficients.map((one, j) => ({
    ...one,
    interval: effects[j].interval,
  }));
  const {visits, users, pois, mergedPois, moves} = study.prepared.counts;
  return {
    settings: {tau, mu, alpha, mergeRadius, factors},
    counts: {visits, users, pois, mergedPois, moves},
    fit: {
      theta1: distance.value,
      theta2: popularity.value,
      se1: distance.se,
      se2: popularity.se,
      interval1: distance.interval,
      interval2: popularity.interval,
      logLikelihood: fit.logLikelihood,
      moves: fit.moves,
      ...(further.length > 0 && {factors: further}),
    },
    meanLinks,
    warnings: [...warnings, ...fit.warnings],
    pois: rankedPois(ranked),
    seconds,
  };
}

function csv(ranked: Ranked): string {
  const pois = rankedPois(ranked);
  return toCsv(Object.keys(pois[0]), pois.map(Object.values));
}

function geoJson(ranked: Ranked) {
  const features = rankedPois(ranked).map(({lat, lon, ...properties}) => ({
    type: 'Feature',
    geometry: {type: 'Point', coordinates: [lon, lat]},
    properties,
  }));
  return {type: 'FeatureCollection', features};
}

/** What the page saves and the command line prints, each in pieces of text. */
export const RANKED_FORMATS = {
  json: {type: 'application/json', write: ranked => [JSON.stringify(document(ranked)), '\n']},
  csv: {type: CSV_TYPE, write: ranked => [csv(ranked)]},
  geojson: {type: 'application/geo+json', write: ranked => [JSON.stringify(geoJson(ranked)), '\n']},
  edges: {type: CSV_TYPE, write: ({study, question}) => edgeList(study, question)},
} satisfies Record<string, {type: string; write: (ranked: Ranked) => Iterable<string>}>;

export type RankedFormat = keyof typeof RANKED_FORMATS;
