import {useEffect, useState} from 'react';
import {getReady} from './ready.ts';

/** Takes files dropped anywhere on the page, and says whether some are being dragged over it. */
export function useDrop(onDrop: (files: File[]) => unknown): boolean {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const listeners = new AbortController();
    const listen = (type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', then?: (transfer: DataTransfer) => void) =>
      addEventListener(
        type,
        event => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          then?.(event.dataTransfer);
        },
        {signal: listeners.signal},
      );
    listen('dragover');
    listen('dragenter', () => {
      getReady();
      setDepth(depth => depth + 1);
    });
    listen('dragleave', () => setDepth(depth => Math.max(0, depth - 1)));
    listen('drop', ({files}) => {
      setDepth(0);
      onDrop([...files]);
    });
    return () => listeners.abort();
  }, [onDrop]);
  return depth > 0;
}
