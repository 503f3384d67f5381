const SVG = 'http://www.w3.org/2000/svg';
const FONTS = 'Inter, Helvetica, Arial, sans-serif';
const PADDING = 16;
const LINE = 20;
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'stroke-dasharray',
  'opacity',
  'font-size',
  'font-weight',
  'text-anchor',
  'dominant-baseline',
];

function add(parent: Element, tag: string, attributes: Record<string, string | number>, text = '') {
  const element = parent.appendChild(document.createElementNS(SVG, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/** A copy that needs no style sheet. */
function standalone(drawn: SVGSVGElement): SVGSVGElement {
  const copy = drawn.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  drawn.querySelectorAll('*').forEach((original, i) => {
    for (const name of ['class', 'style', 'tabindex']) copies[i].removeAttribute(name);
    if (!original.matches('g, path, line, rect, circle, text, polygon, polyline')) return;
    const style = getComputedStyle(original);
    for (const name of PAINT) copies[i].setAttribute(name, style.getPropertyValue(name));
  });
  for (const transient of copy.querySelectorAll('[data-transient]')) transient.remove();
  for (const name of ['class', 'style']) copy.removeAttribute(name);
  return copy;
}

/** A drawn `Figure` as an SVG document, with its title and legend. */
export function figureSvg(figure: HTMLElement): string {
  const drawn = figure.querySelector<SVGSVGElement>('[data-picture] svg')!;
  const {width, height} = drawn.getBoundingClientRect();
  const {color, backgroundColor} = getComputedStyle(figure);
  const root = document.createElementNS(SVG, 'svg');
  add(root, 'rect', {width: '100%', height: '100%', fill: backgroundColor});
  const title = figure.querySelector('h3')!.textContent;
  const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d')!, {font: `600 15px ${FONTS}`});
  const fitting = Math.min(15, (15 * width) / pen.measureText(title).width);
  add(root, 'text', {x: PADDING, y: PADDING + 12, fill: color, 'font-size': fitting, 'font-weight': 600}, title);

  let top = PADDING + LINE;
  let left = Infinity;
  for (const entry of figure.querySelectorAll<HTMLElement>('[data-legend] li')) {
    if (left + entry.offsetWidth > width) [left, top] = [0, top + LINE];
    const fill = getComputedStyle(entry.firstElementChild!).backgroundColor;
    add(root, 'circle', {cx: PADDING + left + 4, cy: top - 8, r: 4, fill});
    add(root, 'text', {x: PADDING + left + 13, y: top - 4, fill: color, 'font-size': 12}, entry.textContent);
    left += entry.offsetWidth + PADDING;
  }

  top += PADDING / 2;
  const plot = root.appendChild(standalone(drawn));
  for (const [name, value] of Object.entries({x: PADDING, y: top, width, height}))
    plot.setAttribute(name, String(value));
  const size = [Math.ceil(width + 2 * PADDING), Math.ceil(top + height + PADDING)];
  root.setAttribute('width', String(size[0]));
  root.setAttribute('height', String(size[1]));
  root.setAttribute('viewBox', `0 0 ${size.join(' ')}`);
  root.setAttribute('font-family', FONTS);
  // A control character in a user's text would make the whole file invalid XML.
  return new XMLSerializer().serializeToString(root).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
}

export const figureSource = (figure: HTMLElement) => `data:image/svg+xml,${encodeURIComponent(figureSvg(figure))}`;

/** At three times the screen size, so that it stays sharp on a slide. */
export async function figurePng(figure: HTMLElement): Promise<Blob> {
  const image = new Image();
  image.src = figureSource(figure);
  await image.decode();
  const canvas = new OffscreenCanvas(3 * image.width, 3 * image.height);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
