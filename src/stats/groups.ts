/** Row numbers sorted by key, stably: the rows of key k are rows[first[k]] up to rows[first[k + 1]]. */
export interface Groups {
  first: Int32Array;
  rows: Int32Array;
}

export function groupRows(keys: Int32Array, keyCount: number): Groups {
  const first = new Int32Array(keyCount + 1);
  for (let row = 0; row < keys.length; row++) first[keys[row] + 1]++;
  for (let key = 0; key < keyCount; key++) first[key + 1] += first[key];
  return {first, rows: place(keys, first.slice())};
}

function place(keys: Int32Array, next: Int32Array): Int32Array {
  const rows = new Int32Array(keys.length);
  for (let row = 0; row < keys.length; row++) rows[next[keys[row]]++] = row;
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
