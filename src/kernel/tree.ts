import {indices} from '../stats/groups.ts';
import {length3, type SpherePoints} from './sphere.ts';

/** A run of points in tree order, with its tight box in reduced latitude and longitude and a ball around that. */
export interface Box {
  start: number;
  end: number;
  beta: number;
  lambda: number;
  halfBeta: number;
  halfLambda: number;
  /** The radius of the box's widest circle of latitude. */
  ring: number;
  x: number;
  y: number;
  z: number;
  radius: number;
  children: [Box, Box] | null;
}

export interface Tree {
  root: Box;
  /** The point at each place in tree order. */
  order: Int32Array;
  /** The points in tree order. */
  points: SpherePoints;
}

const LEAF = 16;

/** A k-d tree that halves the longer side of each box. */
export function buildTree(given: SpherePoints): Tree {
  const count = given.beta.length;
  const order = indices(count);
  const beta = given.beta.slice();
  const lambda = given.lambda.slice();

  function partition(axis: Float64Array, at: number, start: number, end: number): number {
    for (let i = start; i < end;) {
      if (axis[i] < at) {
        i++;
        continue;
      }
      end--;
      const b = beta[i];
      const l = lambda[i];
      const o = order[i];
      beta[i] = beta[end];
      lambda[i] = lambda[end];
      order[i] = order[end];
      beta[end] = b;
      lambda[end] = l;
      order[end] = o;
    }
    return end;
  }

  function split(start: number, end: number): Box {
    const box = boxAround(beta, lambda, start, end);
    if (end - start <= LEAF) return box;
    const tall = box.halfBeta > box.halfLambda * box.ring;
    let middle = tall ? partition(beta, box.beta, start, end) : partition(lambda, box.lambda, start, end);
    // Points within rounding of each other have no midpoint between them.
    if (middle === start || middle === end) middle = (start + end) >> 1;
    box.children = [split(start, middle), split(middle, end)];
    return box;
  }

  const root = split(0, count);
  const xyz = new Float64Array(3 * count);
  for (let i = 0; i < count; i++) {
    for (let axis = 0; axis < 3; axis++) xyz[3 * i + axis] = given.xyz[3 * order[i] + axis];
  }
  return {root, order, points: {beta, lambda, xyz}};
}

function boxAround(betas: Float64Array, lambdas: Float64Array, start: number, end: number): Box {
  let south = Infinity;
  let north = -Infinity;
  let west = Infinity;
  let east = -Infinity;
  for (let i = start; i < end; i++) {
    if (betas[i] < south) south = betas[i];
    if (betas[i] > north) north = betas[i];
    if (lambdas[i] < west) west = lambdas[i];
    if (lambdas[i] > east) east = lambdas[i];
  }
  const beta = (south + north) / 2;
  const lambda = (west + east) / 2;
  const halfBeta = (north - south) / 2;
  const halfLambda = (east - west) / 2;
  const ring = Math.cos(Math.max(0, Math.abs(beta) - halfBeta));
  const centreRing = Math.cos(beta);
  // The haversine formula with each term at its greatest bounds the chord to any point of the box.
  const radius = 2 * length3(Math.sin(halfBeta / 2), Math.sqrt(centreRing * ring) * Math.sin(halfLambda / 2), 0);
  const x = centreRing * Math.cos(lambda);
  const y = centreRing * Math.sin(lambda);
  return {start, end, beta, lambda, halfBeta, halfLambda, ring, x, y, z: Math.sin(beta), radius, children: null};
}

/** The least value in each box, from values in tree order. */
export function leastInBoxes(box: Box, values: ArrayLike<number>, found = new Map<Box, number>()): Map<Box, number> {
  let least = Infinity;
  if (box.children)
    for (const child of box.children) least = Math.min(least, leastInBoxes(child, values, found).get(child)!);
  else for (let i = box.start; i < box.end; i++) least = Math.min(least, values[i]);
  return found.set(box, least);
}

export function intoTreeOrder(order: Int32Array, values: Float64Array, inTree: Float32Array) {
  for (let i = 0; i < order.length; i++) inTree[i] = values[order[i]];
}

export function outOfTreeOrder(order: Int32Array, inTree: Float32Array, values: Float64Array): Float64Array {
  for (let i = 0; i < order.length; i++) values[order[i]] = inTree[i];
  return values;
}
