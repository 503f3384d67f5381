import {indices} from '../stats/groups.ts';
import type {Kernel} from './kernel.ts';
import {entryIndex, PanelWriter, RECORD_BYTES, toFours} from './panels.ts';
import {SLOT_FLOATS} from './ruler.ts';
import {type Box, intoTreeOrder, leastInBoxes, outOfTreeOrder} from './tree.ts';

/** The links of probability μ or more. They borrow the kernel's memory, so they last until its next use. */
export interface Links {
  count: number;
  /** The probability that each POI's links keep between them. */
  kept: Float64Array;
  /**
   * A Gauss–Seidel sweep for x = b + damping · Pᵀx, with P's rows renormalised. From a residual, it writes the
   * `change` to x, or the residual that is `left`.
   */
  sweep(residual: Float64Array, damping: number, wanted: 'change' | 'left', result: Float64Array): Float64Array;
  /** Each POI's links, in no particular order. */
  rows(): Generator<{from: number; to: number[]; probability: number[]}>;
}

export class TooManyLinks extends RangeError {}

const MOST_BYTES = 800e6;
/** Room for float32 in the bounds. */
const SLACK = 1e-3;
/** float32 ends a little below this. */
const LEAST_PROBABILITY = 1e-36;

/** p(s | r) = exp(logWeights[s] − θ1 log km − logTotals[r]) */
interface Law {
  theta1: number;
  logWeights: Float64Array;
  logTotals: Float64Array;
}

export function findLinks(
  kernel: Kernel,
  {theta1, logWeights, logTotals}: Law,
  mu: number,
  mostBytes = MOST_BYTES,
): Links {
  const logMu = Math.log(Math.max(mu, LEAST_PROBABILITY));
  const {arena, size, slots, slotCount, scratch} = kernel;
  const {order, root} = kernel.tree;
  const {loops} = arena;
  kernel.lendMemory();
  const [totals, residual, taken] = [0, 1, 2].map(() => arena.allocate(slotCount + 1));
  const slotFloats = arena.floats(slots, SLOT_FLOATS * size);
  const perRow = arena.floats(totals, size);
  for (let i = 0; i < size; i++) slotFloats[SLOT_FLOATS * i + 3] = logWeights[order[i]];
  intoTreeOrder(order, logTotals, perRow);

  // Going down the tree, each box keeps those of its parent's candidates that one of its rows could link to.
  const leastTotals = leastInBoxes(root, perRow);
  const lists = [arena.allocate(size)];
  arena.ints(lists[0], toFours(size)).set(indices(size));
  const writer = new PanelWriter(arena, slotCount);
  function descend(box: Box, depth: number, candidates: number) {
    const list = (lists[depth + 1] ??= arena.allocate(size));
    const least = logMu + leastTotals.get(box)! - SLACK;
    arena.ints(lists[depth] + 4 * candidates, 3).fill(slotCount);
    const count = loops.shortlist(
      slots,
      lists[depth],
      candidates,
      box.x,
      box.y,
      box.z,
      box.radius + 5e-7,
      theta1,
      least,
      scratch,
      list,
    );
    if (box.children) for (const child of box.children) descend(child, depth + 1, count);
    else writer.add(box.start, box.end - box.start, arena.ints(list, count).slice());
    if (writer.bytes > mostBytes) {
      throw new TooManyLinks(
        `μ = ${mu} would keep more links than fit in ${mostBytes / 1e6} MB. Choose a larger μ, or none.`,
      );
    }
  }
  descend(root, 0, size);

  const panels = writer.finish();
  const entries = arena.allocate(panels.bytes / 4);
  let count = 0;
  panels.records.forEach(({offset}, i) => {
    const panel = panels.address + i * RECORD_BYTES;
    loops.measure(slots, panel, entries + offset, slotCount, 0, scratch);
    count += loops.keepLinks(panel, entries + offset, totals, theta1, logMu, scratch);
  });

  const inPoiOrder = (address: number, result: Float64Array) =>
    outOfTreeOrder(order, arena.floats(address, size), result);

  return {
    count,
    kept: inPoiOrder(totals, new Float64Array(size)),
    sweep(given, damping, wanted, result) {
      intoTreeOrder(order, given, arena.floats(residual, size));
      loops.sweep(panels.address, panels.count, entries, totals, damping, residual, taken, scratch);
      return inPoiOrder(wanted === 'change' ? taken : residual, result);
    },
    *rows() {
      for (const {start, rows, list, columns, offset} of panels.records) {
        const targets = arena.ints(list, columns);
        const values = arena.floats(entries + offset, toFours(rows) * columns);
        for (let row = 0; row < rows; row++) {
          const to: number[] = [];
          const probability: number[] = [];
          for (let column = 0; column < columns; column++) {
            const value = values[entryIndex(row, column, columns)];
            if (value === 0) continue;
            to.push(order[targets[column]]);
            probability.push(value);
          }
          yield {from: order[start + row], to, probability};
        }
      }
    },
  };
}
