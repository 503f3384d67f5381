import type {Town} from '../../geography/chunks.ts';
import type {MapPoint} from './marks.ts';
import type {Palette} from './palette.ts';
import type {Pixel, View} from './view.ts';

export type Rect = [left: number, top: number, right: number, bottom: number];
export type Dot = Pixel & {point: MapPoint};

const LINE = 14;
const WIDEST = 150;
/** One town name for this many square pixels, at most. */
const TOWN_AREA = 24_000;
const TOWN_SPACE = 14;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
];

const overlap = (a: Rect, b: Rect, space = 0) =>
  a[0] < b[2] + space && b[0] < a[2] + space && a[1] < b[3] + space && b[1] < a[3] + space;
const around = ({x, y}: Pixel, radius: number): Rect => [x - radius, y - radius, x + radius, y + radius];

/** The places for a label beside a dot that lie wholly on the map, best first. */
function placesBeside({x, y}: Pixel, radius: number, width: number, view: View): Rect[] {
  return SIDES.map(([across, down]): Rect => {
    const gap = (radius + 3) * (across && down ? 0.72 : 1);
    const left = x + across * gap + ((across - 1) * width) / 2;
    const top = y + down * gap + ((down - 1) * LINE) / 2;
    return [left, top, left + width, top + LINE];
  }).filter(
    ([left, top, right, bottom]) => left >= 3 && top >= 3 && right <= view.width - 3 && bottom <= view.height - 3,
  );
}

export function shortened(pen: CanvasRenderingContext2D, text: string, widest: number): string {
  if (pen.measureText(text).width <= widest) return text;
  const letters = Array.from(text.slice(0, widest / 2));
  while (letters.length && pen.measureText(`${letters.join('')}…`).width > widest) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

export function writeOnMap(pen: CanvasRenderingContext2D, text: string, x: number, y: number, halo: string) {
  Object.assign(pen, {strokeStyle: halo, lineWidth: 3, lineJoin: 'round', textBaseline: 'middle'});
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** Each label takes the free side of its dot that hides the least; with no free side it is left out. */
export function drawLabels(pen: CanvasRenderingContext2D, dots: Dot[], taken: Rect[], view: View, palette: Palette) {
  pen.font = `600 11.5px ${palette.sans}`;
  pen.fillStyle = palette.ink;
  const rects = dots.map(dot => around(dot, dot.point.radius - 1));
  const hidden = (place: Rect) =>
    rects.reduce((total, rect, i) => (overlap(place, rect) ? total + dots[i].point.radius ** 3 : total), 0);
  const labelled = dots.filter(({point}) => point.label && view.holds(point, 0));
  const named: Dot[] = [];
  for (const dot of labelled) {
    // A label beside a dot that another covers would seem to name that one.
    if (named.some(other => Math.hypot(other.x - dot.x, other.y - dot.y) < other.point.radius + 2)) continue;
    const text = shortened(pen, dot.point.label!, WIDEST);
    const [place] = placesBeside(dot, dot.point.radius, pen.measureText(text).width, view)
      .filter(free => !taken.some(rect => overlap(free, rect, 1)))
      .map((free, order) => ({free, cost: hidden(free) + 12 * order}))
      .sort((a, b) => a.cost - b.cost);
    if (!place) continue;
    named.push(dot);
    taken.push(place.free, around(dot, dot.point.radius - 2));
    writeOnMap(pen, text, place.free[0], place.free[1] + LINE / 2 + 0.5, palette.land);
  }
}

/** The largest towns in view, wherever the data leaves room for them. */
export function drawTowns(
  pen: CanvasRenderingContext2D,
  towns: Town[],
  dots: Dot[],
  taken: Rect[],
  view: View,
  palette: Palette,
) {
  pen.font = `400 10.5px ${palette.sans}`;
  pen.fillStyle = palette.town;
  const busy = [...taken, ...dots.map(dot => around(dot, dot.point.radius))];
  const written: Rect[] = [];
  const room = (view.width * view.height) / TOWN_AREA;
  let tries = 3 * room;
  for (const [name, lon, lat] of towns) {
    if (written.length >= room || tries <= 0) break;
    if (!view.holds({lat, lon}, 0)) continue;
    tries--;
    const at = view.project({lat, lon});
    if (written.some(rect => overlap(around(at, 1), rect, TOWN_SPACE))) continue;
    const covered = busy.some(rect => overlap(around(at, 1), rect));
    const place = placesBeside(at, covered ? 6 : 1, pen.measureText(name).width, view).find(
      free => !written.some(rect => overlap(free, rect, TOWN_SPACE)) && !busy.some(rect => overlap(free, rect)),
    );
    if (!place) continue;
    written.push(place);
    writeOnMap(pen, name, place[0], place[1] + LINE / 2, palette.land);
    if (!covered) pen.fillRect(at.x - 1.25, at.y - 1.25, 2.5, 2.5);
  }
}
