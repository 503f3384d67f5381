import {scaledZeta, type Tail} from './powerLawTail.ts';
import type {Tally} from './tally.ts';

/*
 * With y = log(x / xmin), a lognormal cut off at xmin is p(x) ∝ exp(−a y − b y²) for b > 0, and the power law is its
 * limit b = 0. In this form the likelihood is concave and that limit is an ordinary point.
 */

const WHOLE_TERMS = 2000;
const STEP = 0.04;

/** Points y and the logs of their weights, which turn a sum or an integral over x ≥ xmin into a short sum. */
function nodesFor({discrete, xmin}: Tail, scale: number): [y: number, logWeight: number][] {
  const nodes: [number, number][] = [];
  if (discrete) for (let i = 0; i < WHOLE_TERMS; i++) nodes.push([Math.log1p(i / xmin), 0]);
  const start = discrete ? Math.log1p((WHOLE_TERMS - 0.5) / xmin) : 0;
  for (let t = -25; t < 5; t += STEP) {
    const beyond = scale * Math.exp(t);
    nodes.push([start + beyond, start + beyond + Math.log(xmin * beyond * STEP)]);
  }
  return nodes;
}

/** The log of the normalising constant, and the means of y, y², y³ and y⁴. */
function moments(nodes: [number, number][], a: number, b: number) {
  const logs = nodes.map(([y, logWeight]) => logWeight - a * y - b * y * y);
  const top = Math.max(...logs);
  const sums = [0, 1, 2, 3, 4].map(power =>
    nodes.reduce((sum, [y], i) => sum + Math.exp(logs[i] - top) * y ** power, 0),
  );
  return {logTotal: top + Math.log(sums[0]), means: sums.slice(1).map(sum => sum / sums[0])};
}

function fitLognormal(tail: Tail, mean: number, meanSquare: number) {
  const nodes = nodesFor(tail, mean);
  const at = (a: number, b: number) => {
    const {logTotal, means} = moments(nodes, a, b);
    return {a, b, logTotal, means, likelihood: -a * mean - b * meanSquare - logTotal};
  };
  let best = at(tail.exponent, 0);
  if (best.means[1] <= meanSquare) return null;
  for (let round = 0; round < 100; round++) {
    const [m1, m2, m3, m4] = best.means;
    const [aa, ab, bb] = [m2 - m1 * m1, m3 - m1 * m2, m4 - m2 * m2];
    const [ga, gb] = [m1 - mean, m2 - meanSquare];
    const [da, db] = [(bb * ga - ab * gb) / (aa * bb - ab * ab), (aa * gb - ab * ga) / (aa * bb - ab * ab)];
    if (!(ga * da + gb * db > 1e-13)) break;
    let next = best;
    for (let share = 1; share > 1e-6 && !(next.likelihood > best.likelihood); share /= 2)
      next = at(best.a + share * da, Math.max(0, best.b + share * db));
    if (!(next.likelihood > best.likelihood)) break;
    best = next;
  }
  return best.b > 0 ? best : null;
}

/** By how much the best lognormal's log-likelihood beats the power law's on a tail, and that as Vuong's z. */
export function againstLognormal(tail: Tail, {values, counts}: Tally): {gain: number; z: number} {
  const logs = values.map(x => Math.log(x / tail.xmin));
  const size = counts.reduce((sum, count) => sum + count, 0);
  const meanOf = (term: (y: number) => number) => logs.reduce((sum, y, i) => sum + counts[i] * term(y), 0) / size;
  const rival = fitLognormal(
    tail,
    meanOf(y => y),
    meanOf(y => y * y),
  );
  if (!rival) return {gain: 0, z: 0};

  const {discrete, xmin, exponent} = tail;
  const logTotal = Math.log(discrete ? scaledZeta(exponent, xmin) : xmin / (exponent - 1));
  const gainAt = (y: number) => (exponent - rival.a) * y - rival.b * y * y + logTotal - rival.logTotal;
  const gain = Math.max(0, meanOf(gainAt));
  const variance = meanOf(y => (gainAt(y) - gain) ** 2);
  return {gain: size * gain, z: gain && gain * Math.sqrt(size / variance)};
}
