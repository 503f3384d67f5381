import {greatest} from 'd3-array';
import {detach} from '../formats/row.ts';
import {LIMITS} from '../limits.ts';
import {quote} from '../wording.ts';
import type {Plan} from './plan.ts';
import {isLabel, type Profile} from './profile.ts';
import {shapeOf} from './roles.ts';

/** Sets aside what programs do to a key on the way: widths and accents recomposed, spaces doubled, 7 saved as 7.0. */
export const looseKey = (key: string) =>
  key
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/^(\d+)\.0+$/, '$1');

/** Finds, by their values, the column of a log and the column of the POI table that name the same places. */
export async function joinByValues(logs: Plan[], pois: Plan) {
  const keys = pois.guess
    ? pois.columns.filter(
        column => isLabel(column) && !['lat', 'lon', 'region', 'category'].includes(pois.roles[column.at]!),
      )
    : pois.columns.filter(({at}) => pois.roles[at] === 'poi');
  const references = logs.map(log => ({log, columns: referringColumns(log)}));
  const wanted = new Set(references.flatMap(({columns}) => columns.flatMap(column => column.values.map(looseKey))));
  const found = keys.map(() => new Set<string>());
  await pois.table.scan(row => {
    keys.forEach(({at}, index) => {
      const key = looseKey(row.cell(at));
      if (wanted.has(key)) found[index].add(detach(key));
    });
    return row.line > LIMITS.listedPois;
  }, pois.choices);

  let joinedKey: Profile | undefined;
  for (const {log, columns} of references) {
    const pairs = columns.flatMap(column =>
      keys.flatMap((key, index) => {
        const share = column.values.filter(value => found[index].has(looseKey(value))).length / column.values.length;
        if (!(share > 0) || (joinedKey && key !== joinedKey)) return [];
        // Small numbers match by chance, so names count for more than a fuller match.
        const named = Number(isPlaceRole(log, column)) + Number(isPlaceRole(pois, key));
        const worth = log.layout.headers ? 0.3 : 0.02;
        const alike = column.header && column.header === key.header ? 0.05 : 0;
        const byId = log.roles[column.at] === 'poi' && pois.roles[key.at] === 'poi' ? 0.1 : 0;
        return [{column, key, share, score: share + worth * named + alike + byId}];
      }),
    );
    const best = greatest(pairs, pair => pair.score);
    if (!best || (best.share < 0.5 && !isPlaceRole(log, best.column))) continue;
    joinedKey = best.key;
    if (log.guess && shapeOf(log.roles) !== 'moves') refer(log, best.column);
  }

  if (pois.guess && joinedKey && pois.roles[joinedKey.at] !== 'poi') {
    pois.guess.set(null, pois.guess.get('poi'));
    pois.guess.set('poi', joinedKey);
  }
}

const isPlaceRole = ({roles}: Plan, {at}: Profile) => /^(poi|name|origin|destination)(Name)?$/.test(roles[at] ?? '');

function referringColumns(log: Plan): Profile[] {
  const isOpen = log.guess && shapeOf(log.roles) !== 'moves' && !log.roles.includes('lat');
  const isNamedUser = (column: Profile) =>
    log.layout.headers && log.roles[column.at] === 'user' && 'user' in column.named;
  return log.columns.filter(
    column =>
      isPlaceRole(log, column) ||
      (isOpen && isLabel(column) && !isNamedUser(column) && log.roles[column.at] !== 'time'),
  );
}

function refer({guess, roles}: Plan, column: Profile) {
  if (!guess || roles[column.at] === 'poi' || (roles[column.at] === 'name' && !roles.includes('poi'))) return;
  const hadPlace = roles.includes('poi') || roles.includes('name');
  guess.set(roles[column.at] === 'user' ? 'user' : null, guess.get('poi'));
  guess.set('poi', column);
  if (hadPlace) return;
  // It was taken for a search log, for want of a place.
  roles.forEach((role, at) => (role === 'keyword' || role === 'count') && (roles[at] = null));
  guess.doubt = null;
  guess.byName('rating');
  if (column.kind === 'whole') guess.doubt = `no column is named as the POI; it may be ${quote(column.label)}`;
  if (!guess.get('user')) guess.byValues('user', guess.free(isLabel));
  else if (!('user' in guess.get('user')!.named)) guess.doubt ??= 'no column is named as the user';
}
