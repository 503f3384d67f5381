import {shortened} from '../../map/labels.ts';

const pen = document.createElement('canvas').getContext('2d')!;

/** SVG text has no ellipsis of its own. For 12 px type. */
export function clipped(text: string, width: number): string {
  pen.font = "12px 'Inter Variable', sans-serif";
  return shortened(pen, text, width);
}
