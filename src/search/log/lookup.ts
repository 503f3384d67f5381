import {fold} from '../../input/fold.ts';

export interface Found {
  name: string;
  searches: number;
}

/** Finds keywords or users by part of their name: an exact match first, then the most searches. */
export class Lookup {
  private readonly folded: string[];

  constructor(private readonly names: string[]) {
    this.folded = names.map(fold);
  }

  /** `bucketOf` maps each name to the one that stands for its group. */
  find(
    text: string,
    sizeOf: (bucket: number) => number,
    bucketOf: Int32Array | null,
    most: number,
    chosen: string[],
  ): Found[] {
    const wanted = fold(text.trim());
    const scores = new Map<number, number>();
    this.folded.forEach((name, i) => {
      const bucket = bucketOf?.[i] ?? i;
      if (!name.includes(wanted) || !sizeOf(bucket)) return;
      if (name === wanted || !scores.has(bucket)) scores.set(bucket, sizeOf(bucket) + (name === wanted ? 2 ** 32 : 0));
    });
    const least = Float64Array.from(scores.values()).sort().at(-most) ?? 0;
    const best = [...scores]
      .filter(([, score]) => score >= least)
      .sort((a, b) => b[1] - a[1])
      .slice(0, most)
      .map(([bucket]) => bucket);
    const kept = chosen.map(name => this.names.indexOf(name)).filter(i => scores.has(bucketOf?.[i] ?? i));
    return [...new Set([...best, ...kept])].map(i => ({name: this.names[i], searches: sizeOf(bucketOf?.[i] ?? i)}));
  }
}
