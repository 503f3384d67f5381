import {addScaled, dot} from './vectors.ts';

const RESTART = 40;
const MOST_RESTARTS = 50;

/** Solves A x = b from x = 0, until the residual's length is within `tolerance` (Saad and Schultz's GMRES). */
export function gmres(apply: (x: Float64Array) => Float64Array, b: Float64Array, tolerance: number): Float64Array {
  const x = new Float64Array(b.length);
  for (let restart = 0; restart < MOST_RESTARTS; restart++) {
    const residual = restart ? addScaled(b.slice(), -1, apply(x)) : b;
    if (improve(apply, x, residual, tolerance)) return x;
  }
  throw new Error('PageRank did not converge. Choose a larger α.');
}

function improve(apply: (x: Float64Array) => Float64Array, x: Float64Array, residual: Float64Array, tolerance: number) {
  const basis: Float64Array[] = [];
  const triangle: number[][] = [];
  const rotations: [cos: number, sin: number][] = [];
  let next = residual;
  let length = Math.sqrt(dot(next, next));
  const target = [length];

  // Arnoldi's process, with rotations that keep the least-squares problem triangular.
  for (let k = 0; k < RESTART && Math.abs(target[k]) > tolerance; k++) {
    basis.push(addScaled(new Float64Array(x.length), 1 / length, next));
    next = apply(basis[k]);
    const column = basis.map(direction => {
      const along = dot(next, direction);
      addScaled(next, -along, direction);
      return along;
    });
    length = Math.sqrt(dot(next, next));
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

  for (let k = basis.length - 1; k >= 0; k--) {
    const weight = target[k] / triangle[k][k];
    for (let i = 0; i < k; i++) target[i] -= weight * triangle[k][i];
    addScaled(x, weight, basis[k]);
  }
  return Math.abs(target[basis.length]) <= tolerance;
}
