import type {SearchLog} from '../dataset.ts';
import {LIMITS, tooManyRows} from '../limits.ts';
import type {Plan} from '../mapping/plan.ts';
import {columnsOf} from '../mapping/roles.ts';
import {Growing} from '../values/growing.ts';
import {Interner} from '../values/interner.ts';
import {readNumber} from '../values/numbers.ts';
import {type Reader, selectUser, timeColumnsOf} from './reader.ts';

export async function readEvents(reader: Reader, plans: Plan[]): Promise<SearchLog> {
  const time = new Growing(Float64Array);
  const [users, keywords] = (['user', 'keyword'] as const).map(role =>
    plans[0].roles.includes(role) ? {ids: new Interner(), index: new Growing(Int32Array)} : null,
  );

  for (const plan of plans) {
    const at = columnsOf(plan.roles);
    const timeColumns = timeColumnsOf(plan)!;
    await reader.read(plan, row => {
      if (users && !selectUser(row, at.user)) return 'noUser';
      const {start, end} = row;
      const when = reader.times.read(row, timeColumns);
      if (Number.isNaN(when)) return 'badTime';
      const count = at.count < 0 ? 1 : readNumber(row, at.count, plan.choices.decimal ?? '.');
      if (!(count > 0 && Number.isInteger(count))) return count === 0 ? 'zeroCount' : 'badCount';
      if (time.length + count > LIMITS.rows) throw tooManyRows(plan.table.name);
      if (keywords && !row.select(at.keyword)) return 'noKeyword';
      for (let repeat = 0; repeat < count; repeat++) {
        keywords?.index.push(keywords.ids.intern(row.text, row.start, row.end));
        users?.index.push(users.ids.intern(row.text, start, end));
        time.push(when);
      }
    });
  }

  const finish = (column: typeof users) => column && {ids: column.ids.texts(), index: column.index.finish()};
  return {
    kind: 'events',
    clock: reader.times.clock(),
    time: time.finish(),
    users: finish(users),
    keywords: finish(keywords),
  };
}
