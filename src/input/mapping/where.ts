import {quote} from '../wording.ts';
import type {Guess} from './guess.ts';
import {isDegrees, isLabel, isWords, mostly, type Profile, typicalDegrees} from './profile.ts';
import type {Role} from './roles.ts';

/** Nearly nobody visits places south of 60° S or north of 72° N. */
const isLatitude = (column: Profile) => typicalDegrees(column) > -60 && typicalDegrees(column) < 72;

/** Gives the roles of latitude and longitude, by name or else by their look. */
export function guessPosition(guess: Guess) {
  const named = [guess.byName('lat', isDegrees), guess.byName('lon', isDegrees)];
  if (named.some(Boolean)) return unswap(guess, 'lat', 'lon');

  const precise = guess.free(
    column =>
      (column.kind === 'decimal' || column.kind === 'whole') &&
      typicalDegrees(column, Math.abs) <= 180 &&
      mostly(column.values, value => /[.,]\d{2}/.test(value)),
  );
  const others = guess.free(column => isLabel(column) && !precise.includes(column));
  const isSeries = guess.headed && guess.get('time') && !guess.get('user') && !guess.free(isWords).length;
  const isSearches = guess.free(column => 'keyword' in column.named).length;
  if (precise.length < 2 || !(others.length || guess.get('user')) || isSeries || isSearches) return;
  const [first, second] = precise;
  const lonFirst = !isLatitude(first) && isLatitude(second);
  if (guess.headed || precise.length > 2) guess.doubt ??= 'no columns are named as the latitude and longitude';
  if (isLatitude(first) === isLatitude(second)) {
    guess.doubt ??= `either ${quote(first.label)} or ${quote(second.label)} could be the latitude`;
  }
  guess.set('lat', lonFirst ? second : first);
  guess.set('lon', lonFirst ? first : second);
}

export function unswap(guess: Guess, latRole: Role, lonRole: Role) {
  const [lat, lon] = [guess.get(latRole), guess.get(lonRole)];
  if (!lat || !lon || !isLatitude(lon)) return;
  const size = typicalDegrees(lat, Math.abs);
  const swapped = `${quote(lat.label)} and ${quote(lon.label)}`;
  if (size > 90 && size <= 180) {
    guess.set(latRole, lon);
    guess.set(lonRole, lat);
    guess.notes.push(
      `Latitude and longitude are swapped: no latitude is beyond 90°, so ${swapped} were read the other way round.`,
    );
  } else if (size <= 90 && !isLatitude(lat)) {
    guess.doubt ??= `latitude and longitude may be swapped: ${swapped} put the places near a pole`;
  }
}
