import {indices} from '../../stats/groups.ts';
import {type Spelling, speller} from './words.ts';

/** Keywords that differ only in spelling form a topic, which takes the number of its commonest keyword. */
export class Topics {
  readonly spell = speller();
  readonly spellings: Spelling[];
  private readonly keys: Int32Array;

  constructor(private readonly keywords: string[]) {
    this.spellings = keywords.map(this.spell);
    const parents = indices(keywords.length);
    const root = (i: number) => {
      while (parents[i] !== i) i = parents[i] = parents[parents[i]];
      return i;
    };
    const owners = new Map<string, number>();
    const claim = (key: string, i: number) => {
      const owner = owners.get(key);
      if (owner === undefined) owners.set(key, i);
      else parents[root(i)] = root(owner);
    };
    this.spellings.forEach(({words, joined}, i) => {
      claim(words.join(' '), i);
      if (joined) claim(joined, i);
    });
    this.keys = parents.map((_, i) => root(i));
  }

  /** The topic of each keyword, given how often each was searched for and which are to stand alone. */
  assign(searches: Int32Array, alone: (keyword: string) => boolean): Int32Array {
    const {keys, keywords} = this;
    const apart = keywords.map(alone);
    const leaders = new Int32Array(keys.length).fill(-1);
    keys.forEach((key, i) => {
      if (!apart[i] && (leaders[key] < 0 || searches[i] > searches[leaders[key]])) leaders[key] = i;
    });
    return keys.map((key, i) => (apart[i] ? i : leaders[key]));
  }

  /** The number of a keyword spelt as `text` or like it, or −1. */
  find(text: string): number {
    const {words, joined} = this.spell(text);
    const key = words.join(' ');
    return this.spellings.findIndex(
      other => (joined && other.joined === joined) || (other.words[0] === words[0] && other.words.join(' ') === key),
    );
  }
}

/** Rare topics are left as they are, which bounds the work for a subject such as everyone. */
const MOST_JOINED = 3000;

/**
 * Joins each topic, commonest first, to the first leader whose words contain its own or are contained in them, with
 * at least half shared. Only leaders attract, so “kyoto hotel” does not chain “kyoto” to “osaka hotel”.
 */
export function joinByWords(topics: number[], wordsOf: (topic: number) => string[]): Map<number, number> {
  const joined = new Map<number, number>();
  const leaders = new Map<string, {topic: number; rank: number; words: Set<string>}[]>();
  topics.slice(0, MOST_JOINED).forEach((topic, rank) => {
    const words = new Set(wordsOf(topic));
    const near = [...words]
      .flatMap(word => leaders.get(word) ?? [])
      .filter(leader => {
        const [few, many] = leader.words.size < words.size ? [leader.words, words] : [words, leader.words];
        if (2 * few.size < many.size) return false;
        for (const word of few) if (!many.has(word)) return false;
        return true;
      });
    if (near.length) joined.set(topic, near.reduce((a, b) => (a.rank <= b.rank ? a : b)).topic);
    else for (const word of words) (leaders.get(word) ?? leaders.set(word, []).get(word)!).push({topic, rank, words});
  });
  return joined;
}
