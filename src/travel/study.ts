import QuickLRU from 'quick-lru';
import {regionsOf} from '../geography/regions.ts';
import type {PlacesData} from '../input/dataset.ts';
import type {Positions} from '../kernel/sphere.ts';
import {remembered} from '../stats/memo.ts';
import {type Ranking, rankScores} from '../stats/ranking.ts';
import {type Factor, INTEREST_FACTOR, numericFactor, offeredFactors} from './factors.ts';
import {type Fit, type Fitted, Fitter} from './fit.ts';
import {prepare, type Prepared} from './moves.ts';
import type {Network} from './network.ts';
import {mergedPlaces, type Places} from './places.ts';
import {type Pruned, rankNetwork, rankPruned} from './rankings.ts';
import {isEmpty, NO_SCENARIO, project, type Scenario, terrainWith} from './scenario.ts';
import type {ModelSettings} from './settings.ts';
import {Terrain} from './terrain.ts';
import {unclearThetas} from './uncertainty/intervals.ts';

export interface Question extends ModelSettings {
  factors: string[];
  scenario?: Scenario;
}

/** Without a finite fit only popularity is ranked. */
export interface Outcome {
  fit: Fit;
  /** Whether each of θ1 and θ2 may be 0, allowing for one user making many moves. */
  unclear: boolean[];
  popularity: Ranking;
  inDegree: Ranking | null;
  pageRank: Ranking | null;
  meanLinks: number | null;
  meanKept: number | null;
}

/** The network that a question leads to, and its rankings. */
export interface Solved {
  network: Network;
  departures: Float64Array;
  popularity: Ranking;
  inDegree: Ranking;
  pruned: Pruned;
}

const cache = <T>(maxSize: number) => new QuickLRU<string, T>({maxSize});

/** One data set at one merge radius. Each stage is kept, so that a question costs only what it changes. */
export class Study {
  readonly prepared: Prepared;
  readonly places: Places;
  readonly offered: Map<string, () => Factor>;
  private readonly terrain: Terrain;
  private readonly popularity: Ranking;
  private logKm?: Float32Array;
  private foundRegions?: string[];
  private readonly factors = cache<Factor>(50);
  private readonly fitters = cache<Fitter>(2);
  private readonly fits = cache<Fitted>(4);
  private readonly doubts = cache<boolean[]>(4);
  private readonly wholes = cache<Solved>(4);
  private readonly prunings = cache<Pruned>(4);
  private extension?: {key: string; terrain: Terrain};

  constructor(
    readonly data: PlacesData,
    readonly mergeRadius: number,
  ) {
    this.prepared = prepare(data, mergeRadius);
    this.places = mergedPlaces(data, this.prepared);
    this.offered = offeredFactors(data, this.prepared);
    this.terrain = new Terrain(this.prepared.travel);
    this.popularity = rankScores(this.prepared.travel.popularity);
  }

  /** The file's own region of each POI, or else the one it lies in. */
  async regions(lookUp: (positions: Positions) => Promise<string[]> = regionsOf): Promise<string[]> {
    const {regions, lat, lon} = this.places;
    if (regions?.every(Boolean)) return regions;
    const found = (this.foundRegions ??= await lookUp({lat, lon}));
    return found.map((region, poi) => regions?.[poi] || region);
  }

  /** Offers the interest in each merged POI's name, from a search log, as a factor. */
  offerInterest(interest: number[]) {
    this.offered.set(INTEREST_FACTOR, () => numericFactor(INTEREST_FACTOR, Float64Array.from(interest, Math.log1p)));
    for (const stage of [this.factors, this.fitters, this.fits, this.doubts, this.wholes, this.prunings]) stage.clear();
  }

  factor(name: string): Factor {
    const make = this.offered.get(name);
    const known = [...this.offered.keys()].join(', ') || 'none';
    if (!make) throw new RangeError(`There is no factor “${name}”. This data offers: ${known}.`);
    return remembered(this.factors, name, make);
  }

  fitter(factors: string[]): Fitter {
    return remembered(this.fitters, factors, () => {
      const columns = factors.flatMap(name => this.factor(name).columns);
      const fitter = new Fitter({travel: this.prepared.travel, columns}, this.terrain, this.logKm);
      this.logKm = fitter.logKm;
      return fitter;
    });
  }

  fitted({factors, tau}: Pick<Question, 'factors' | 'tau'>): Fitted {
    return remembered(this.fits, [factors, tau], () => this.fitter(factors).atTau(tau));
  }

  solve(question: Question): Solved | null {
    const {factors, tau, alpha, mu, scenario = NO_SCENARIO} = question;
    const fitted = this.fitted(question);
    if (!fitted.network) return null;
    const key = [factors, tau, alpha, scenario];
    const whole = remembered(this.wholes, key, () => {
      const projection = isEmpty(scenario)
        ? null
        : project(this.fitter(factors), fitted, this.terrainFor(scenario), scenario, this.places.ids);
      const {network, departures} = projection ?? {network: fitted.network, departures: fitted.tally.departures};
      const {inDegree, ...pruned} = rankNetwork(network, alpha);
      const popularity = projection ? rankScores(projection.popularity) : this.popularity;
      return {network, departures, popularity, inDegree, pruned};
    });
    if (mu === 0) return whole;
    return {...whole, pruned: remembered(this.prunings, [key, mu], () => rankPruned(whole.network, alpha, mu))};
  }

  outcome(question: Question): Outcome {
    const {factors, tau} = question;
    const fitted = this.fitted(question);
    const {fit} = fitted;
    const solved = this.solve(question);
    const warnings = [...factors.flatMap(name => this.factor(name).warnings), ...fit.warnings];
    if (tau > 1 && !this.prepared.travel.visited) warnings.push(NO_USERS);
    if (solved?.pruned.meanLinks === 0)
      warnings.push(`No link is as likely as μ = ${question.mu}, so every POI has the same PageRank.`);
    return {
      fit: {...fit, warnings},
      unclear: remembered(this.doubts, [factors, tau], () => unclearThetas(this.fitter(factors), fitted, tau)),
      popularity: solved?.popularity ?? this.popularity,
      inDegree: solved?.inDegree ?? null,
      pageRank: solved?.pruned.pageRank ?? null,
      meanLinks: solved?.pruned.meanLinks ?? null,
      meanKept: solved?.pruned.meanKept ?? null,
    };
  }

  private terrainFor({added}: Scenario): Terrain {
    if (added.length === 0) return this.terrain;
    const key = added.map(({lat, lon}) => `${lat},${lon}`).join();
    if (this.extension?.key !== key) {
      const terrain = terrainWith(this.terrain, added, this.mergeRadius);
      // Cached networks would keep the previous terrain's kernel in memory.
      if (this.extension) this.wholes.clear();
      this.extension = {key, terrain};
    }
    return this.extension.terrain;
  }
}

const NO_USERS = 'τ has no effect: a table of moves has no users.';
