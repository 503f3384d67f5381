import {addScaled, dot, scale} from './vectors.ts';

const RESTART = 40;
const MOST_RESTARTS = 50;

/** Writes A x into `product`. */
export type Operator = (x: Float64Array, product: Float64Array) => void;

/** Kept between solves: touching fresh memory costs more than the arithmetic done in it. */
let basis: Float64Array[] = [];

/** Solves A x = b from x = 0, until the residual's length is within `tolerance` (Saad and Schultz's GMRES). */
export function gmres(apply: Operator, b: Float64Array, tolerance: number): Float64Array {
  const x = new Float64Array(b.length);
  if (basis[0]?.length !== b.length) basis = [new Float64Array(b.length)];
  const [residual] = basis;
  residual.set(b);
  for (let restart = 0; restart < MOST_RESTARTS; restart++) {
    if (improve(apply, x, tolerance)) return x;
    apply(x, residual);
    addScaled(scale(residual, -1), 1, b);
  }
  throw new Error('PageRank did not converge. Choose a larger α.');
}

/** One cycle, from the residual in the basis's first vector. Says whether it reached the tolerance. */
function improve(apply: Operator, x: Float64Array, tolerance: number): boolean {
  const triangle: number[][] = [];
  const rotations: [cos: number, sin: number][] = [];
  let length = Math.sqrt(dot(basis[0], basis[0]));
  const target = [length];

  // Arnoldi's process, with rotations that keep the least-squares problem triangular.
  for (let k = 0; k < RESTART && Math.abs(target[k]) > tolerance; k++) {
    const next = (basis[k + 1] ??= new Float64Array(x.length));
    apply(scale(basis[k], 1 / length), next);
    const column = [dot(next, basis[0])];
    for (let i = 0; i <= k; i++) column.push(removeThenDot(next, column[i], basis[i], basis[i + 1]));
    length = Math.sqrt(column.pop()!);
    rotations.forEach(([cos, sin], i) => {
      [column[i], column[i + 1]] = [cos * column[i] + sin * column[i + 1], cos * column[i + 1] - sin * column[i]];
    });
    const pivot = Math.hypot(column[k], length);
    const [cos, sin] = [column[k] / pivot, length / pivot];
    column[k] = pivot;
    rotations.push([cos, sin]);
    triangle.push(column);
    target.push(-sin * target[k]);
    target[k] *= cos;
  }

  for (let k = triangle.length - 1; k >= 0; k--) {
    const weight = target[k] / triangle[k][k];
    for (let i = 0; i < k; i++) target[i] -= weight * triangle[k][i];
    addScaled(x, weight, basis[k]);
  }
  return Math.abs(target[triangle.length]) <= tolerance;
}

/** a −= factor · b in place, and then a · c, in one pass. */
function removeThenDot(a: Float64Array, factor: number, b: Float64Array, c: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] -= factor * b[i]) * c[i];
  return sum;
}
