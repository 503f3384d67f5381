/** What an import yields. Ids are text; rows refer to them by index. */
export type Dataset = PlacesData | SearchesData;
export type PlacesData = VisitLog | MoveTable;
export type SearchesData = SearchLog | CountTable;

/** Only POIs that some row visits. A text column holds '' and a numeric one NaN where a POI has no value. */
export interface PoiTable {
  ids: string[];
  /** The id where the file gives no name. */
  names: string[];
  lat: Float64Array;
  lon: Float64Array;
  categories: string[] | null;
  regions: string[] | null;
  /** The POI table's own rating, for logs whose rows have none. */
  rating: Float64Array | null;
  /** Further numeric columns of the POI table, offered as factors of the model. */
  numbers: {name: string; values: Float64Array}[];
}

/** Rows in file order. */
export interface VisitLog {
  kind: 'visits';
  pois: PoiTable;
  userCount: number;
  user: Int32Array;
  poi: Int32Array;
  /** Orders each user's visits: epoch milliseconds if `dated`, else a sequence number. */
  time: Float64Array | null;
  dated: boolean;
  /** Minutes to add to a date to get the file's own calendar. */
  offsetMinutes: number;
  rating: Float32Array | null;
}

/** Trips or origin–destination totals. */
export interface MoveTable {
  kind: 'moves';
  pois: PoiTable;
  origin: Int32Array;
  destination: Int32Array;
  count: Float64Array;
  /** The POI table's popularity column, if the user named one. Positive. */
  popularity: Float64Array | null;
}

/**
 * Times without a zone are wall-clock readings, stored as if they were UTC. Zoned times are instants, and
 * `offsetMinutes` is the file's offset if it has just one, else 0.
 */
export interface Clock {
  zoned: boolean;
  offsetMinutes: number;
}

/** Rows in file order; `time` is in epoch milliseconds. */
export interface SearchLog {
  kind: 'events';
  clock: Clock;
  time: Float64Array;
  users: {ids: string[]; index: Int32Array} | null;
  keywords: {ids: string[]; index: Int32Array} | null;
}

/** Rows by rising time, each time once. A value is NaN where it is missing, and never negative. */
export interface CountTable {
  kind: 'counts';
  clock: Clock;
  time: Float64Array;
  /** An index, such as Google Trends, is a relative level and not a number of events. */
  series: {name: string; values: Float64Array; isIndex: boolean}[];
}
