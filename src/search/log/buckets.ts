/** Rows sorted into numbered buckets, keeping their order within each. */
export class Buckets {
  private readonly starts: Int32Array;
  private readonly rows: Int32Array;

  constructor(
    rows: Int32Array,
    bucketOf: Int32Array,
    readonly count: number,
  ) {
    this.starts = new Int32Array(count + 1);
    for (const row of rows) this.starts[bucketOf[row] + 1]++;
    for (let i = 0; i < count; i++) this.starts[i + 1] += this.starts[i];
    const next = this.starts.slice();
    this.rows = new Int32Array(rows.length);
    for (const row of rows) this.rows[next[bucketOf[row]]++] = row;
  }

  sizeOf(bucket: number): number {
    return this.starts[bucket + 1] - this.starts[bucket];
  }

  get(bucket: number): Int32Array {
    return this.rows.subarray(this.starts[bucket], this.starts[bucket + 1]);
  }
}
