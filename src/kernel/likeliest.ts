import type {Ruler} from './ruler.ts';
import {length3} from './sphere.ts';
import type {Box, Tree} from './tree.ts';

export interface Candidate {
  poi: number;
  score: number;
}

/** Puts a candidate into a list of the `count` best, best first, with ties by index. */
export function keepBest(best: Candidate[], count: number, poi: number, score: number) {
  let at = best.length;
  for (; at > 0 && (best[at - 1].score < score || (best[at - 1].score === score && best[at - 1].poi > poi)); at--) {
    if (at < count) best[at] = best[at - 1];
  }
  if (at < count) best[at] = {poi, score};
}

/** A box's outstanding POIs that no box above it holds, and the shelves of its halves. */
interface Shelf {
  box: Box;
  /** Places in tree order. */
  held: number[];
  /** The greatest log weight here or below. */
  heaviest: number;
  below: Shelf[];
}

const SHELF = 16;
/** By this much log weight, a POI stands out from the rest of its box. */
const OUTSTANDING = 0.25;

/** A priority search tree: heavy POIs are met near the root, and so loosen no bound below it. */
function shelve(box: Box, byWeight: number[], logWeights: Float64Array): Shelf {
  const heaviest = logWeights[byWeight[0]];
  if (!box.children || byWeight.length <= SHELF) return {box, held: byWeight, heaviest, below: []};
  const held = byWeight.slice(0, SHELF).filter(at => logWeights[at] > logWeights[byWeight[SHELF]] + OUTSTANDING);
  const below = box.children.flatMap(child => {
    const inside = byWeight.filter((at, i) => i >= held.length && at >= child.start && at < child.end);
    return inside.length > 0 ? shelve(child, inside, logWeights) : [];
  });
  return {box, held, heaviest, below};
}

/** A search for the POIs s with the greatest logWeights[s] − θ1 log km from one POI, by branch and bound. */
export function likeliestFrom({root, order, points}: Tree, ruler: Ruler, theta1: number, logWeights: Float64Array) {
  const {xyz} = points;
  const place = new Int32Array(order.length);
  order.forEach((poi, i) => (place[poi] = i));
  const inOrder = new Float64Array(order).map(poi => logWeights[poi]);
  const top = shelve(
    root,
    [...order.keys()].sort((a, b) => inOrder[b] - inOrder[a] || 0),
    inOrder,
  );

  /** The least and the greatest km that a chord of the unit sphere can stand for. */
  const shortest = (chord: number) => 6356 * Math.max(1e-10, chord);
  const longest = (chord: number) => 12_770 * Math.asin(Math.min(1, chord / 2)) + 1e-6;
  const [kindest, harshest] = theta1 >= 0 ? [shortest, longest] : [longest, shortest];

  return (from: number, count: number, floor = -Infinity): Candidate[] => {
    const [x, y, z] = xyz.subarray(3 * place[from]);
    // Chords bound the scores, so that only a shortlist need be measured.
    const surest: Candidate[] = [];
    const shortlist: Candidate[] = [];
    let threshold = floor;

    function bound({box, heaviest}: Shelf): number {
      const chord = length3(box.x - x, box.y - y, box.z - z);
      return heaviest - theta1 * Math.log(kindest(theta1 >= 0 ? chord - box.radius : chord + box.radius));
    }

    function search({held, below}: Shelf, most: number) {
      if (!(most > floor && most >= threshold)) return;
      for (const at of held) {
        const chord = length3(xyz[3 * at] - x, xyz[3 * at + 1] - y, xyz[3 * at + 2] - z);
        const score = inOrder[at] - theta1 * Math.log(kindest(chord));
        if (!(score > floor && score >= threshold) || order[at] === from) continue;
        shortlist.push({poi: order[at], score});
        keepBest(surest, count, at, inOrder[at] - theta1 * Math.log(harshest(chord)));
        if (surest.length === count) threshold = Math.max(floor, surest[count - 1].score);
      }
      const bounds = below.map(bound);
      const first = bounds[1] > bounds[0] ? 1 : 0;
      for (let i = 0; i < below.length; i++) search(below[i ^ first], bounds[i ^ first]);
    }
    search(top, Infinity);

    const pois = new Int32Array(shortlist.filter(({score}) => score >= threshold).map(({poi}) => poi));
    const logKm = ruler.logDistances(from, pois);
    const best: Candidate[] = [];
    pois.forEach((poi, i) => {
      const score = logWeights[poi] - theta1 * logKm[i];
      if (score > floor) keepBest(best, count, poi, score);
    });
    return best;
  };
}
