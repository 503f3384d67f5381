import {length3} from './sphere.ts';
import type {Box, Tree} from './tree.ts';

/** A box of the tree as the kernel uses it. */
export interface Cluster {
  box: Box;
  depth: number;
  children: [Cluster, Cluster] | null;
  /** The Chebyshev grid that stands for its POIs from afar; `proxies` is 0 where that would not pay. */
  betaOrder: number;
  lambdaOrder: number;
  proxies: number;
  firstProxy: number;
  /** The slots that its proxies meet, and for a leaf, those that its POIs meet. Each pair is listed once. */
  far: number[];
  near: number[];
}

const LEAF = 48;
/** Proxies stand for a cluster at this many radii from its centre, and beyond. */
const SEPARATION = 2.4;
const MOST_ORDER = 24;
/** Distance has a cusp at the antipode, too slight to matter across a box of about 30 km. */
const CUSP_RADIUS = 0.004;

/** How many Chebyshev nodes give an error near e^-accuracy with a pole on the Bernstein ellipse through `reach`. */
const orderFor = (accuracy: number, logEllipse: number) => Math.max(1, Math.ceil(accuracy / logEllipse - 0.25));

/** Lists the clusters, children first, and numbers their proxies after the POIs. */
export function formClusters({root}: Tree, accuracy: number): {clusters: Cluster[]; slots: number} {
  const clusters: Cluster[] = [];
  let slots = root.end;

  function form(box: Box, depth: number): Cluster {
    const count = box.end - box.start;
    const children: Cluster['children'] =
      count > LEAF ? [form(box.children![0], depth + 1), form(box.children![1], depth + 1)] : null;
    const gap = SEPARATION * box.radius + 1e-300;
    const betaOrder = orderFor(accuracy, Math.acosh(gap / box.halfBeta));
    // Circles of latitude curve, which near a pole brings the singularity closer than on a plane.
    const curved = Math.asinh(Math.log1p(gap / box.ring) / box.halfLambda);
    const lambdaOrder = orderFor(
      accuracy,
      Math.min(curved, Math.acosh(Math.max(1, gap / (box.halfLambda * box.ring)))),
    );
    const pays = Math.max(betaOrder, lambdaOrder) <= MOST_ORDER && betaOrder * lambdaOrder * 1.2 < count;
    const proxies = pays ? betaOrder * lambdaOrder : 0;
    const cluster = {box, depth, children, betaOrder, lambdaOrder, proxies, firstProxy: slots, far: [], near: []};
    slots += proxies;
    clusters.push(cluster);
    return cluster;
  }

  form(root, 0);
  return {clusters, slots};
}

export function pushRun(list: number[], start: number, end: number) {
  for (let slot = start; slot < end; slot++) list.push(slot);
}

/** Fills in who meets whom, so that every pair of POIs is covered exactly once. */
export function pairClusters(root: Cluster, xyz: Float64Array) {
  /** Whether the cluster's proxies serve for everything in a ball. */
  function serves({box, proxies}: Cluster, x: number, y: number, z: number, radius: number): boolean {
    const least = SEPARATION * box.radius + radius;
    if (!proxies || !(length3(box.x - x, box.y - y, box.z - z) > least)) return false;
    return box.radius < CUSP_RADIUS || length3(box.x + x, box.y + y, box.z + z) > least;
  }

  /** A single POI goes down the tree only as far as it must. */
  function meetPoi(cluster: Cluster, poi: number) {
    if (serves(cluster, xyz[3 * poi], xyz[3 * poi + 1], xyz[3 * poi + 2], 0)) cluster.far.push(poi);
    else if (!cluster.children) cluster.near.push(poi);
    else {
      meetPoi(cluster.children[0], poi);
      meetPoi(cluster.children[1], poi);
    }
  }

  const servesBox = (cluster: Cluster, {x, y, z, radius}: Box) => serves(cluster, x, y, z, radius);
  const size = ({box}: Cluster) => box.end - box.start;

  function meet(a: Cluster, b: Cluster) {
    if (size(a) < size(b)) return meet(b, a);
    const aServes = servesBox(a, b.box);
    const bServes = servesBox(b, a.box);
    if (aServes && bServes) return pushRun(a.far, b.firstProxy, b.firstProxy + b.proxies);
    if (!b.proxies && !b.children) return meetPois(a, b);
    const [opened, other] = aServes || (!bServes && b.box.radius > a.box.radius) ? [b, a] : [a, b];
    if (!opened.children) return meetPois(other, opened);
    meet(opened.children[0], other);
    meet(opened.children[1], other);
  }

  function meetPois(cluster: Cluster, {box}: Cluster) {
    for (let poi = box.start; poi < box.end; poi++) meetPoi(cluster, poi);
  }

  function meetSelf({box, children, near}: Cluster) {
    if (!children) return pushRun(near, box.start, box.end);
    meetSelf(children[0]);
    meetSelf(children[1]);
    meet(children[0], children[1]);
  }

  meetSelf(root);
}
