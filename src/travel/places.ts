import type {PlacesData} from '../input/dataset.ts';
import type {Positions} from '../kernel/sphere.ts';
import {indices} from '../stats/groups.ts';
import type {Prepared} from './moves.ts';

/** The merged POIs, as they are shown. A text column holds '' where a POI has no value. */
export interface Places extends Positions {
  ids: string[];
  names: string[];
  categories: string[] | null;
  /** The file's own; null where it gives none. */
  regions: string[] | null;
}

export function mergedPlaces({pois}: PlacesData, {leaders, travel}: Prepared): Places {
  const ofLeaders = (texts: string[]) => Array.from(leaders, poi => texts[poi]);
  return {
    ids: ofLeaders(pois.ids),
    names: ofLeaders(pois.names),
    lat: travel.lat,
    lon: travel.lon,
    categories: pois.categories && ofLeaders(pois.categories),
    regions: pois.regions && ofLeaders(pois.regions),
  };
}

/** Each merged POI's mean rating over all its rows, or else the POI table's; NaN where it has none. */
export function meanRatings(data: PlacesData, {owner, leaders}: Prepared): Float64Array | null {
  const {rating: listed} = data.pois;
  const given = data.kind === 'visits' ? data.rating : null;
  if (!given && !listed) return null;
  const rows = data.kind === 'visits' ? data.poi : indices(owner.length);
  const sums = new Float64Array(leaders.length);
  const counts = new Float64Array(leaders.length);
  for (let row = 0; row < rows.length; row++) {
    const rating = given ? given[row] : listed![rows[row]];
    if (Number.isNaN(rating)) continue;
    sums[owner[rows[row]]] += rating;
    counts[owner[rows[row]]]++;
  }
  return sums.map((sum, poi) => sum / counts[poi]);
}
