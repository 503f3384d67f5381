import {createRef} from 'react';
import {receive} from '../saving/projects.ts';
import {getReady} from './ready.ts';

/** The page's one file input, which every button that chooses files shares. */
export const fileInput = createRef<HTMLInputElement>();

let receiver: ((files: File[]) => unknown) | null = null;

export function pickFiles(then: typeof receiver = null) {
  receiver = then;
  getReady();
  fileInput.current?.addEventListener('cancel', () => (receiver = null), {once: true});
  fileInput.current?.click();
}

export function takePicked(input: HTMLInputElement) {
  const files = [...(input.files ?? [])];
  const take = receiver ?? receive;
  receiver = null;
  // Emptied, so that choosing the same file again is a change.
  input.value = '';
  if (files.length) take(files);
}
