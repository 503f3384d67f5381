import {formatCount} from '../../input/wording.ts';
import type {Town} from '../../geography/chunks.ts';
import {drawArcs} from './arcs.ts';
import {type Dot, drawLabels, drawTowns, type Rect, writeOnMap} from './labels.ts';
import type {MapArc, MapPoint, MapSpot} from './marks.ts';
import type {Palette} from './palette.ts';
import {OFFER_HEIGHT, STREETS_ZOOM} from './streets.ts';
import type {Pixel, View} from './view.ts';

export interface Marks {
  points: readonly MapPoint[];
  arcs: readonly MapArc[];
  selected: MapSpot | null;
}

const RING = 3.5;
const EQUATOR_METRES = 40_075_017;

function circle(pen: CanvasRenderingContext2D, {x, y}: Pixel, radius: number) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

function drawScale(pen: CanvasRenderingContext2D, view: View, palette: Palette) {
  // On a map of continents no one length holds.
  if (view.zoom < 2.5) return;
  const metresPerPixel = (EQUATOR_METRES * Math.cos((view.center.lat * Math.PI) / 180)) / view.world;
  const most = 64 * metresPerPixel;
  const decade = 10 ** Math.floor(Math.log10(most));
  const metres = decade * ([5, 2].find(step => step * decade <= most) ?? 1);
  const [length, y] = [Math.round(metres / metresPerPixel), view.height - 10];
  pen.font = `400 10px ${palette.sans}`;
  pen.fillStyle = palette.town;
  writeOnMap(pen, metres < 1000 ? `${metres} m` : `${formatCount(metres / 1000)} km`, 10, y - 10, palette.land);
  pen.fillRect(10, y, length, 1);
  for (const x of [10, 9 + length]) pen.fillRect(x, y - 3, 1, 3);
}

/** A ring at this spot clears the dot there. */
export const ringRadius = (points: readonly MapPoint[], {lat, lon}: MapSpot) =>
  (points.find(point => point.lat === lat && point.lon === lon)?.radius ?? 3) + RING;

/**
 * The data is drawn on a plain canvas over the map. A slider step then costs no tiling and no WebGL frame,
 * which are slow where there is no graphics card.
 */
export function drawOverlay(pen: CanvasRenderingContext2D, marks: Marks, towns: Town[], view: View, palette: Palette) {
  const {width, height} = view;
  const dots: Dot[] = marks.points
    .map(point => ({...view.project(point), point}))
    .filter(({x, y}) => x > -10 && x < width + 10 && y > -10 && y < height + 10);

  // The network is a backdrop to the dots, while one place's links are the subject.
  drawArcs(
    pen,
    marks.arcs.filter(({kind}) => kind === 'network'),
    view,
    palette,
  );
  pen.strokeStyle = palette.land;
  for (const dot of dots.toReversed()) {
    circle(pen, dot, dot.point.radius);
    pen.fillStyle = dot.point.color;
    pen.fill();
    pen.lineWidth = dot.point.radius > 4 ? 1 : 0.5;
    pen.stroke();
  }
  drawArcs(
    pen,
    marks.arcs.filter(({kind}) => kind !== 'network'),
    view,
    palette,
  );

  if (marks.selected) {
    circle(pen, view.project(marks.selected), ringRadius(marks.points, marks.selected));
    for (const [strokeStyle, lineWidth] of [
      [palette.land, 5],
      [palette.ink, 2],
    ] as const)
      Object.assign(pen, {strokeStyle, lineWidth}).stroke();
  }

  // The buttons, and the scale and credits along the foot.
  const taken: Rect[] = [
    [width - 40, height - 110, width, height],
    [0, height - 28, 80, height],
    [width - 150, height - 18, width, height],
  ];
  if (view.zoom >= STREETS_ZOOM) taken.push([0, 0, 340, OFFER_HEIGHT]);
  const ringed = dots.find(({point}) => point.lat === marks.selected?.lat && point.lon === marks.selected.lon);
  if (ringed) ringed.point = {...ringed.point, radius: ringed.point.radius + RING + 1};
  drawLabels(pen, dots, taken, view, palette);
  drawTowns(pen, towns, dots, taken, view, palette);
  drawScale(pen, view, palette);
}

/** The top dot under a pixel, or else the nearest one within the slack. */
export function pointAt(points: readonly MapPoint[], view: View, {x, y}: Pixel, slack: number): MapPoint | null {
  let [nearest, least]: [MapPoint | null, number] = [null, slack];
  for (const point of points) {
    const dot = view.project(point);
    const gap = Math.hypot(dot.x - x, dot.y - y) - point.radius;
    if (gap <= 0) return point;
    if (gap < least) [nearest, least] = [point, gap];
  }
  return nearest;
}
