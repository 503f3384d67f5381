import type {PlacesData} from '../input/dataset.ts';

export function placesApi(data: PlacesData) {
  return {kind: () => data.kind};
}
