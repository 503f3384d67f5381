import {lonNear} from '../../geography/chunks.ts';
import type {MapArc} from './marks.ts';
import type {Palette} from './palette.ts';
import type {Pixel, View} from './view.ts';

/** Arcs bend to the left of their way, so that there and back differ; the observed bend more than the model's. */
const BEND = {model: 0.16, observed: 0.32, network: 0.2};
/** An arrow starts and stops this far from its ends, clear of the dots there. */
const CLEARANCE = 6;

/** The ends of an arc on screen, the short way round: twice if it leaves by one side of the world and enters by the other. */
export function arcEnds({from, to}: MapArc, view: View): [Pixel, Pixel][] {
  const [start, end] = [view.project(from), view.project(to)];
  const across = ((lonNear(to.lon, from.lon) - from.lon) / 360) * view.world;
  const ends: [Pixel, Pixel] = [start, {x: start.x + across, y: end.y}];
  return Math.abs(ends[1].x - end.x) < view.world / 2 ? [ends] : [ends, [{x: end.x - across, y: start.y}, end]];
}

export function drawArcs(pen: CanvasRenderingContext2D, arcs: readonly MapArc[], view: View, palette: Palette) {
  pen.save();
  for (const arc of arcs.toReversed())
    for (const [a, b] of arcEnds(arc, view)) {
      const [dx, dy] = [b.x - a.x, b.y - a.y];
      const length = Math.hypot(dx, dy);
      if (length < 2 * CLEARANCE + 2) continue;
      const faint = arc.kind === 'network';
      const width = faint ? 0.5 + 1.5 * arc.weight : 0.9 + 2.6 * arc.weight;
      const head = Math.min(3.5 + 2 * width, length / 3);
      const bend = {x: (a.x + b.x) / 2 + dy * BEND[arc.kind], y: (a.y + b.y) / 2 - dx * BEND[arc.kind]};
      const leg = Math.hypot(b.x - bend.x, b.y - bend.y);
      const [ux, uy] = [(b.x - bend.x) / leg, (b.y - bend.y) / leg];
      const tip = {x: b.x - ux * CLEARANCE, y: b.y - uy * CLEARANCE};
      const neck = {x: tip.x - ux * head, y: tip.y - uy * head};

      pen.globalAlpha = faint ? 0.3 + 0.4 * arc.weight : 0.6 + 0.35 * arc.weight;
      pen.strokeStyle = pen.fillStyle = palette[arc.kind];
      pen.lineWidth = width;
      pen.beginPath();
      pen.moveTo(a.x + ((bend.x - a.x) * CLEARANCE) / leg, a.y + ((bend.y - a.y) * CLEARANCE) / leg);
      pen.quadraticCurveTo(bend.x, bend.y, neck.x, neck.y);
      pen.stroke();
      pen.beginPath();
      pen.moveTo(tip.x, tip.y);
      for (const side of [-0.42, 0.42]) pen.lineTo(neck.x - uy * head * side, neck.y + ux * head * side);
      pen.fill();
    }
  pen.restore();
}
