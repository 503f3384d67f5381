import {useEffect, useState} from 'react';
import {connect, type Connection} from '../../workers/connect.ts';
import type {PreviewApi} from '../../workers/preview.worker.ts';

/** A worker that reads the tops of files, for as long as the component is mounted. */
export function usePreviewer(): Connection<PreviewApi> | null {
  const [worker, setWorker] = useState<Connection<PreviewApi> | null>(null);
  useEffect(() => {
    const started = connect<PreviewApi>(
      new Worker(new URL('../../workers/preview.worker.ts', import.meta.url), {type: 'module'}),
    );
    let mounted = true;
    queueMicrotask(() => mounted && setWorker(started));
    return () => {
      mounted = false;
      started.close();
    };
  }, []);
  return worker;
}
