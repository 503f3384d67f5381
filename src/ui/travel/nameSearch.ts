import {useMemo} from 'react';
import {fold} from '../../input/fold.ts';

/** Whether a POI's name holds every word typed. */
export function useNameSearch(names: string[], typed: string): (poi: number) => boolean {
  const searching = typed.trim() !== '';
  const folded = useMemo(() => (searching ? names.map(fold) : null), [names, searching]);
  return useMemo(() => {
    const words = fold(typed).split(/\s+/);
    return poi => !folded || words.every(word => folded[poi].includes(word));
  }, [folded, typed]);
}
