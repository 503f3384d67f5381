import {formatCount} from '../input/wording.ts';
import {linksOf} from '../travel/rankings.ts';
import type {Question, Study} from '../travel/study.ts';
import {csvCell, toCsv} from './csv.ts';

const MOST_LINKS = 30_000_000;

/** The pruned network as CSV, in pieces. Each weight is p(s | r), before its row is renormalised. */
export function* edgeList(study: Study, question: Question): Generator<string> {
  const solved = study.solve(question);
  if (!solved) throw new Error(`There is no network to export. ${study.fitted(question).fit.warnings[0]}`);
  const count = Math.round(solved.pruned.meanLinks * study.places.ids.length);
  if (count > MOST_LINKS) {
    throw new RangeError(
      `The network has ${formatCount(count)} links, and an edge list holds at most ${formatCount(MOST_LINKS)}. Raise μ to prune it.`,
    );
  }
  const cells = study.places.ids.map(csvCell);
  yield toCsv(['Source', 'Target', 'Weight'], []);
  for (const {from, to, probability} of linksOf(solved.network, question.mu).rows()) {
    yield to.map((poi, i) => `${cells[from]},${cells[poi]},${probability[i].toPrecision(6)}\r\n`).join('');
  }
}
