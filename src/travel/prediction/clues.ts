import type {Ruler} from '../../kernel/ruler.ts';
import {type Groups, groupRows} from '../../stats/groups.ts';
import type {Travel} from '../moves.ts';
import type {Sample} from '../sample.ts';

/** A few POIs that something other than the model points to. */
export interface Clues {
  /** Each POI's position in the lists below. */
  slots: Map<number, number>;
  pois: Int32Array;
  logKm: Float32Array;
  kinds: Clue[];
}

/** One kind of evidence: its weight on each POI, and the traits that decide how far it is trusted. */
export interface Clue {
  weights: number[];
  sum: number;
  traits: number[];
}

export const TRAITS = 3;
export const CROWD_KINDS = 2;
export const OWN_KINDS = 4;
/** How many of a visitor's latest visits are remembered, which keeps the work linear. */
const MEMORY = 200;

const sumOf = (weights: number[]) => weights.reduce((sum, weight) => sum + weight, 0);

/** `repetition` is sightings for each distinct POI: evidence that repeats itself is likely to go on doing so. */
function clue(weights: number[], repetition?: number): Clue {
  const sum = sumOf(weights);
  repetition ??= sum / weights.reduce((count, weight) => count + Math.min(1, weight), 0);
  return {weights, sum, traits: sum > 0 ? [1, Math.log(sum), Math.log(repetition)] : [0, 0, 0]};
}

/** The moves, indexed by where they begin and end. */
export class MoveIndex {
  readonly party: Int32Array;
  readonly leaving: Groups;
  private readonly arriving: Groups;

  constructor(
    readonly travel: Travel,
    readonly ruler: Ruler,
  ) {
    const {origin, destination, first, lat} = travel;
    this.party = new Int32Array(origin.length);
    for (let party = 0; party + 1 < first.length; party++) this.party.fill(party, first[party], first[party + 1]);
    this.leaving = groupRows(origin, lat.length);
    this.arriving = groupRows(destination, lat.length);
  }

  /** Calls `visit` for each origin that the sample leaves, with its moves from there. */
  byOrigin(sample: Sample, visit: (from: number, moves: Int32Array) => void) {
    const {first, rows} = this.leaving;
    for (let from = 0; from + 1 < first.length; from++) {
      const moves = rows.subarray(first[from], first[from + 1]).filter(move => sample[this.party[move]] > 0);
      if (moves.length > 0) visit(from, moves);
    }
  }

  /** Where the sample went from here, and where it came from. A commuter counts once for each pair. */
  crowdClues(sample: Sample, from: number): Clues {
    const {origin, destination} = this.travel;
    const slots = new Map<number, number>();
    const counts: number[][] = [[], []];
    const count = ({first, rows}: Groups, ends: Int32Array, weights: number[]) => {
      const lastParty: number[] = [];
      for (let i = first[from]; i < first[from + 1]; i++) {
        const party = this.party[rows[i]];
        if (sample[party] === 0) continue;
        const slot = slotFor(slots, ends[rows[i]], counts);
        if (lastParty[slot] !== party) weights[slot] += sample[party];
        lastParty[slot] = party;
      }
    };
    count(this.leaving, destination, counts[0]);
    count(this.arriving, origin, counts[1]);
    return {...measured(this.ruler, from, slots), kinds: counts.map(weights => clue(weights))};
  }

  /** The visits of a move's user up to its origin. */
  trail(move: number): Int32Array {
    return this.travel.origin.subarray(this.travel.first[this.party[move]], move + 1);
  }
}

/** A visitor's own earlier places: by visits, by recency, by nearness, and as next stops from here. */
export function ownClues(ruler: Ruler, trail: Int32Array): Clues {
  const now = trail.length - 1;
  const from = trail[now];
  const slots = new Map<number, number>();
  const lists: number[][] = [[], [], []];
  const [visits, recent, again] = lists;
  for (let i = Math.max(0, now - MEMORY); i < now; i++) {
    if (trail[i] === from) continue;
    const slot = slotFor(slots, trail[i], lists);
    visits[slot]++;
    recent[slot] += 1 / (now - i) ** 2;
    if (i > 0 && trail[i - 1] === from) again[slot]++;
  }
  const places = measured(ruler, from, slots);
  const near = visits.map((count, slot) => count * Math.exp(-places.logKm[slot]));
  const repetition = Math.min(now, MEMORY) / slots.size;
  return {...places, kinds: [visits, recent, near, again].map(weights => clue(weights, repetition))};
}

function slotFor(slots: Map<number, number>, poi: number, lists: number[][]): number {
  const known = slots.get(poi);
  if (known !== undefined) return known;
  for (const list of lists) list.push(0);
  slots.set(poi, slots.size);
  return slots.size - 1;
}

function measured(ruler: Ruler, from: number, slots: Map<number, number>) {
  const pois = new Int32Array(slots.keys());
  return {slots, pois, logKm: ruler.logDistances(from, pois)};
}
