import {useMemo} from 'react';
import type {Bins} from '../../search/time/bins.ts';
import {calendarEdges} from '../../search/time/calendar.ts';
import {DAY, HOUR, MINUTE, modulo, MONTH} from '../../search/time/units.ts';
import {formatTime, toLocal, type Zone} from '../../search/time/zone.ts';
import type {Axis, Plot} from '../charts/plot.ts';
import {useScope} from './scope.ts';
import {setPicks, useSearchView} from './view.ts';

const STEPS = [
  ...[1, 5, 15, 30].map(n => n * MINUTE),
  ...[1, 3, 6, 12].map(n => n * HOUR),
  ...[1, 2, 7, 14].map(n => n * DAY),
  ...[1, 3, 6, 12, 24, 60, 120, 600, 6000].map(n => n * MONTH),
];

function formatter(options: Intl.DateTimeFormatOptions) {
  const format = new Intl.DateTimeFormat('en-GB', {...options, timeZone: 'UTC'});
  return (zone: Zone, time: number) => format.format(toLocal(zone, time));
}

const clock = formatter({hour: '2-digit', minute: '2-digit'});
const day = formatter({day: 'numeric', month: 'short'});
const month = formatter({month: 'short', year: 'numeric'});
const year = formatter({year: 'numeric'});

/** As a person reads it, with the offset only where a clock change makes the hour ambiguous. */
export function describeTime(zone: Zone, time: number, width: number): string {
  const [, date, hour, seconds, offset] = /^(.+)T(\d\d:\d\d)([:\d.]*)(.*)$/.exec(formatTime(zone, time))!;
  if (width >= DAY) return formatTime(zone, time + 2 * HOUR).split('T')[0];
  return `${date} ${hour}${width % MINUTE ? seconds : ''}${zone.changes.length ? offset : ''}`;
}

function timeAxis({zone, width}: Bins, domain: [number, number]): Axis {
  let step = DAY;
  const years = [...new Set(domain.map(time => year(zone, time)))].join('–');
  return {
    label: `Time, ${years} (${zone.zoned ? zone.name : 'as written'})`,
    domain,
    ticks([from, to], most) {
      step = STEPS.find(size => size >= Math.min(width, MONTH) && (to - from) / size <= most) ?? STEPS.at(-1)!;
      return calendarEdges(zone, step, from, to).filter(time => time >= from && time <= to);
    },
    format(time) {
      const midnight = step >= DAY || modulo(toLocal(zone, time), DAY) === 0;
      return (step >= 12 * MONTH ? year : step >= MONTH ? month : midnight ? day : clock)(zone, time);
    },
    describe: time => describeTime(zone, time, width),
  };
}

/** The x axis, the rule at each midnight and the zooming that all charts over time share. */
function timeFrame(bins: Bins, zoom: [number, number] | null): Pick<Plot, 'x' | 'rules' | 'onZoom'> {
  const {zone, width, edges} = bins;
  const [first, last] = [edges[0], edges.at(-2)!];
  const clamp = ([from, to]: [number, number]): [number, number] => {
    const span = Math.max(to - from, 4 * width);
    const start = Math.max(first, Math.min((from + to - span) / 2, last - span));
    return [start, Math.min(last, start + span)];
  };
  const domain = clamp(zoom ?? [first, last]);
  return {
    x: timeAxis(bins, domain),
    rules: width < DAY && domain[1] - domain[0] < 100 * DAY ? calendarEdges(zone, DAY, ...domain) : [],
    onZoom: next => setPicks({zoom: next && next[1] - next[0] < last - first ? clamp(next) : null}),
  };
}

export function useTimeFrame(bins: Bins) {
  const {forReport} = useScope();
  const zoom = useSearchView(({picks}) => (forReport ? null : picks.zoom));
  return useMemo(() => timeFrame(bins, zoom), [bins, zoom]);
}
