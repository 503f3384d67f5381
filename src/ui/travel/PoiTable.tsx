import {useVirtualizer} from '@tanstack/react-virtual';
import {ArrowDown, ArrowUp} from 'lucide-react';
import {type ReactNode, useEffect, useEffectEvent, useRef} from 'react';
import styles from './places.module.css';
import {pointing, select} from './PoiButton.tsx';
import {useScope} from './scope.ts';
import {usePlacesView, usePointer} from './view.ts';

export interface PoiColumn {
  head: string;
  cell: (poi: number) => ReactNode;
  /** A CSS width; columns without one share the rest. */
  width?: string;
  /** A spare column is faint, and is dropped where room is short. */
  kind?: 'number' | 'name' | 'faint' | 'spare';
  sorted?: 'ascending' | 'descending';
  onSort?: () => void;
}

interface PoiTableProps {
  label: string;
  pois: ArrayLike<number> & {indexOf(poi: number): number};
  columns: PoiColumn[];
  /** How many rows are in view. */
  height: number;
  minWidth?: string;
  /** Said when there are no rows. */
  empty?: string;
}

const ROW = 28;
const CLASSES = {number: 'number', name: undefined, faint: styles.faint, spare: `${styles.faint} ${styles.spare}`};

/** Draws only the rows near the view, and shares hover and selection with the maps. */
export function PoiTable({label, pois, columns, height, minWidth, empty}: PoiTableProps) {
  const {places} = useScope();
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- this concerns the React compiler, which is not used
  const rows = useVirtualizer({
    count: pois.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW,
    overscan: 10,
    scrollMargin: ROW,
    scrollPaddingStart: ROW,
  });
  const selected = usePlacesView(({picks}) => picks.selected);
  const reveal = useEffectEvent((id: string) => {
    const index = pois.indexOf(places.ids.indexOf(id));
    if (index >= 0) rows.scrollToIndex(index);
  });
  useEffect(() => {
    if (selected !== null) reveal(selected);
  }, [selected]);

  const drawn = rows.getVirtualItems();
  const [before, after] = [drawn[0]?.index ?? 0, pois.length - 1 - (drawn.at(-1)?.index ?? -1)];
  return (
    <div ref={scroller} className={styles.table} style={{height: ROW * (height + 1)}}>
      <table aria-label={label} aria-rowcount={pois.length + 1} style={{minWidth, marginBottom: ROW * after}}>
        <thead>
          <tr aria-rowindex={1}>
            {columns.map(({head, width, kind, sorted, onSort}) => (
              <th key={head} scope="col" className={kind && CLASSES[kind]} style={{width}} aria-sort={sorted}>
                {onSort ? (
                  <button onClick={onSort}>
                    {head}
                    {sorted && (sorted === 'ascending' ? <ArrowUp /> : <ArrowDown />)}
                  </button>
                ) : (
                  head
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody style={{'--before': `${ROW * before}px`} as object}>
          {drawn.map(({index}) => (
            <Row key={index} poi={pois[index]} selected={places.ids[pois[index]] === selected} {...{index, columns}} />
          ))}
        </tbody>
      </table>
      {pois.length === 0 && <p className="hint">{empty}</p>}
    </div>
  );
}

function Row({poi, index, selected, columns}: {poi: number; index: number; selected: boolean; columns: PoiColumn[]}) {
  const scope = useScope();
  const hovered = usePointer(pointer => pointer.hovered === poi);
  return (
    <tr
      aria-rowindex={index + 2}
      aria-current={selected || undefined}
      data-hovered={hovered || undefined}
      onClick={() => select(scope, poi)}
      {...pointing(poi)}
    >
      {columns.map(({head, cell, kind}) => {
        const content = cell(poi);
        const title = typeof content === 'string' && kind !== 'number' ? content : undefined;
        return (
          <td key={head} className={kind && CLASSES[kind]} title={title}>
            {kind === 'name' ? <button className={styles.poi}>{content}</button> : content}
          </td>
        );
      })}
    </tr>
  );
}
