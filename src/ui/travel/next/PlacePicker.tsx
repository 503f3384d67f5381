import {Plus} from 'lucide-react';
import {type FormEvent, useMemo, useRef, useState} from 'react';
import {useNameSearch} from '../nameSearch.ts';
import {useScope} from '../scope.ts';
import styles from './next.module.css';

const OFFERED = 8;

/** Offers the most popular POIs whose names match, and to a newcomer, the most popular of all. */
export function PlacePicker({starting, onPick}: {starting: boolean; onPick: (poi: number) => void}) {
  const {places, regions, outcome} = useScope();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const matches = useNameSearch(places.names, typed);
  const {order} = outcome.popularity;
  const offered = useMemo(() => [...order.filter(matches).subarray(0, OFFERED)], [order, matches]);
  const searching = typed.trim() !== '';

  function pick(poi: number) {
    if (searching) input.current!.focus();
    setTyped('');
    onPick(poi);
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    if (searching && offered.length > 0) pick(offered[0]);
  }
  return (
    <form className={styles.picker} onSubmit={submit}>
      <input
        ref={input}
        type="search"
        aria-label="Add a place visited"
        placeholder="Add a place visited…"
        value={typed}
        onChange={({target}) => setTyped(target.value)}
      />
      {(searching || starting) && (
        <div role="group" aria-label="Places to add">
          {offered.map(poi => (
            <button key={poi} type="button" className={styles.stop} onClick={() => pick(poi)}>
              <Plus />
              <span>
                {places.names[poi]} <small className="hint">{regions?.[poi]}</small>
              </span>
            </button>
          ))}
          {offered.length === 0 && <p className="hint">No POI has such a name.</p>}
        </div>
      )}
    </form>
  );
}
