import type {Ruler} from './ruler.ts';
import {length3} from './sphere.ts';
import {type Box, leastInBoxes, type Tree} from './tree.ts';

export interface Candidate {
  poi: number;
  score: number;
}

/** Puts a candidate into a list of the `count` best, best first, with ties by index. */
export function keepBest(best: Candidate[], count: number, poi: number, score: number) {
  let at = best.length;
  while (at > 0 && (best[at - 1].score < score || (best[at - 1].score === score && best[at - 1].poi > poi))) at--;
  if (at >= count) return;
  best.splice(at, 0, {poi, score});
  if (best.length > count) best.pop();
}

/** A search for the POIs s with the greatest logWeights[s] − θ1 log km from one POI, by branch and bound. */
export function likeliestFrom({root, order, points}: Tree, ruler: Ruler, theta1: number, logWeights: Float64Array) {
  const lightest = leastInBoxes(
    root,
    Float64Array.from(order, poi => -logWeights[poi]),
  );
  const place = new Int32Array(order.length);
  order.forEach((poi, i) => (place[poi] = i));

  return (from: number, count: number, floor = -Infinity): Candidate[] => {
    const [x, y, z] = points.xyz.subarray(3 * place[from]);
    const best: Candidate[] = [];
    const threshold = () => (best.length < count ? floor : best[count - 1].score);

    function bound(box: Box): number {
      const chord = length3(box.x - x, box.y - y, box.z - z);
      const km =
        theta1 >= 0
          ? 6356 * Math.max(1e-10, chord - box.radius)
          : 12_770 * Math.asin(Math.min(1, (chord + box.radius) / 2));
      return -lightest.get(box)! - theta1 * Math.log(km);
    }

    function search(box: Box, most: number) {
      if (!(most > floor && most >= threshold())) return;
      if (box.children && box.end - box.start > 32) {
        const bounds = box.children.map(bound);
        const first = bounds[0] >= bounds[1] ? 0 : 1;
        search(box.children[first], bounds[first]);
        return search(box.children[1 - first], bounds[1 - first]);
      }
      const logKm = ruler.logDistances(from, order.subarray(box.start, box.end));
      for (let i = 0; i < logKm.length; i++) {
        const poi = order[box.start + i];
        const score = logWeights[poi] - theta1 * logKm[i];
        if (poi !== from && score > floor) keepBest(best, count, poi, score);
      }
    }

    search(root, Infinity);
    return best;
  };
}
