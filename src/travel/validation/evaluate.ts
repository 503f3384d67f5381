import type {Fitted} from '../fit.ts';
import {type BestModel, bestModel, learnRecipe} from '../prediction/best.ts';
import {type Model, networkModel, popularityModel} from '../prediction/forecast.ts';
import type {Mixture} from '../prediction/mixture.ts';
import {binOf, compareDistances, type Distances, emptyBins, type Prediction} from './distances.ts';
import {Exam, type Forecaster, type Gain, HIT_DEPTH, impersonal} from './exam.ts';
import type {Trial} from './trial.ts';
import {verdictOf} from './verdict.ts';

/** `factors` is the paper's model with the further factors, and is there only if some are chosen. */
export type ModelName = 'uniform' | 'popularity' | 'distance' | 'paper' | 'factors' | 'best';

/** Null for a model that has no finite fit. */
export interface Score {
  name: ModelName;
  perplexity: number | null;
  hitAt10: number | null;
  theta?: number[];
  gainOverPaper: Gain | null;
}

export interface Evaluation {
  /** A table of moves has no users. */
  heldOut: {users: number | null; moves: number};
  trainingMoves: number;
  models: Score[];
  verdict: string;
  distances: Distances;
  warnings: string[];
}

interface Marks {
  logs: Float64Array;
  hitAt10: number;
}

/** All that is learned from the training parties. */
export function learn({learner, index, random}: Exam, {factors}: Trial) {
  const columns = factors.flatMap(factor => factor.columns);
  const paper = learner.fit([]);
  const fits = new Map<ModelName, Fitted>([
    ['distance', learner.fit([], learner.popularity.slice().fill(1))],
    ['paper', paper],
  ]);
  if (columns.length > 0) fits.set('factors', learner.fit(columns));
  const recipe = learnRecipe(learner, index, columns, fits.get('factors') ?? paper, random);
  return {fits, recipe, best: bestModel(learner, index, columns, recipe, HIT_DEPTH)};
}

export function evaluate(trial: Trial, report?: (done: number) => void): Evaluation {
  const exam = examOf(trial);
  const {popularity} = exam.learner;
  const {departures, moves} = exam.tally;
  report?.(0.1);
  const {fits, recipe, best} = learn(exam, trial);

  const models = new Map<ModelName, Model>([['popularity', popularityModel(popularity, HIT_DEPTH)]]);
  for (const [name, {network}] of fits) if (network) models.set(name, networkModel(network, HIT_DEPTH));
  // Every POI ties under `uniform`, so its hits are those expected of a random list.
  const others = popularity.length - 1;
  const uniform = {logs: exam.weights.map(() => -Math.log(others)), hitAt10: Math.min(1, HIT_DEPTH / others)};
  const marks = new Map<ModelName, Marks>([['uniform', uniform]]);
  for (const [name, model] of models) {
    report?.(0.3 + (0.4 * marks.size) / (models.size + 1));
    marks.set(name, mark(exam, impersonal(model)));
  }
  report?.(0.7);
  const marked = markBest(exam, best);
  marks.set('best', marked.marks);
  report?.(0.9);

  const gain = (before: ModelName, after: ModelName) =>
    marks.has(before) && marks.has(after) ? exam.gain(marks.get(before)!.logs, marks.get(after)!.logs) : null;
  const names: ModelName[] = ['uniform', 'popularity', ...fits.keys(), 'best'];
  const scores = names.map(name => ({
    name,
    perplexity: marks.has(name) ? exam.perplexity(marks.get(name)!.logs) : null,
    hitAt10: marks.get(name)?.hitAt10 ?? null,
    theta: (name === 'best' ? recipe.theta : fits.get(name)?.maximum?.theta) ?? undefined,
    gainOverPaper: name === 'paper' ? null : gain('paper', name),
  }));
  const charted = [...models].filter(([name]) => name === 'popularity' || name === 'paper');
  const predictions = charted.map(([name, model]) => ({name, model, departures, binned: emptyBins()}));
  const {fit} = fits.get('factors') ?? fits.get('paper')!;
  const {first, visited} = trial.travel;
  return {
    heldOut: {users: visited && exam.held.filter((held, user) => held && first[user + 1] > first[user]).length, moves},
    trainingMoves: fit.moves,
    models: scores,
    verdict: verdictOf(scores, gain),
    distances: compareDistances(exam, [...predictions, marked.prediction]),
    warnings: fit.warnings.map(warning => `In training: ${warning}`),
  };
}

/** Refuses a trial that leaves nothing to predict or nothing to learn from. */
export function examOf(trial: Trial): Exam {
  const {travel, tau} = trial;
  if (travel.origin.length === 0)
    throw new RangeError('There are no moves to predict: nobody went from one POI to another.');
  const exam = new Exam(trial);
  const learns = exam.index.party.some(party => exam.learner.movers[party] > 0);
  if (exam.tally.moves > 0 && learns) return exam;
  const few = travel.visited
    ? `Too few visitors ${tau > 1 ? `have ${tau} or more places` : 'made a move'}`
    : 'There are too few moves';
  const side = learns ? 'the held-out fifth has no moves' : 'no moves are left to learn from';
  throw new RangeError(`${few}: ${side}. Try another seed${travel.visited && tau > 1 ? ' or a lower τ' : ''}.`);
}

function mark(exam: Exam, forecaster: Forecaster): Marks {
  const {destination} = exam.index.travel;
  let hits = 0;
  const logs = exam.sit(forecaster, (forecast, move) => {
    if (forecast.likeliest().some(({poi}) => poi === destination[move])) hits += exam.weights[move];
  });
  return {logs, hitAt10: hits / exam.tally.moves};
}

/** Its distances are gathered on the way, since the clues are costly to find twice. */
function markBest(exam: Exam, best: BestModel): {marks: Marks; prediction: Prediction} {
  const departures = new Float64Array(exam.tally.departures.length);
  const binned = emptyBins();
  const bin = ({added, clues}: Mixture, weight: number) =>
    added.forEach((probability, slot) => (binned[binOf(clues.logKm[slot])] += weight * probability));
  const marks = mark(exam, function* (from, moves) {
    const crowd = best.crowd(from);
    let weight = 0;
    for (const move of moves) {
      const personal = best.personal(crowd, exam.index.trail(move));
      bin(personal, exam.weights[move]);
      weight += exam.weights[move] * personal.kept;
      yield personal;
    }
    bin(crowd, weight);
    departures[from] = weight * crowd.kept;
  });
  return {marks, prediction: {name: 'best', model: best.model, departures, binned}};
}
