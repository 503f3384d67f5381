// Plain loops over Float64Array alone: `map` and `reduce` on typed arrays are several times slower.

export function dot(a: Float64Array, b: Float64Array): number {
  let even = 0;
  let odd = 0;
  let i = 1;
  for (; i < a.length; i += 2) {
    even += a[i - 1] * b[i - 1];
    odd += a[i] * b[i];
  }
  return even + odd + (i === a.length ? a[i - 1] * b[i - 1] : 0);
}

export function total(a: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i];
  return sum;
}

/** a += factor · b, in place. */
export function addScaled(a: Float64Array, factor: number, b: Float64Array): Float64Array {
  for (let i = 0; i < a.length; i++) a[i] += factor * b[i];
  return a;
}

/** In place. */
export function scale(a: Float64Array, factor: number): Float64Array {
  for (let i = 0; i < a.length; i++) a[i] *= factor;
  return a;
}

export function times(
  a: Float64Array,
  b: Float64Array,
  product: Float64Array = new Float64Array(a.length),
): Float64Array {
  for (let i = 0; i < a.length; i++) product[i] = a[i] * b[i];
  return product;
}

export function over(
  a: Float64Array,
  b: Float64Array,
  quotient: Float64Array = new Float64Array(a.length),
): Float64Array {
  for (let i = 0; i < a.length; i++) quotient[i] = a[i] / b[i];
  return quotient;
}

export function picked(a: Float64Array, at: Int32Array): Float64Array {
  const result = new Float64Array(at.length);
  for (let i = 0; i < at.length; i++) result[i] = a[at[i]];
  return result;
}

/** factor · a + shift */
export function affine(
  a: Float64Array,
  factor: number,
  shift = 0,
  result: Float64Array = new Float64Array(a.length),
): Float64Array {
  for (let i = 0; i < a.length; i++) result[i] = factor * a[i] + shift;
  return result;
}

/** log a + shift */
export function logs(a: Float64Array, shift = 0): Float64Array {
  const result = new Float64Array(a.length);
  for (let i = 0; i < a.length; i++) result[i] = Math.log(a[i]) + shift;
  return result;
}

/** The middle of the finite values' range, and half of its width. */
export function midRange(a: Float64Array): {middle: number; half: number} {
  let least = Infinity;
  let greatest = -Infinity;
  for (let i = 0; i < a.length; i++) {
    if (a[i] < least && a[i] > -Infinity) least = a[i];
    if (a[i] > greatest) greatest = a[i];
  }
  return {middle: (least + greatest) / 2, half: (greatest - least) / 2};
}
