import type {VisitLog} from '../dataset.ts';
import {GPS_TRACK} from '../mapping/check.ts';
import type {Plan} from '../mapping/plan.ts';
import {columnsOf, PLACE_ROLES} from '../mapping/roles.ts';
import {Unsettled} from '../question.ts';
import {Growing} from '../values/growing.ts';
import {Interner} from '../values/interner.ts';
import {readNumber} from '../values/numbers.ts';
import type {Listing} from './listing.ts';
import {placeColumnsOf, Places} from './places.ts';
import {expectedRows, type Reader, selectUser, timeColumnsOf} from './reader.ts';

export async function readVisits(reader: Reader, plans: Plan[], listing: Listing): Promise<VisitLog> {
  const {times, ledger} = reader;
  const rows = expectedRows(plans);
  const places = new Places(listing);
  const users = new Interner();
  const user = new Growing(Int32Array, rows);
  const poi = new Growing(Int32Array, rows);
  const firstTime = timeColumnsOf(plans[0]);
  const time = firstTime && new Growing(Float64Array, rows);
  const rating = plans.some(({roles}) => roles.includes('rating')) ? new Growing(Float32Array, rows) : null;

  for (const plan of plans) {
    const {user: userColumn, rating: ratingColumn} = columnsOf(plan.roles);
    const placeColumns = placeColumnsOf(plan, PLACE_ROLES.visit);
    const timeColumns = timeColumnsOf(plan);
    const mark = plan.choices.decimal ?? '.';
    await reader.read(plan, row => {
      if (!selectUser(row, userColumn)) return 'noUser';
      const {start, end} = row;
      const when = timeColumns ? times.read(row, timeColumns) : 0;
      if (Number.isNaN(when)) return 'badTime';
      const place = places.find(row, placeColumns);
      if (typeof place === 'string') return place;
      user.push(users.intern(row.text, start, end));
      poi.push(place);
      time?.push(when);
      rating?.push(readNumber(row, ratingColumn, mark));
    });
  }

  const visited = poi.finish();
  const {pois} = places.finish([visited], ledger);
  const unnamed = plans.find(({roles}) => !roles.includes('poi') && !roles.includes('name'));
  if (unnamed && pois.ids.length > visited.length / 2) {
    throw new Unsettled('columns', unnamed.index, `${unnamed.table.name} ${GPS_TRACK}.`);
  }
  if (!time) ledger.notes.push('There is no time column, so each user’s visits are taken in the order of the file.');
  const ratings = rating?.finish();
  return {
    kind: 'visits',
    pois,
    userCount: users.size,
    user: user.finish(),
    poi: visited,
    time: time?.finish() ?? null,
    dated: firstTime !== null && firstTime.form !== 'sequence',
    offsetMinutes: times.clock().offsetMinutes,
    rating: ratings?.some(Number.isFinite) ? ratings : null,
  };
}
