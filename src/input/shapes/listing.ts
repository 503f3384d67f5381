import {group, type InternMap} from 'd3-array';
import {LIMITS, overLimit} from '../limits.ts';
import {looseKey} from '../mapping/join.ts';
import type {Plan} from '../mapping/plan.ts';
import {holdsNames} from '../mapping/profile.ts';
import {columnsOf, columnsWith} from '../mapping/roles.ts';
import {readDegrees, readNumber} from '../values/numbers.ts';
import {plural, someOf} from '../wording.ts';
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

/** The place that a log's value names: exactly, or else as only one listed key would be written by another program. */
export function lookUpIn(listing: Listing) {
  let loose: InternMap<string, string[]> | undefined;
  return (id: string) => {
    if (!listing.size || listing.has(id)) return listing.get(id);
    const keys = (loose ??= group(listing.keys(), looseKey)).get(looseKey(id));
    return keys?.length === 1 ? listing.get(keys[0]) : undefined;
  };
}

export async function readListing(reader: Reader, plans: Plan[]): Promise<Listing> {
  const listing: Listing = new Map();
  const moved: string[] = [];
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
        else moved.push(id);
        return byName ? 'sharedName' : 'repeatedPoi';
      }
      if (listing.size >= LIMITS.listedPois) throw overLimit(plan.table.name, LIMITS.listedPois, 'POIs');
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
  if (moved.length) {
    const again = `${plural(moved.length, 'row lists', 'rows list')} a POI again at another position: ${someOf(moved)}`;
    reader.ledger.warnings.push(`In the POI table, ${again}. The first position is used.`);
  }
  return listing;
}
