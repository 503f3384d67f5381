import {rollup} from 'd3-array';
import type {PoiTable} from '../dataset.ts';
import type {Row} from '../formats/row.ts';
import {LIMITS, overLimit} from '../limits.ts';
import type {Plan} from '../mapping/plan.ts';
import {columnsOf, type PlaceRoles} from '../mapping/roles.ts';
import type {Ledger, Reason} from '../report.ts';
import {Growing} from '../values/growing.ts';
import {Interner} from '../values/interner.ts';
import {readDegrees} from '../values/numbers.ts';
import {plural, someOf} from '../wording.ts';
import {type Listing, lookUpIn, type Place} from './listing.ts';
import {farOutliers, positionFault, roughKm, wrapLongitude} from './positions.ts';
import {selectId} from './reader.ts';

export type PlaceColumns = Record<'id' | 'name' | 'lat' | 'lon' | 'category' | 'region', number>;

export function placeColumnsOf({roles}: Plan, {id, name, lat, lon}: PlaceRoles): PlaceColumns {
  const at = columnsOf(roles);
  return {id: at[id], name: at[name], lat: at[lat], lon: at[lon], category: at.category, region: at.region};
}

/** The places that the rows of a log refer to. What describes a place is read once, from its first row. */
export class Places {
  private readonly keys = new Interner();
  /** By key. A place that no row has given a position yet is null. */
  private readonly places: (Place | null)[] = [];
  /** By key, side by side: the one part of a place that every row looks at. */
  private readonly positions = new Growing(Float64Array);
  private readonly disagreeing = new Set<number>();
  private readonly withoutId = new Set<Place>();
  /** Keys written in different ways may name one entry of the POI table. */
  private readonly byEntry = new Map<Place, Place>();
  private placed = 0;

  private readonly lookUp;

  constructor(private readonly listing: Listing) {
    this.lookUp = lookUpIn(listing);
  }

  /** The key of the row's place, or why it has none. */
  find(row: Row, columns: PlaceColumns): number | Reason {
    const lat = readDegrees(row, columns.lat);
    const lon = readDegrees(row, columns.lon);
    let key: number;
    if (columns.id >= 0 || columns.lat < 0) {
      if (!selectId(row, columns.id >= 0 ? columns.id : columns.name)) return 'noPoi';
      key = this.keys.intern(row.text, row.start, row.end);
    } else {
      if (columns.name >= 0 && !row.select(columns.name)) return 'noPoi';
      const text = `${row.cell(columns.name)}\0${lat}\0${lon}`;
      key = this.keys.intern(text, 0, text.length);
    }
    const {values, length} = this.positions;
    if (2 * key < length && values[2 * key] === lat && values[2 * key + 1] === lon) return key;
    return this.place(row, columns, key, lat, lon) ?? key;
  }

  private place(row: Row, columns: PlaceColumns, key: number, lat: number, lon: number): Reason | undefined {
    if (key === this.places.length) {
      this.places.push(null);
      this.positions.push(NaN);
      this.positions.push(NaN);
    }
    const fault = positionFault(lat, lon);
    const known = this.places[key];
    if (known) {
      if (fault) return known.listed ? undefined : fault;
      if (roughKm(lat, lon, known.lat, known.lon) > 0.01) this.disagreeing.add(key);
      return;
    }

    const name = row.keep(columns.name);
    const id = columns.id >= 0 ? row.keep(columns.id) : name;
    const entry = this.lookUp(id);
    const listed = typeof entry === 'object' ? entry : null;
    if (!listed && fault) return typeof entry === 'string' ? entry : columns.lat < 0 ? 'unknownPoi' : fault;
    if (++this.placed > LIMITS.pois) {
      const advice = columns.id < 0 ? 'With no POI id, each position is a place, so this may be a GPS track.' : '';
      throw overLimit('The data', LIMITS.pois, 'POIs', advice);
    }
    const place: Place = (listed && this.byEntry.get(listed)) ?? {
      id,
      name: listed?.name || name,
      lat: listed?.lat ?? lat,
      lon: listed?.lon ?? wrapLongitude(lon),
      category: listed?.category || row.keep(columns.category),
      region: listed?.region || row.keep(columns.region),
      listed: listed?.listed ?? null,
    };
    if (columns.id < 0 && columns.lat >= 0) {
      // The row's own position is part of what names this place.
      if (!fault) Object.assign(place, {lat, lon: wrapLongitude(lon)});
      this.withoutId.add(place);
    } else if (listed) this.byEntry.set(listed, place);
    this.places[key] = place;
    this.positions.values[2 * key] = place.lat;
    this.positions.values[2 * key + 1] = place.lon;
    if (listed && !fault && roughKm(lat, lon, place.lat, place.lon) > 0.01) this.disagreeing.add(key);
  }

  /** Keeps the places that the columns use, and turns their keys into indices of the table. */
  finish(columns: Int32Array[], ledger: Ledger): {pois: PoiTable; popularity: Float64Array | null} {
    const indices = new Int32Array(this.places.length).fill(-1);
    const numbered = new Map<Place, number>();
    const numberOf = (place: Place) => numbered.get(place) ?? numbered.set(place, numbered.size).size - 1;
    for (const column of columns) renumber(column, indices, key => numberOf(this.places[key]!));
    const used = [...numbered.keys()];

    const sharing = rollup(
      this.withoutId,
      group => group.length,
      ({id}) => id,
    );
    const ids = used.map(place => {
      const {id, lat, lon} = place;
      if (!this.withoutId.has(place) || (id && sharing.get(id) === 1)) return id;
      return id ? `${id} (${lat}, ${lon})` : `${lat}, ${lon}`;
    });
    const texts = (field: 'category' | 'region') =>
      used.some(place => place[field]) ? used.map(place => place[field]) : null;
    const numbers = (pick: (place: Place) => number | undefined) =>
      new Float64Array(used.map(place => pick(place) ?? NaN));
    const anyOf = (pick: Parameters<typeof numbers>[0]) => {
      const values = this.listing.size ? numbers(pick) : null;
      return values?.some(Number.isFinite) ? values : null;
    };
    const factors = new Set(this.listing.size ? used.flatMap(({listed}) => [...(listed?.factors.keys() ?? [])]) : []);
    const pois: PoiTable = {
      ids,
      names: used.map(({name}, poi) => name || ids[poi]),
      lat: numbers(({lat}) => lat),
      lon: numbers(({lon}) => lon),
      categories: texts('category'),
      regions: texts('region'),
      rating: anyOf(({listed}) => listed?.rating),
      numbers: [...factors].flatMap(name => {
        const values = anyOf(({listed}) => listed?.factors.get(name));
        return values ? [{name, values}] : [];
      }),
    };

    const names = (some: number[]) => someOf(some.map(poi => pois.names[poi]));
    const disagreeing = [...this.disagreeing].map(key => indices[key]).filter(poi => poi >= 0);
    if (disagreeing.length) {
      const rule = this.listing.size ? 'the POI table, or else its first row,' : 'its first row';
      ledger.warnings.push(
        `The rows of ${plural(disagreeing.length, 'POI')} disagree on the position by over 10 m: ${names(disagreeing)}. Each lies where ${rule} puts it.`,
      );
    }
    const far = farOutliers(pois);
    if (far.length) {
      ledger.warnings.push(
        `${plural(far.length, 'POI lies', 'POIs lie')} far from the rest, and may be misplaced: ${names(far)}.`,
      );
    }
    const unvisited =
      [...this.listing.values()].filter(entry => typeof entry === 'object').length -
      new Set(used.flatMap(({listed}) => listed ?? [])).size;
    if (unvisited > 0)
      ledger.notes.push(
        `${plural(unvisited, 'listed POI has', 'listed POIs have')} no visit and ${unvisited > 1 ? 'are' : 'is'} left out.`,
      );
    return {pois, popularity: anyOf(({listed}) => listed?.popularity)};
  }
}

function renumber(column: Int32Array, indices: Int32Array, add: (key: number) => number) {
  for (let row = 0; row < column.length; row++) {
    const key = column[row];
    if (indices[key] < 0) indices[key] = add(key);
    column[row] = indices[key];
  }
}
