import {createRef} from 'react';
import {receiveFiles} from './importing.ts';

/** The page's one file input, which every button that chooses files shares. */
export const fileInput = createRef<HTMLInputElement>();

let receiver: ((files: File[]) => unknown) | null = null;

export function pickFiles(receive: typeof receiver = null) {
  receiver = receive;
  fileInput.current?.addEventListener('cancel', () => (receiver = null), {once: true});
  fileInput.current?.click();
}

export function takePicked(input: HTMLInputElement) {
  const files = [...(input.files ?? [])];
  const receive = receiver ?? receiveFiles;
  receiver = null;
  // Emptied, so that choosing the same file again is a change.
  input.value = '';
  if (files.length) receive(files);
}
