import {invertSymmetric, multiply} from '../../stats/symmetric.ts';
import {type Clues, CROWD_KINDS, OWN_KINDS, TRAITS} from './clues.ts';
import {massOf} from './mixture.ts';

const KINDS = CROWD_KINDS + OWN_KINDS;
const SIZE = KINDS * TRAITS;
/** Each kind's traits, and then the share of its weight that lay on the destination. */
const STRIDE = TRAITS + 1;

/** With nothing to tune on, clues count for little, and for more as they add up. */
export const PRIOR_GATES = Array.from({length: KINDS}, () => [-3.5, 0.5, 0]).flat();
/** The prior's precision: it steadies a fit to a few moves, and is nothing beside thousands. */
const RIDGE = 0.5;
/** The gain in log-likelihood for each move at which tuning stops. */
const TOLERANCE = 1e-4;
const MOST_STEPS = 40;

export const crowdGates = (gates: number[]) => gates.slice(0, CROWD_KINDS * TRAITS);
export const ownGates = (gates: number[]) => gates.slice(CROWD_KINDS * TRAITS);

/** A move that neither the model nor the crowd's clues had seen. */
export interface Case {
  weight: number;
  /** The model's probability of it. */
  probability: number;
  evidence: number[];
}

export function evidenceFor(to: number, ...levels: Clues[]): number[] {
  const evidence: number[] = [];
  for (const {slots, kinds} of levels) {
    const slot = slots.get(to);
    for (const {weights, sum, traits} of kinds)
      evidence.push(...traits, slot === undefined ? 0 : weights[slot] / (sum || 1));
  }
  return evidence;
}

const masses = new Float64Array(KINDS);

/** A case's probability, the model's part in that, and into `slopes`, the slope of its log in each kind's log mass. */
export function explain(gates: number[], {probability, evidence}: Case, slopes?: Float64Array) {
  let [crowd, crowdMass, own, ownMass] = [probability, 1, 0, 1];
  for (let kind = 0; kind < KINDS; kind++) {
    const mass = (masses[kind] = massOf(gates, kind, evidence, kind * STRIDE));
    const part = mass * evidence[kind * STRIDE + TRAITS];
    if (kind < CROWD_KINDS) {
      crowd += part;
      crowdMass += mass;
    } else {
      own += part;
      ownMass += mass;
    }
  }
  crowd /= crowdMass;
  const sum = crowd + own;
  for (let kind = 0; slopes && kind < KINDS; kind++) {
    const share = evidence[kind * STRIDE + TRAITS];
    slopes[kind] = masses[kind] * (kind < CROWD_KINDS ? (share - crowd) / crowdMass / sum : share / sum - 1 / ownMass);
  }
  return {probability: sum / ownMass, modelPart: probability / crowdMass / sum};
}

/** The gates that make the cases likeliest, by Berndt, Hall, Hall and Hausman's method with a line search. */
export function tuneGates(cases: Case[], start: number[]): number[] {
  const weight = cases.reduce((sum, one) => sum + one.weight, 0);
  const objective = (gates: number[]) =>
    cases.reduce((sum, one) => sum + one.weight * Math.log(explain(gates, one).probability), 0) -
    gates.reduce((sum, gate, j) => sum + (RIDGE / 2) * (gate - PRIOR_GATES[j]) ** 2, 0);

  let [gates, value] = [start, objective(start)];
  for (let taken = 0, gain = Infinity; taken < MOST_STEPS && gain > TOLERANCE * weight; taken++) {
    const [from, step] = [gates, stepFrom(gates, cases)];
    gain = 0;
    for (let share = Math.min(1, 2 / Math.max(...step.map(Math.abs))); gain === 0 && share > 1e-4; share /= 3) {
      const trial = from.map((gate, j) => gate + share * step[j]);
      const reached = objective(trial);
      // A shortened step says nothing of how near the top is.
      if (reached > value) [gates, gain, value] = [trial, (reached - value) / share, reached];
    }
  }
  return gates;
}

function stepFrom(gates: number[], cases: Case[]): number[] {
  const gradient = gates.map((gate, j) => RIDGE * (PRIOR_GATES[j] - gate));
  const outer = new Float64Array(SIZE * SIZE);
  const [slopes, score] = [new Float64Array(KINDS), new Float64Array(SIZE)];
  for (const one of cases) {
    explain(gates, one, slopes);
    for (let kind = 0, i = 0; kind < KINDS; kind++) {
      for (let t = 0; t < TRAITS; t++) score[i++] = slopes[kind] * one.evidence[kind * STRIDE + t];
    }
    for (let i = 0; i < SIZE; i++) {
      const weighted = one.weight * score[i];
      gradient[i] += weighted;
      for (let j = 0; weighted !== 0 && j <= i; j++) outer[i * SIZE + j] += weighted * score[j];
    }
  }
  const all = gates.map((_, j) => j);
  const curvature = all.map(i => all.map(j => outer[Math.max(i, j) * SIZE + Math.min(i, j)] + (i === j ? RIDGE : 0)));
  const floors = all.map(() => 0);
  return multiply(invertSymmetric(curvature, all, floors).inverse, gradient);
}
