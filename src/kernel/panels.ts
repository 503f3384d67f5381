import type {Arena} from './arena.ts';

/** Dense blocks laid out as loops.as.ts describes. */
export interface Panels {
  address: number;
  count: number;
  /** The size of all their entries, which are allocated apart. */
  bytes: number;
  records: PanelRecord[];
}

export interface PanelRecord {
  start: number;
  rows: number;
  list: number;
  columns: number;
  offset: number;
}

export const RECORD_BYTES = 20;
export const toFours = (count: number) => (count + 3) & ~3;

/** Where an entry lies among its panel's floats. */
export const entryIndex = (row: number, column: number, columns: number) =>
  (row & ~3) * columns + (column & ~3) * 4 + (row & 3) * 4 + (column & 3);

export class PanelWriter {
  bytes = 0;
  private readonly records: PanelRecord[] = [];

  constructor(
    private readonly arena: Arena,
    private readonly padding: number,
  ) {}

  add(start: number, rows: number, slots: ArrayLike<number>) {
    const columns = toFours(slots.length);
    const list = this.arena.allocate(columns);
    const padded = this.arena.ints(list, columns);
    padded.set(slots);
    padded.fill(this.padding, slots.length);
    this.records.push({start, rows, list, columns, offset: this.bytes});
    this.bytes += 4 * toFours(rows) * columns;
  }

  finish(): Panels {
    const {arena, records, bytes} = this;
    const address = arena.allocate(5 * records.length);
    const table = arena.ints(address, 5 * records.length);
    records.forEach(({start, rows, list, columns, offset}, i) =>
      table.set([start, rows, list, columns, offset], 5 * i),
    );
    return {address, count: records.length, bytes, records};
  }
}
