import {toHiragana} from '../../input/fold.ts';

/** Scripts written without spaces, whose words only a dictionary can find. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** + and # stay, so that C, C++ and C# differ, and so does a point within a number. */
const CHUNK = /(?:[\p{L}\p{M}\p{N}\p{S}#]|(?<=\d)\.(?=\d))+/gu;

export interface Spelling {
  /** Sorted, so that word order does not matter. */
  words: string[];
  /** For unspaced scripts, the text without its spaces: one word may be split differently in kanji and kana. */
  joined: string | null;
}

/** Returns a function that folds width, case and kana and finds words. It remembers the slow dictionary look-ups. */
export function speller(): (keyword: string) => Spelling {
  let segmenter: Intl.Segmenter | undefined;
  const known = new Map<string, string[]>();

  function split(chunk: string): string[] {
    let words = known.get(chunk);
    if (!words) {
      segmenter ??= new Intl.Segmenter('ja', {granularity: 'word'});
      words = UNSPACED.test(chunk) ? Array.from(segmenter.segment(chunk), ({segment}) => toHiragana(segment)) : [chunk];
      known.set(chunk, words);
    }
    return words;
  }

  return keyword => {
    const text = keyword.normalize('NFKC').toLowerCase();
    const chunks = text.match(CHUNK) ?? [text];
    if (!UNSPACED.test(text)) return {words: chunks.sort(), joined: null};
    const words = chunks.flatMap(split);
    return {joined: words.join(''), words: words.sort()};
  };
}
