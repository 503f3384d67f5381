import {type Candidate, keepBest} from '../kernel/likeliest.ts';
import {meanRatings} from './places.ts';
import {frequentUsers} from './sample.ts';
import type {Question, Solved, Study} from './study.ts';

export interface NextStop {
  poi: number;
  km: number;
  /** By the model; null without a fit. */
  probability: number | null;
  observed: number;
}

/** Why one POI ranks as it does. Moves are those of the users that τ keeps. */
export interface Profile {
  poi: number;
  /** The names of the other POIs that were merged into it. */
  absorbed: string[];
  rating: number | null;
  departures: number;
  arrivals: number;
  expectedArrivals: number | null;
  /** Scored by their share of its PageRank. */
  feeders: Candidate[];
  /** The model's likeliest and the most observed, together, likeliest first. */
  next: NextStop[];
}

export interface Link {
  from: number;
  to: number;
  /** The share of PageRank's steps that go along it. */
  flow: number;
}

const LISTED = 8;

export function profile(study: Study, question: Question, poi: number): Profile {
  const {owner, leaders} = study.prepared;
  const {tally} = study.fitted(question);
  const solved = study.solve(question);
  const logKm = study.fitter(question.factors).terrain.ruler.logDistances(poi);

  const observed = observedFrom(study, question.tau, poi);
  const mostObserved: Candidate[] = [];
  for (const [to, count] of observed) keepBest(mostObserved, LISTED, to, count);
  const listed = new Set([...(solved?.network.likeliest(poi, LISTED) ?? []), ...mostObserved].map(stop => stop.poi));
  const next = Array.from(listed, to => ({
    poi: to,
    km: Math.exp(logKm[to]),
    probability: solved?.network.probability(poi, to, logKm[to]) ?? null,
    observed: observed.get(to) ?? 0,
  }));

  const rating = meanRatings(study.data, study.prepared)?.[poi] ?? NaN;
  return {
    poi,
    absorbed: study.data.pois.names.filter((_, other) => owner[other] === poi && other !== leaders[poi]),
    rating: Number.isNaN(rating) ? null : rating,
    departures: tally.departures[poi],
    arrivals: tally.arrivals[poi],
    expectedArrivals: solved?.network.arrivals(tally.departures)[poi] ?? null,
    feeders: solved ? feeders(solved, question, poi, logKm) : [],
    next: next.sort((a, b) => (b.probability ?? 0) - (a.probability ?? 0)),
  };
}

function observedFrom({prepared: {travel}}: Study, tau: number, poi: number): Map<number, number> {
  const {first, origin, destination} = travel;
  const sample = frequentUsers(travel, tau);
  const counts = new Map<number, number>();
  for (let party = 0; party < sample.length; party++) {
    for (let move = first[party]; sample[party] > 0 && move < first[party + 1]; move++) {
      if (origin[move] === poi) counts.set(destination[move], (counts.get(destination[move]) ?? 0) + sample[party]);
    }
  }
  return counts;
}

/** The PageRank that a POI passes on for each unit of a link's probability. */
const passedOn = ({pruned: {pageRank, kept}}: Solved, alpha: number, from: number) =>
  kept?.[from] === 0 ? 0 : ((1 - alpha) * pageRank.scores[from]) / (kept?.[from] ?? 1);

function feeders(solved: Solved, {alpha, mu}: Question, poi: number, logKm: Float32Array): Candidate[] {
  const best: Candidate[] = [];
  for (let from = 0; from < logKm.length; from++) {
    const probability = solved.network.probability(from, poi, logKm[from]);
    const share = (passedOn(solved, alpha, from) * probability) / solved.pruned.pageRank.scores[poi];
    if (probability >= mu && share > 0) keepBest(best, LISTED, from, share);
  }
  return best;
}

/** The links, of those that μ keeps, that carry the most PageRank. */
export function strongestLinks(solved: Solved, {alpha, mu}: Question, count: number): Link[] {
  const {order} = solved.pruned.pageRank;
  const best: Candidate[] = [];
  for (const from of order) {
    const passed = passedOn(solved, alpha, from);
    const least = best.length < count ? 0 : best[count - 1].score;
    if (least >= (1 - alpha) * solved.pruned.pageRank.scores[from]) break;
    for (const {poi, score} of passed > 0 ? solved.network.likeliest(from, count, Math.max(mu, least / passed)) : []) {
      keepBest(best, count, from * order.length + poi, score * passed);
    }
  }
  return best.map(({poi: pair, score}) => ({
    from: Math.floor(pair / order.length),
    to: pair % order.length,
    flow: score,
  }));
}
