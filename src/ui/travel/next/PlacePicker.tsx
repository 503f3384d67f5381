import {useMemo, useState} from 'react';
import {ComboBox, Input, Label, ListBox, ListBoxItem, Popover} from 'react-aria-components';
import {useNameSearch} from '../nameSearch.ts';
import {useScope} from '../scope.ts';
import styles from './next.module.css';

const OFFERED = 8;

/** Offers the most popular POIs whose names match. */
export function PlacePicker({onPick}: {onPick: (poi: number) => void}) {
  const {places, regions, outcome} = useScope();
  const [typed, setTyped] = useState('');
  const matches = useNameSearch(places.names, typed);
  const {order} = outcome.popularity;
  const items = useMemo(() => Array.from(order.filter(matches).subarray(0, OFFERED), id => ({id})), [order, matches]);

  return (
    <ComboBox
      className={styles.picker}
      items={items}
      inputValue={typed}
      onInputChange={setTyped}
      value={null}
      onChange={poi => {
        setTyped('');
        if (poi !== null) onPick(Number(poi));
      }}
      allowsEmptyCollection
    >
      <Label className="visually-hidden">Add a place visited</Label>
      <Input placeholder="Add a place visited…" />
      <Popover className={styles.options}>
        <ListBox<{id: number}> renderEmptyState={() => <p className="hint">No POI has such a name.</p>}>
          {({id}) => (
            <ListBoxItem textValue={places.names[id]}>
              {places.names[id]} <span className="hint">{regions?.[id]}</span>
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </ComboBox>
  );
}
