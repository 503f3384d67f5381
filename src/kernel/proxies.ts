import {chebyshev} from '../stats/chebyshev.ts';
import type {Arena} from './arena.ts';
import {type Cluster, pushRun} from './clusters.ts';
import {entryIndex, type PanelRecord, type Panels, PanelWriter} from './panels.ts';
import type {SpherePoints} from './sphere.ts';

/** Extends the POIs with the proxy points of every cluster. */
export function withProxies(pois: SpherePoints, clusters: Cluster[], slots: number): SpherePoints {
  const all = {beta: new Float64Array(slots), lambda: new Float64Array(slots), xyz: new Float64Array(3 * slots)};
  for (const field of ['beta', 'lambda', 'xyz'] as const) all[field].set(pois[field]);
  for (const cluster of clusters) if (cluster.proxies) placeProxies(cluster, all);
  return all;
}

function placeProxies({box, betaOrder, lambdaOrder, firstProxy}: Cluster, {beta, lambda, xyz}: SpherePoints) {
  const betas = chebyshev(betaOrder).nodes.map(node => box.beta + node * box.halfBeta);
  const rings = betas.map(Math.cos);
  const heights = betas.map(Math.sin);
  for (let j = 0, slot = firstProxy; j < lambdaOrder; j++) {
    const longitude = box.lambda + chebyshev(lambdaOrder).nodes[j] * box.halfLambda;
    const cos = Math.cos(longitude);
    const sin = Math.sin(longitude);
    for (let i = 0; i < betaOrder; i++, slot++) {
      beta[slot] = betas[i];
      lambda[slot] = longitude;
      xyz[3 * slot] = rings[i] * cos;
      xyz[3 * slot + 1] = rings[i] * sin;
      xyz[3 * slot + 2] = heights[i];
    }
  }
}

/** The slots that stand for a cluster's children: their proxies where they have some, else their POIs. */
function slotsBelow({box, children}: Cluster, slots: number[] = []): number[] {
  if (!children) pushRun(slots, box.start, box.end);
  for (const child of children ?? []) {
    if (child.proxies) pushRun(slots, child.firstProxy, child.firstProxy + child.proxies);
    else slotsBelow(child, slots);
  }
  return slots;
}

/** Panels, the deepest first, that give each cluster's proxies their shares of the slots below. */
export function interpolation(arena: Arena, clusters: Cluster[], points: SpherePoints): Panels & {entries: number} {
  const writer = new PanelWriter(arena, points.beta.length);
  const served = clusters.filter(cluster => cluster.proxies > 0).sort((a, b) => b.depth - a.depth);
  const below = served.map(cluster => slotsBelow(cluster));
  served.forEach((cluster, i) => writer.add(cluster.firstProxy, cluster.proxies, below[i], cluster.depth));
  const panels = writer.finish();
  const entries = arena.allocate(panels.bytes / 4);
  const values = arena.floats(entries, panels.bytes / 4);
  served.forEach((cluster, i) => fillShares(cluster, below[i], points, panels.records[i], values));
  return {...panels, entries};
}

const alongBeta = new Float64Array(32);
const alongLambda = new Float64Array(32);
const rowStarts = new Int32Array(32 * 32);

function fillShares(cluster: Cluster, slots: number[], points: SpherePoints, panel: PanelRecord, values: Float32Array) {
  const {box, betaOrder, lambdaOrder} = cluster;
  const {columns} = panel;
  const [betas, lambdas] = [betaOrder, lambdaOrder].map(chebyshev);
  for (let row = 0; row < panel.rows; row++) rowStarts[row] = (panel.offset >> 2) + entryIndex(row, 0, columns);
  for (let column = 0; column < slots.length; column++) {
    betas.weigh((points.beta[slots[column]] - box.beta) / (box.halfBeta || 1), alongBeta);
    lambdas.weigh((points.lambda[slots[column]] - box.lambda) / (box.halfLambda || 1), alongLambda);
    const across = entryIndex(0, column, columns);
    for (let j = 0, row = 0; j < lambdaOrder; j++) {
      const share = alongLambda[j];
      for (let i = 0; i < betaOrder; i++) values[rowStarts[row++] + across] = alongBeta[i] * share;
    }
  }
}
