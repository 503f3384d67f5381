import {range} from 'd3-array';
import type {Town} from '../../geography/chunks.ts';
import type {MapPoint} from './marks.ts';
import type {Palette} from './palette.ts';
import type {Pixel, View} from './view.ts';

export type Rect = [left: number, top: number, right: number, bottom: number];
export type Dot = Pixel & {point: MapPoint};

interface Place {
  rect: Rect;
  /** Where it comes nearest its dot, `gap` from the centre. */
  anchor: Pixel;
  gap: number;
}

const LINE = 14;
const WIDEST = 150;
const END = 8;
/** What a line through another named dot costs, where hiding a dot costs its radius cubed. */
const CROSSING = 400;
/** One label, and one town name, for this many square pixels, at most. */
const LABEL_AREA = 25_000;
const TOWN_AREA = 32_000;
const TOWN_SPACE = 14;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
];
const CORNERS = [
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
];
/** In a crowd a label stands this far off, at the end of a line. */
const LEADERS = [16, 32];

const overlap = (a: Rect, b: Rect, space = 0) =>
  a[0] < b[2] + space && b[0] < a[2] + space && a[1] < b[3] + space && b[1] < a[3] + space;
const around = ({x, y}: Pixel, radius: number): Rect => [x - radius, y - radius, x + radius, y + radius];

/** The places for a label that lie wholly on the map, best first. */
function placesBeside({x, y}: Pixel, gap: number, width: number, view: View, sides = SIDES): Place[] {
  return sides
    .map(([across, down]): Place => {
      const reach = gap / Math.hypot(across, down);
      const anchor = {x: x + across * reach, y: y + down * reach};
      const left = anchor.x + ((across - 1) * width) / 2;
      const top = anchor.y + ((down * (across ? 0.5 : 1) - 1) * LINE) / 2;
      return {rect: [left, top, left + width, top + LINE], anchor, gap};
    })
    .filter(({rect}) => rect[0] >= 3 && rect[1] >= 3 && rect[2] <= view.width - 3 && rect[3] <= view.height - 3);
}

/** Specks along the line to a label, if it has one, to find what the line would cross. */
function leaderOf({x, y, point}: Dot, {anchor, gap}: Place): Rect[] {
  return range(point.radius + 6, gap, 5).map(length =>
    around({x: x + ((anchor.x - x) * length) / gap, y: y + ((anchor.y - y) * length) / gap}, 1),
  );
}

function drawLeader(pen: CanvasRenderingContext2D, dot: Dot, {anchor, gap}: Place, color: string) {
  const along = (length: number) =>
    [dot.x + ((anchor.x - dot.x) * length) / gap, dot.y + ((anchor.y - dot.y) * length) / gap] as const;
  pen.beginPath();
  pen.moveTo(...along(dot.point.radius));
  pen.lineTo(...along(gap - 2));
  Object.assign(pen, {strokeStyle: color, lineWidth: 0.75}).stroke();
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
  // A dot just past either end of a label would seem to be the one named.
  const hidden = ([left, top, right, bottom]: Rect, own: Dot) =>
    dots.reduce((total, dot) => {
      const {x, y, point} = dot;
      const {radius} = point;
      const near =
        x + radius > left - END && x - radius < right + END && y + radius - 2 > top && y - radius + 2 < bottom;
      return near && dot !== own ? total + radius ** 3 * (point.label ? 3 : 1) : total;
    }, 0);
  const named: Dot[] = [];
  const crossed = (leader: Rect[]) =>
    CROSSING * labelled.filter(dot => leader.some(part => overlap(part, around(dot, dot.point.radius - 1)))).length;
  const labelled = dots.filter(({point}) => point.label && view.holds(point, 0));
  for (const dot of labelled) {
    if (named.length * LABEL_AREA > view.width * view.height) break;
    // A label beside a dot that another covers would seem to name that one.
    if (named.some(other => Math.hypot(other.x - dot.x, other.y - dot.y) < other.point.radius + 2)) continue;
    const text = shortened(pen, dot.point.label!, Math.max(WIDEST, view.width / 3));
    const {width} = pen.measureText(text);
    const {radius} = dot.point;
    const [best] = [
      ...placesBeside(dot, radius + 3, width, view),
      ...LEADERS.flatMap(length => placesBeside(dot, radius + length, width, view, [...CORNERS, ...SIDES])),
    ]
      .filter(
        place =>
          ![place.rect, ...leaderOf(dot, place)].some(part =>
            taken.some(rect => overlap(part, rect, part === place.rect ? 3 : 1)),
          ),
      )
      .map((place, order) => ({place, cost: hidden(place.rect, dot) + crossed(leaderOf(dot, place)) + 6 * order}))
      .sort((a, b) => a.cost - b.cost);
    if (!best) continue;
    const {rect, gap} = best.place;
    named.push(dot);
    taken.push(rect, around(dot, radius - 2), ...leaderOf(dot, best.place));
    if (gap > radius + 3) drawLeader(pen, dot, best.place, palette.ink);
    writeOnMap(pen, text, rect[0], rect[1] + LINE / 2 + 0.5, palette.land);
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
    if ([...written, ...taken].some(rect => overlap(around(at, 4), rect))) continue;
    const covered = busy.some(rect => overlap(around(at, 1), rect));
    const place = placesBeside(at, covered ? 9 : 4, pen.measureText(name).width, view).find(
      ({rect}) => !written.some(other => overlap(rect, other, TOWN_SPACE)) && !busy.some(other => overlap(rect, other)),
    )?.rect;
    if (!place) continue;
    written.push(place);
    writeOnMap(pen, name, place[0], place[1] + LINE / 2, palette.land);
    if (!covered) pen.fillRect(at.x - 1.25, at.y - 1.25, 2.5, 2.5);
  }
}
