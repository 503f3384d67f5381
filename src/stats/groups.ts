/** Row numbers sorted by key, stably: the rows of key k are rows[first[k]] up to rows[first[k + 1]]. */
export interface Groups {
  first: Int32Array;
  rows: Int32Array;
}

// One loop to a function: the engine compiles a long loop while it runs, and starts over at code it has not met.

/** `values`, if given, are grouped in place of the row numbers. */
export function groupRows(keys: Int32Array, keyCount: number, values?: Int32Array): Groups {
  const first = countAfter(keys, keyCount);
  for (let key = 0; key < keyCount; key++) first[key + 1] += first[key];
  return {first, rows: place(keys, first.slice(), values)};
}

function countAfter(keys: Int32Array, keyCount: number): Int32Array {
  const counts = new Int32Array(keyCount + 1);
  for (let row = 0; row < keys.length; row++) counts[keys[row] + 1]++;
  return counts;
}

function place(keys: Int32Array, next: Int32Array, values?: Int32Array): Int32Array {
  const rows = new Int32Array(keys.length);
  for (let row = 0; row < keys.length; row++) rows[next[keys[row]]++] = values ? values[row] : row;
  return rows;
}

/** The sum of the weights, 1 by default, of each key's rows. */
export function sumByKey(keys: Int32Array, keyCount: number, weights?: Float64Array): Float64Array {
  const sums = new Float64Array(keyCount);
  for (let row = 0; row < keys.length; row++) sums[keys[row]] += weights ? weights[row] : 1;
  return sums;
}

export function indices(count: number): Int32Array {
  const all = new Int32Array(count);
  for (let i = 0; i < count; i++) all[i] = i;
  return all;
}
