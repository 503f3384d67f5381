import {seededRandom} from '../../stats/random.ts';
import {dot} from '../../stats/vectors.ts';
import {Fitter} from '../fit.ts';
import {MoveIndex} from '../prediction/clues.ts';
import type {Forecast, Model} from '../prediction/forecast.ts';
import {Learner} from '../prediction/learner.ts';
import {frequentUsers, type Sample, type Tally, tally} from '../sample.ts';
import {clusteredInterval} from '../uncertainty/clustered.ts';
import type {Trial} from './trial.ts';

export const HIT_DEPTH = 10;

/** The share by which perplexity falls, with its 95% interval over held-out users where there are enough. */
export interface Gain {
  value: number;
  lower: number | null;
  upper: number | null;
}

/** A forecast for each of the moves from one origin. */
export type Forecaster = (from: number, moves: Int32Array) => Iterable<Forecast>;

/** The held-out moves of a trial, and a learner that has not seen them. */
export class Exam {
  readonly learner: Learner;
  readonly index: MoveIndex;
  readonly logKm: Float32Array;
  /** The parties whose moves are predicted. */
  readonly held: Sample;
  readonly tally: Tally;
  /** How many times each move counts. */
  readonly weights: Float64Array;
  /** A stream apart from the one that chose the held-out users. */
  readonly random;

  constructor({travel, held, rest, tau, seed}: Trial) {
    const whole = new Fitter({travel, columns: []});
    this.learner = new Learner(whole, rest, tau);
    this.index = new MoveIndex(travel, whole.terrain.ruler);
    this.logKm = whole.logKm;
    this.held = frequentUsers(travel, tau, held);
    this.tally = tally(travel, whole.logKm, this.held);
    this.weights = new Float64Array(this.index.party).map(party => this.held[party]);
    this.random = seededRandom(~seed);
  }

  /** The log probability of each held-out move. */
  sit(forecaster: Forecaster, onForecast?: (forecast: Forecast, move: number) => void): Float64Array {
    const {destination} = this.index.travel;
    const logs = new Float64Array(destination.length);
    this.index.byOrigin(this.held, (from, moves) => {
      let i = 0;
      for (const forecast of forecaster(from, moves)) {
        const move = moves[i++];
        logs[move] = Math.log(forecast.probability(destination[move], this.logKm[move]));
        onForecast?.(forecast, move);
      }
    });
    return logs;
  }

  perplexity(logs: Float64Array): number {
    return Math.exp(-dot(this.weights, logs) / this.tally.moves);
  }

  gain(before: Float64Array, after: Float64Array): Gain {
    const mean = Math.log(this.perplexity(before) / this.perplexity(after));
    const influence = (move: number) => (after[move] - before[move] - mean) / this.tally.moves;
    const interval = clusteredInterval(mean, this.index.travel, this.held, influence);
    return {value: fall(mean), lower: interval && fall(interval.lower), upper: interval && fall(interval.upper)};
  }
}

const fall = (logRatio: number) => 1 - Math.exp(-logRatio);

/** For a model that treats everyone at an origin alike. */
export const impersonal =
  (model: Model): Forecaster =>
  (from, moves) => {
    const forecast = model(from);
    return Array.from(moves, () => forecast);
  };
