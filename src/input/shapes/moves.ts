import type {MoveTable} from '../dataset.ts';
import type {Plan} from '../mapping/plan.ts';
import {PLACE_ROLES} from '../mapping/roles.ts';
import {Unsettled} from '../question.ts';
import {Growing} from '../values/growing.ts';
import {readNumber} from '../values/numbers.ts';
import {plural, someOf} from '../wording.ts';
import type {Listing} from './listing.ts';
import {placeColumnsOf, Places} from './places.ts';
import type {Reader} from './reader.ts';

export async function readMoves(reader: Reader, plans: Plan[], listing: Listing): Promise<MoveTable> {
  const places = new Places(listing);
  const origins = new Growing(Int32Array);
  const destinations = new Growing(Int32Array);
  const counts = new Growing(Float64Array);

  for (const plan of plans) {
    const fromColumns = placeColumnsOf(plan, PLACE_ROLES.origin);
    const toColumns = placeColumnsOf(plan, PLACE_ROLES.destination);
    const countColumn = plan.roles.indexOf('count');
    const mark = plan.choices.decimal ?? '.';
    await reader.read(plan, row => {
      const count = countColumn < 0 ? 1 : readNumber(row, countColumn, mark);
      if (!(count > 0)) return count === 0 ? 'zeroCount' : 'badCount';
      const from = places.find(row, fromColumns);
      if (typeof from === 'string') return from;
      const to = places.find(row, toColumns);
      if (typeof to === 'string') return to;
      origins.push(from);
      destinations.push(to);
      counts.push(count);
    });
  }

  const origin = origins.finish();
  const destination = destinations.finish();
  const {pois, popularity} = places.finish([origin, destination], reader.ledger);
  const lacking = popularity ? pois.names.filter((_, poi) => !(popularity[poi] > 0)) : [];
  if (lacking.length) {
    const message = `Popularity must be a positive number, and is not for ${plural(lacking.length, 'POI')}: ${someOf(lacking)}.`;
    throw new Unsettled(
      'columns',
      reader.ledger.tables.findIndex(({shape}) => shape === 'pois'),
      message,
    );
  }
  return {kind: 'moves', pois, origin, destination, count: counts.finish(), popularity};
}
