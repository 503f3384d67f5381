import {type Groups, groupRows} from '../../stats/groups.ts';

/** Rows sorted into numbered buckets, keeping their order within each. */
export class Buckets {
  private readonly groups: Groups;

  constructor(rows: Int32Array, bucketOf: Int32Array, count: number) {
    this.groups = groupRows(
      rows.map(row => bucketOf[row]),
      count,
      rows,
    );
  }

  sizeOf(bucket: number): number {
    return this.groups.first[bucket + 1] - this.groups.first[bucket];
  }

  get(bucket: number): Int32Array {
    const {first, rows} = this.groups;
    return rows.subarray(first[bucket], first[bucket + 1]);
  }
}
