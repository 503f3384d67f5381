import {Arena} from './arena.ts';
import {formClusters, pairClusters} from './clusters.ts';
import {type Panels, PanelWriter, RECORD_BYTES} from './panels.ts';
import {interpolation, withProxies} from './proxies.ts';
import {SLOT_FLOATS, storeSlots} from './ruler.ts';
import {onSphere, type Positions} from './sphere.ts';
import {buildTree, intoTreeOrder, outOfTreeOrder, type Tree} from './tree.ts';

/** A steeper kernel needs more proxies. Up to these |θ1|, a grade keeps Z within tolerance for very unequal weights too. */
const STEEPEST = [1.25, 3, 6];

export const gradeFor = (theta1: number) => 1 + STEEPEST.filter(limit => Math.abs(theta1) > limit).length;

/** The product (K ∘ (log d − centre)^logPower) x. */
export interface Term {
  x: Float64Array;
  logPower: number;
}

/** For each POI, links included. */
const USUAL_BYTES = 5000;
const MOST_RESERVED = 250e6;
/** As many as one of Newton's steps takes in the paper's model. */
const AT_ONCE = 5;

/**
 * The operator K(r,s) = d(r,s)^-θ1 with a zero diagonal, compressed to near-linear size: distant clusters
 * of POIs meet through a few proxy points. Distances are in units of e^centre km, to keep within float32.
 */
export class Kernel {
  readonly tree: Tree;
  readonly size: number;
  /** The middle of the range of log km, and half of its width. */
  readonly centre: number;
  readonly spread: number;
  /** The address of the slots, how many there are, and working space enough for any panel. */
  readonly slots: number;
  readonly slotCount: number;
  readonly scratch: number;

  private readonly shares: Panels & {entries: number};
  private readonly blocks: Panels;
  private readonly logs: number;
  /** For each product under way, its input and output at every slot. */
  private readonly vectors: {x: number; y: number}[];
  /** Room for one piece of the blocks, times a power of log d. */
  private readonly scaled: number;
  /** The powers of d lie last in memory, so that a search for links can reuse their space. */
  private readonly powers: number;
  /** The θ1 of those powers. */
  private held: number | null = null;

  constructor(
    positions: Positions,
    readonly grade = 1,
    /** That of a kernel no longer needed may be handed on. */
    readonly arena = new Arena(),
  ) {
    arena.clear();
    arena.reserve(Math.min(USUAL_BYTES * positions.lat.length, MOST_RESERVED));
    const tree = (this.tree = buildTree(onSphere(positions)));
    const {clusters, slots} = formClusters(tree, 8 + 3 * grade);
    pairClusters(clusters.at(-1)!, tree.points.xyz);
    const points = withProxies(tree.points, clusters, slots);
    this.size = tree.order.length;
    this.slotCount = slots;
    this.slots = storeSlots(arena, points.xyz);
    this.scratch = arena.allocate(SLOT_FLOATS * (slots + 16));
    this.vectors = Array.from({length: AT_ONCE}, () => ({x: arena.allocate(slots + 1), y: arena.allocate(slots + 1)}));
    this.shares = interpolation(arena, clusters, points);

    const writer = new PanelWriter(arena, slots);
    for (const {box, firstProxy, proxies, far, near} of clusters) {
      if (far.length > 0) writer.add(firstProxy, proxies, far);
      if (near.length > 0) writer.add(box.start, box.end - box.start, near);
    }
    const blocks = (this.blocks = writer.finish());
    this.scaled = arena.allocate(blocks.pieces.reduce((most, {bytes}) => Math.max(most, bytes), 0) / 4);
    this.logs = arena.allocate(blocks.bytes / 4);
    this.powers = arena.top;

    let least = Infinity;
    let greatest = -Infinity;
    const found = arena.floats(this.scratch, 8);
    blocks.records.forEach(({offset}, i) => {
      const at = this.logs + offset;
      arena.loops.measure(this.slots, blocks.address + i * RECORD_BYTES, at, slots, 1, this.scratch);
      arena.loops.extremes(at, (blocks.records[i + 1]?.offset ?? blocks.bytes) - offset, this.scratch);
      least = Math.min(least, found[0], found[1], found[2], found[3]);
      greatest = Math.max(greatest, found[4], found[5], found[6], found[7]);
    });
    this.centre = Math.fround((least + greatest) / 2);
    this.spread = Math.max(0, greatest - least) / 2;
  }

  get storedEntries() {
    return this.blocks.bytes / 4;
  }

  /** K x, into `result`, which may be x. */
  apply(theta1: number, x: Float64Array, result: Float64Array = new Float64Array(this.size)): Float64Array {
    this.multiply(theta1, [{x, logPower: 0, result}]);
    return result;
  }

  /** Several products at once, which is cheaper than one by one: each block comes from memory only once. */
  applyAll(theta1: number, terms: Term[]): Float64Array[] {
    const products = terms.map(term => ({...term, result: new Float64Array(this.size)}));
    const rising = products.toSorted((a, b) => a.logPower - b.logPower);
    for (let at = 0; at < rising.length; at += AT_ONCE) this.multiply(theta1, rising.slice(at, at + AT_ONCE));
    return products.map(({result}) => result);
  }

  /** Frees the top of the arena, until the next product takes it back. */
  lendMemory() {
    this.held = null;
    this.arena.top = this.powers;
  }

  /** The terms go by rising `logPower`. */
  private multiply(theta1: number, terms: (Term & {result: Float64Array})[]) {
    const {arena, shares, blocks, logs, powers, scaled, centre, scratch, vectors, slotCount} = this;
    const {loops} = arena;
    const {order} = this.tree;
    const fresh = this.held !== theta1;
    if (fresh) {
      this.lendMemory();
      arena.allocate(blocks.bytes / 4);
    }
    terms.forEach(({x}, i) => {
      intoTreeOrder(order, x, arena.floats(vectors[i].x, slotCount + 4).fill(0, order.length));
      arena.floats(vectors[i].y, slotCount + 4).fill(0);
    });
    const used = vectors.slice(0, terms.length);

    // Up the tree: proxies start at zero, so an exchange in place only gathers into them.
    for (const {address, count} of shares.pieces) {
      for (const {x} of used) loops.exchangeAll(address, count, shares.entries, x, x, scratch);
    }
    for (const {address, count, offset, bytes} of blocks.pieces) {
      if (fresh) loops.exponentiate(logs + offset, powers + offset, bytes, theta1, centre);
      for (let i = 0, power = 0, entries = powers + offset; i < terms.length; i++) {
        for (; power < terms[i].logPower; power++, entries = scaled) {
          loops.scale(logs + offset, entries, scaled, bytes, centre);
        }
        loops.exchangeAll(address, count, entries - offset, used[i].x, used[i].y, scratch);
      }
    }
    for (const {address, count} of shares.pieces.toReversed()) {
      for (const {y} of used) loops.spreadAll(address, count, shares.entries, y, scratch);
    }

    this.held = theta1;
    terms.forEach(({result}, i) => outOfTreeOrder(order, arena.floats(used[i].y, order.length), result));
  }
}
