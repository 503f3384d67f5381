import {Arena} from './arena.ts';
import {formClusters, pairClusters} from './clusters.ts';
import {type Panels, PanelWriter, RECORD_BYTES} from './panels.ts';
import {interpolation, withProxies} from './proxies.ts';
import {SLOT_FLOATS, storeSlots} from './ruler.ts';
import {onSphere, type Positions} from './sphere.ts';
import {buildTree, type Tree} from './tree.ts';

/** A steeper kernel needs more proxies. Up to these |θ1|, a grade keeps Z within tolerance for very unequal weights too. */
const STEEPEST = [1.25, 3, 6];

export const gradeFor = (theta1: number) => 1 + STEEPEST.filter(limit => Math.abs(theta1) > limit).length;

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
  private readonly x: number;
  private readonly y: number;
  /** The powers of d lie last in memory, so that a search for links can reuse their space. */
  private readonly powers: number;
  private held: {theta1: number; logPower: number} | null = null;

  constructor(
    positions: Positions,
    readonly grade = 1,
    /** That of a kernel no longer needed may be handed on. */
    readonly arena = new Arena(),
  ) {
    arena.clear();
    const tree = (this.tree = buildTree(onSphere(positions)));
    const {clusters, slots} = formClusters(tree, 8 + 3 * grade);
    pairClusters(clusters.at(-1)!, tree.points.xyz);
    const points = withProxies(tree.points, clusters, slots);
    this.size = tree.order.length;
    this.slotCount = slots;
    this.slots = storeSlots(arena, points.xyz);
    this.scratch = arena.allocate(SLOT_FLOATS * (slots + 16));
    this.x = arena.allocate(slots + 1);
    this.y = arena.allocate(slots + 1);
    this.shares = interpolation(arena, clusters, points);

    const writer = new PanelWriter(arena, slots);
    for (const {box, firstProxy, proxies, far, near} of clusters) {
      if (far.length > 0) writer.add(firstProxy, proxies, far);
      if (near.length > 0) writer.add(box.start, box.end - box.start, near);
    }
    const blocks = (this.blocks = writer.finish());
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

  /**
   * (K ∘ (log d − centre)^logPower) x, into `result`, which may be x. At one θ1, asking in order of rising
   * `logPower` is cheapest.
   */
  apply(
    theta1: number,
    x: Float64Array,
    logPower = 0,
    result: Float64Array = new Float64Array(this.size),
  ): Float64Array {
    this.hold(theta1, logPower);
    const {arena, shares, blocks, scratch} = this;
    const {order} = this.tree;
    const input = arena.floats(this.x, this.slotCount + 4).fill(0);
    const output = arena.floats(this.y, this.slotCount + 4).fill(0);
    for (let i = 0; i < order.length; i++) input[i] = x[order[i]];

    // Up the tree: proxies start at zero, so an exchange in place only gathers into them.
    arena.loops.exchangeAll(shares.address, shares.count, shares.entries, this.x, this.x, scratch);
    arena.loops.exchangeAll(blocks.address, blocks.count, this.powers, this.x, this.y, scratch);
    arena.loops.spreadBack(shares.address, shares.count, shares.entries, this.y, scratch);

    for (let i = 0; i < order.length; i++) result[order[i]] = output[i];
    return result;
  }

  /** Frees the top of the arena, until the next product takes it back. */
  lendMemory() {
    this.held = null;
    this.arena.top = this.powers;
  }

  private hold(theta1: number, logPower: number) {
    const {arena, logs, powers, centre} = this;
    const {bytes} = this.blocks;
    // WebAssembly moves to its optimising compiler only between calls, so long passes go in pieces.
    const inPieces = (pass: (at: number, size: number) => void) => {
      for (let at = 0; at < bytes; at += 1 << 18) pass(at, Math.min(1 << 18, bytes - at));
    };
    if (this.held?.theta1 !== theta1 || this.held.logPower > logPower) {
      this.lendMemory();
      arena.allocate(bytes / 4);
      inPieces((at, size) => arena.loops.exponentiate(logs + at, powers + at, size, theta1, centre));
      this.held = {theta1, logPower: 0};
    }
    for (; this.held.logPower < logPower; this.held.logPower++) {
      inPieces((at, size) => arena.loops.scale(logs + at, powers + at, size, centre));
    }
  }
}
