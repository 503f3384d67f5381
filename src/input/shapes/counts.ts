import type {CountTable} from '../dataset.ts';
import {LIMITS, overLimit} from '../limits.ts';
import type {Plan} from '../mapping/plan.ts';
import {columnsWith} from '../mapping/roles.ts';
import {Unsettled} from '../question.ts';
import {Growing} from '../values/growing.ts';
import {isMissing, readNumber} from '../values/numbers.ts';
import {plural, quote} from '../wording.ts';
import {type Reader, timeColumnsOf} from './reader.ts';

/** Google Trends names a series “term: (region)”, and says “index” in a title when it does not. */
const TRENDS_HEADER = /: \(.+\)$/;
const INDEX_WORDS = /index|interest|指数|インタレスト/i;

class Series {
  readonly time = new Growing(Float64Array);
  readonly value = new Growing(Float64Array);
  readonly line = new Growing(Int32Array);
  readonly table = new Growing(Int32Array);
  calledIndex = false;
}

/** Returns a function that finishes the table, since its faults can be judged only once the dates are settled. */
export async function readCounts(reader: Reader, plans: Plan[]): Promise<() => CountTable> {
  const all = new Map<string, Series>();
  const unreadable: string[] = [];
  let belowOne = 0;

  for (const plan of plans) {
    const {table, roles, columns, layout} = plan;
    const counts = columnsWith(roles, 'count');
    const keyword = roles.indexOf('keyword');
    const timeColumns = timeColumnsOf(plan)!;
    const labels = columns.map(({label, at}) =>
      counts.some(other => other < at && columns[other].label === label) ? `${label} (${at + 1})` : label,
    );
    const seriesNamed = (name: string, label: string) => {
      let series = all.get(name);
      if (!series) {
        if (all.size === LIMITS.series) throw overLimit(table.name, LIMITS.series, 'series');
        all.set(name, (series = new Series()));
        series.calledIndex = TRENDS_HEADER.test(label) || INDEX_WORDS.test([label, ...layout.titles].join());
      }
      return series;
    };

    await reader.read(plan, row => {
      const when = reader.times.read(row, timeColumns);
      if (Number.isNaN(when)) return 'badTime';
      if (keyword >= 0 && !row.select(keyword)) return 'noKeyword';
      for (const column of counts) {
        const label = labels[column];
        const series = seriesNamed(
          keyword < 0 ? label : row.keep(keyword) + (counts.length > 1 ? `: ${label}` : ''),
          label,
        );
        let value = readNumber(row, column, plan.choices.decimal ?? '.');
        if (!(value >= 0)) {
          const text = row.cell(column);
          const where = `${quote(text)} in ${quote(label)} on line ${row.line} of ${table.name}`;
          if (value < 0)
            throw new Unsettled('columns', plan.index, `A count cannot be negative, but there is ${where}.`);
          if (/^<\s*1$/.test(text)) {
            value = 0.5;
            belowOne++;
          } else if (!isMissing(text)) unreadable.push(unreadable.length ? '' : where);
        }
        series.time.push(when);
        series.value.push(value);
        series.line.push(row.line);
        series.table.push(plan.index);
      }
    });
  }

  const {warnings, notes, tables} = reader.ledger;
  if (belowOne) notes.push(`“<1” is read as 0.5, in ${plural(belowOne, 'cell')}.`);
  if (unreadable.length) {
    warnings.push(
      `${plural(unreadable.length, 'count is', 'counts are')} not a number and taken as missing, such as ${unreadable[0]}.`,
    );
  }

  return () => {
    const times = new Set<number>();
    for (const series of all.values()) for (const when of series.time.finish()) times.add(when);
    const time = Float64Array.from(times).sort();
    const slots = new Map(Array.from(time, (when, slot) => [when, slot]));
    const series = [...all].map(([name, {time: when, value, line, table, calledIndex}]) => {
      const values = new Float64Array(time.length).fill(NaN);
      const filledBy = new Int32Array(time.length).fill(-1);
      for (let at = 0; at < when.length; at++) {
        const slot = slots.get(when.values[at])!;
        if (filledBy[slot] >= 0) {
          const [first, second] = [filledBy[slot], at].map(
            row => `line ${line.values[row]} of ${tables[table.values[row]].name}`,
          );
          throw new Unsettled(
            'columns',
            table.values[at],
            `A time stamp is repeated: ${first} and ${second} both give ${quote(name)} for the same time. ` +
              'A table of counts needs each time once. If the clocks went back, write the times with their offset.',
          );
        }
        filledBy[slot] = at;
        values[slot] = value.values[at];
      }
      const isIndex = values.some(count => count % 1 > 0) || (calledIndex && !values.some(count => count > 100));
      return {name, values, isIndex};
    });
    return {kind: 'counts', clock: reader.times.clock(), time, series};
  };
}
