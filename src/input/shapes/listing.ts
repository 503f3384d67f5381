import {LIMITS, overLimit} from '../limits.ts';
import type {Plan} from '../mapping/plan.ts';
import {holdsNames} from '../mapping/profile.ts';
import {columnsOf, columnsWith} from '../mapping/roles.ts';
import {readDegrees, readNumber} from '../values/numbers.ts';
import {positionFault, roughKm, wrapLongitude} from './positions.ts';
import {type Reader, selectId} from './reader.ts';

export interface Place {
  id: string;
  name: string;
  lat: number;
  lon: number;
  category: string;
  region: string;
  /** The rest comes only from a POI table. */
  listed: {rating: number; popularity: number; factors: Map<string, number>} | null;
}

/** The POI tables by key. A key that cannot be used holds the reason. */
export type Listing = Map<string, Place | 'sharedName' | 'badPosition' | 'nullIsland'>;

export async function readListing(reader: Reader, plans: Plan[]): Promise<Listing> {
  const listing: Listing = new Map();
  let moved = 0;
  for (const plan of plans) {
    const at = columnsOf(plan.roles);
    const key = at.poi >= 0 ? at.poi : at.name;
    const byName = at.poi < 0 || (at.name < 0 && holdsNames(plan.columns[key]));
    const factors = columnsWith(plan.roles, 'factor');
    const mark = plan.choices.decimal ?? '.';
    await reader.read(plan, row => {
      if (!selectId(row, key)) return 'noPoi';
      const id = row.keep(key);
      const lat = readDegrees(row, at.lat);
      const lon = readDegrees(row, at.lon);
      const earlier = listing.get(id);
      const fault = positionFault(lat, lon);
      if (fault) {
        if (!earlier) listing.set(id, fault);
        return fault;
      }
      if (earlier === 'sharedName') return earlier;
      if (typeof earlier === 'object') {
        if (roughKm(lat, lon, earlier.lat, earlier.lon) <= 0.1) return 'repeatedPoi';
        if (byName) listing.set(id, 'sharedName');
        else moved++;
        return byName ? 'sharedName' : 'repeatedPoi';
      }
      if (listing.size >= 4 * LIMITS.pois) throw overLimit(plan.table.name, 4 * LIMITS.pois, 'POIs');
      listing.set(id, {
        id,
        name: row.keep(at.name),
        lat,
        lon: wrapLongitude(lon),
        category: row.keep(at.category),
        region: row.keep(at.region),
        listed: {
          rating: readNumber(row, at.rating, mark),
          popularity: readNumber(row, at.popularity, mark),
          factors: new Map(factors.map(column => [plan.columns[column].label, readNumber(row, column, mark)])),
        },
      });
    });
  }
  if (moved)
    reader.ledger.warnings.push(`The POI table lists some ids again at another position. The first one is used.`);
  return listing;
}
