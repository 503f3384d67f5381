import type {Block, ReportCell} from '../../output/report.ts';
import {figureSource} from '../charts/picture.ts';

/** Controls, and whatever a view marks as being for the screen only. */
const LEFT_OUT = '[data-transient], [hidden], label, select, [role=radiogroup], [aria-describedby] + p';

function textOf(element: Element | null): string {
  const copy = element?.cloneNode(true) as Element | undefined;
  for (const part of copy?.querySelectorAll(LEFT_OUT) ?? []) part.remove();
  return copy?.textContent.trim() ?? '';
}

const cellsOf = (row: HTMLTableRowElement): ReportCell[] =>
  Array.from(row.cells, cell => ({text: textOf(cell), number: cell.matches('.number')}));

function figureBlocks(figure: HTMLElement): Block[] {
  const title = textOf(figure.querySelector('h3'));
  if (!figure.querySelector('[data-picture]'))
    return [{kind: 'text', text: `${title}: ${textOf(figure.querySelector('p'))}`}];
  const caption = textOf(figure.querySelector('figcaption'));
  return [{kind: 'picture', source: figureSource(figure), title, caption, width: figure.offsetWidth}];
}

/** Reads drawn views as a report's headings, paragraphs, tables and pictures, so that it says just what the page does. */
export function blocksOf(element: Element): Block[] {
  if (element.matches(LEFT_OUT) || element.matches('button')) return [];
  if (element.matches('figure')) return figureBlocks(element as HTMLElement);
  if (element instanceof HTMLTableElement) {
    const head = element.tHead ? cellsOf(element.tHead.rows[0]) : [];
    const rows = Array.from(element.querySelectorAll<HTMLTableRowElement>('tbody > tr'), cellsOf);
    return [{kind: 'table', caption: textOf(element.caption), head, rows}];
  }
  if (!element.matches('h2, h3, h4, p')) return [...element.children].flatMap(blocksOf);
  const text = textOf(element);
  const kinds = {heading: 'h2', subheading: 'h3, h4', finding: '.finding', warning: '.warning, [data-warning]'};
  const kind = (Object.keys(kinds) as (keyof typeof kinds)[]).find(one => element.matches(kinds[one])) ?? 'text';
  return text ? [{kind, text}] : [];
}

export const dataUrlOf = (picture: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsDataURL(picture);
  });
