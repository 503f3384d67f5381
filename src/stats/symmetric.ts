/**
 * The inverse of a small symmetric matrix by the sweep operator, over the `wanted` rows in turn. A row is
 * `flat`, and left as zeros, if the rows before it leave no more than its floor unexplained. A general
 * inverse could not say which row that is.
 */
export function invertSymmetric(matrix: number[][], wanted: number[], floors: number[]) {
  const swept = matrix.map(row => [...row]);
  const flat: number[] = [];
  for (const k of wanted) {
    const pivot = swept[k][k];
    if (!(pivot > floors[k])) {
      flat.push(k);
      continue;
    }
    const row = [...swept[k]];
    swept.forEach((entries, i) => {
      for (let j = 0; j < row.length; j++) entries[j] -= (row[i] * row[j]) / pivot;
    });
    row.forEach((value, j) => (swept[k][j] = swept[j][k] = value / pivot));
    swept[k][k] = -1 / pivot;
  }
  const used = (i: number) => wanted.includes(i) && !flat.includes(i);
  return {inverse: swept.map((row, i) => row.map((value, j) => (used(i) && used(j) ? -value : 0))), flat};
}

export const multiply = (matrix: number[][], vector: number[]) =>
  matrix.map(row => row.reduce((sum, value, j) => sum + value * vector[j], 0));
