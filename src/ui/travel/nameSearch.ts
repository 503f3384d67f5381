import {useMemo} from 'react';

const HIRAGANA_TO_KATAKANA = 0x60;

/** Width, case, Latin accents and the kind of kana make no difference. */
const fold = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ぁ-ゖ]/g, kana => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA));

/** Whether a POI's name holds every word typed. */
export function useNameSearch(names: string[], typed: string): (poi: number) => boolean {
  const searching = typed.trim() !== '';
  const folded = useMemo(() => (searching ? names.map(fold) : null), [names, searching]);
  return useMemo(() => {
    const words = fold(typed).split(/\s+/);
    return poi => !folded || words.every(word => folded[poi].includes(word));
  }, [folded, typed]);
}
