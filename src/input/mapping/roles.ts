/** What a column can be, with the words shown for it. */
export const ROLES = {
  user: 'User',
  poi: 'POI id',
  name: 'POI name',
  lat: 'Latitude',
  lon: 'Longitude',
  time: 'Time or date',
  timeOfDay: 'Time of day',
  sequence: 'Sequence number',
  rating: 'Rating',
  category: 'Category',
  region: 'Region',
  popularity: 'Popularity',
  factor: 'Factor',
  origin: 'Origin',
  originName: 'Origin name',
  originLat: 'Origin latitude',
  originLon: 'Origin longitude',
  destination: 'Destination',
  destinationName: 'Destination name',
  destinationLat: 'Destination latitude',
  destinationLon: 'Destination longitude',
  count: 'Count',
  keyword: 'Keyword',
} as const;

export type Role = keyof typeof ROLES;
export type Roles = (Role | null)[];
export const ROLE_NAMES = Object.keys(ROLES) as Role[];

export const roleWords = (role: Role) => ROLES[role].replace(/^[A-Z](?![A-Z])/, letter => letter.toLowerCase());

const isRepeatable = (role: Role) => role === 'count' || role === 'factor';

/** The column of each role, or -1. */
export type Columns = Record<Role, number>;

export const columnsOf = (roles: Roles) =>
  Object.fromEntries(ROLE_NAMES.map(role => [role, roles.indexOf(role)])) as Columns;

export const columnsWith = (roles: Roles, wanted: Role) => roles.flatMap((role, at) => (role === wanted ? [at] : []));

/** Gives a column a role, taking it from any other column if only one can have it. */
export const withRole = (roles: Roles, column: number, role: Role | null): Roles =>
  roles.map((old, at) => (at === column ? role : role && old === role && !isRepeatable(role) ? null : old));

/** The roles that say which place a row means, and where it is. */
export const PLACE_ROLES = {
  visit: {id: 'poi', name: 'name', lat: 'lat', lon: 'lon'},
  origin: {id: 'origin', name: 'originName', lat: 'originLat', lon: 'originLon'},
  destination: {id: 'destination', name: 'destinationName', lat: 'destinationLat', lon: 'destinationLon'},
} as const;
export type PlaceRoles = (typeof PLACE_ROLES)[keyof typeof PLACE_ROLES];

const OTHER_DEGREE = new Map<Role | null, Role>(
  Object.values(PLACE_ROLES).flatMap(({lat, lon}): [Role, Role][] => [
    [lat, lon],
    [lon, lat],
  ]),
);

export const swapDegrees = (roles: Roles): Roles => roles.map(role => OTHER_DEGREE.get(role) ?? role);

export const SHAPES = {
  visits: 'visit log',
  pois: 'POI table',
  moves: 'table of moves',
  events: 'search log',
  counts: 'table of counts',
} as const;
export type Shape = keyof typeof SHAPES;

export const placesIn = (shape: Shape | null): PlaceRoles[] =>
  shape === 'moves'
    ? [PLACE_ROLES.origin, PLACE_ROLES.destination]
    : shape === 'visits' || shape === 'pois'
      ? [PLACE_ROLES.visit]
      : [];

/** What a table with these roles is meant to be, even if it lacks some that it needs. */
export function shapeOf(roles: Roles): Shape | null {
  const has = (...wanted: Role[]) => wanted.some(role => roles.includes(role));
  if (has(...Object.values(PLACE_ROLES.origin), ...Object.values(PLACE_ROLES.destination))) return 'moves';
  if (has('poi', 'name', 'lat', 'lon')) return has('user', 'time', 'sequence') ? 'visits' : 'pois';
  if (has('count') && !has('user')) return 'counts';
  return roles.some(Boolean) ? 'events' : null;
}
