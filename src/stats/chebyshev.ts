/** Polynomial interpolation on [−1, 1] through the roots of a Chebyshev polynomial. */
export interface Chebyshev {
  nodes: Float64Array;
  /** Writes the weight of each node's value in the value at x. */
  weigh(x: number, weights: Float64Array): void;
}

const known: Chebyshev[] = [];

export function chebyshev(order: number): Chebyshev {
  if (known[order]) return known[order];
  const angle = (i: number) => ((2 * i + 1) * Math.PI) / (2 * order);
  const nodes = Float64Array.from({length: order}, (_, i) => Math.cos(angle(i)));
  const barycentric = nodes.map((_, i) => (i % 2 ? -1 : 1) * Math.sin(angle(i)));
  function weigh(x: number, weights: Float64Array) {
    let sum = 0;
    for (let i = 0; i < order; i++) sum += weights[i] = barycentric[i] / (x - nodes[i] || 1e-100);
    for (let i = 0; i < order; i++) weights[i] /= sum;
  }
  return (known[order] = {nodes, weigh});
}
