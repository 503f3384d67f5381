import type {Arena} from './arena.ts';

/** Dense blocks laid out as loops.as.ts describes. */
export interface Panels {
  address: number;
  count: number;
  /** The size of all their entries, which are allocated apart. */
  bytes: number;
  records: PanelRecord[];
  pieces: Piece[];
}

/** A run of panels that fits in the processor's cache. WebAssembly also moves to its faster code only between calls. */
interface Piece {
  address: number;
  count: number;
  offset: number;
  bytes: number;
}

export interface PanelRecord {
  start: number;
  rows: number;
  list: number;
  columns: number;
  offset: number;
  /** A piece holds panels of one stage only. */
  stage: number;
}

const PIECE_BYTES = 1 << 16;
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

  add(start: number, rows: number, slots: ArrayLike<number>, stage = 0) {
    const columns = toFours(slots.length);
    const list = this.arena.allocate(columns);
    const padded = this.arena.ints(list, columns);
    padded.set(slots);
    padded.fill(this.padding, slots.length);
    this.records.push({start, rows, list, columns, offset: this.bytes, stage});
    this.bytes += 4 * toFours(rows) * columns;
  }

  finish(): Panels {
    const {arena, records, bytes} = this;
    const address = arena.allocate(5 * records.length);
    const table = arena.ints(address, 5 * records.length);
    const pieces: Piece[] = [];
    records.forEach(({start, rows, list, columns, offset, stage}, i) => {
      table.set([start, rows, list, columns, offset], 5 * i);
      if (stage !== records[i - 1]?.stage || pieces.at(-1)!.bytes >= PIECE_BYTES) {
        pieces.push({address: address + i * RECORD_BYTES, count: 0, offset, bytes: 0});
      }
      pieces.at(-1)!.count++;
      pieces.at(-1)!.bytes += 4 * toFours(rows) * columns;
    });
    return {address, count: records.length, bytes, records, pieces};
  }
}
