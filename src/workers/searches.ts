import type {SearchesData} from '../input/dataset.ts';

export function searchesApi(data: SearchesData) {
  return {kind: () => data.kind};
}
