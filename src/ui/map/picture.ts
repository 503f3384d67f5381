import {formatCount} from '../../input/wording.ts';
import type {Camera} from './camera.ts';
import {shortened} from './labels.ts';
import {type Palette, readPalette} from './palette.ts';
import {rankColor, rankRadius, rankTicks, SHIFT_TICKS, shiftColor} from './scales.ts';
import {creditsFor} from './streets.ts';

/** `shift` adds the key to a map of rises and falls. */
interface Legend {
  k: number;
  shift?: boolean;
}

const SCALE = 2;
const [MARGIN, GAP, TITLE, FOOT] = [20, 12, 28, 52];

function drawLegend(pen: CanvasRenderingContext2D, {k, shift}: Legend, y: number, palette: Palette) {
  const dark = document.documentElement.dataset.theme === 'dark';
  let x = MARGIN;
  const words = (text: string, weight = 400) => {
    Object.assign(pen, {font: `${weight} 12px ${palette.sans}`, fillStyle: palette.ink}).fillText(text, x, y);
    x += pen.measureText(text).width + 10;
  };
  const dot = (color: string, radius: number) => {
    pen.fillStyle = color;
    pen.beginPath();
    pen.arc(x + radius, y - 4, radius, 0, 2 * Math.PI);
    pen.fill();
    x += 2 * radius + 4;
  };
  words('Rank', 600);
  for (const rank of rankTicks(k)) {
    dot(rankColor(rank, k, dark), rankRadius(rank, k));
    words(formatCount(rank));
  }
  if (!shift) return;
  x += 20;
  words('Falls', 600);
  for (const step of SHIFT_TICKS) dot(shiftColor(step, dark), 5);
  x += 6;
  words('Rises', 600);
}

/** The camera's maps side by side as a PNG, with their titles, the legend and the credits. */
export async function mapsPicture(camera: Camera, legend: Legend): Promise<Blob> {
  const surfaces = camera.state.getState().surfaces.filter(surface => surface.view().width);
  if (!surfaces.length) throw new Error('There is no map on screen to make a picture of.');
  const palette = readPalette();
  await document.fonts.load(`600 17px ${palette.serif}`);
  const views = surfaces.map(surface => surface.view());
  const width = views.reduce((total, view) => total + view.width + GAP, 2 * MARGIN - GAP);
  const bottom = MARGIN + TITLE + Math.max(...views.map(view => view.height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: SCALE * width,
    height: SCALE * (bottom + FOOT + 8),
  });
  const pen = canvas.getContext('2d', {willReadFrequently: true})!;
  pen.fillStyle = palette.surface;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(SCALE, SCALE);

  let left = MARGIN;
  for (const [i, surface] of surfaces.entries()) {
    Object.assign(pen, {font: `600 17px ${palette.serif}`, fillStyle: palette.ink});
    pen.fillText(shortened(pen, surface.title(), views[i].width), left, MARGIN + 16);
    pen.save();
    pen.translate(left, MARGIN + TITLE);
    pen.beginPath();
    pen.rect(0, 0, views[i].width, views[i].height);
    pen.clip();
    await surface.copyTo(pen);
    pen.restore();
    left += views[i].width + GAP;
  }

  drawLegend(pen, legend, bottom + 24, palette);
  Object.assign(pen, {font: `400 10px ${palette.sans}`, fillStyle: palette.faint});
  pen.fillText(`Map: ${creditsFor(surfaces[0].streets())} (CC BY 4.0)`, MARGIN, bottom + 44, width - 2 * MARGIN);
  return new Promise((resolve, reject) =>
    canvas.toBlob(blob => (blob ? resolve(blob) : reject(new Error('The maps are too large for one picture.')))),
  );
}
