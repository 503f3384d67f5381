import {maxIndex, range, sum} from 'd3-array';
import {memo} from 'react';
import {formatCount, plural} from '../../../input/wording.ts';
import type {Description} from '../../../travel/describe.ts';
import type {Ratings, Timeline} from '../../../travel/describeRows.ts';
import type {Opened} from '../../app/workspaces.ts';
import {Chart, type ChartProps} from '../../charts/Chart.tsx';
import type {Axis} from '../../charts/plot.ts';
import {NO_USERS, useDescription} from './useDescription.ts';

const dated = (options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat('en-GB', {...options, timeZone: 'UTC'});
const DATES = {
  month: {tick: dated({month: 'short', year: 'numeric'}), full: dated({month: 'long', year: 'numeric'})},
  day: {tick: dated({day: 'numeric', month: 'short'}), full: dated({dateStyle: 'long'})},
};
const LEAST_USERS = 100;
const threeDigits = (value: number) => value.toLocaleString('en', {maximumSignificantDigits: 3});

function calendarAxis({unit, x}: Timeline): Axis {
  const byYear = unit === 'month' && x.length > 30;
  const yearOf = (time: number) => new Date(time).getUTCFullYear();
  const stops = Array.from(x).filter(time => !byYear || new Date(time).getUTCMonth() === 0);
  return {
    label: unit === 'month' ? 'Month' : 'Day',
    ticks: (_, most) => range(0, stops.length, Math.ceil(stops.length / most / (byYear ? 1.6 : 1))).map(i => stops[i]),
    format: time => (byYear ? String(yearOf(time)) : DATES[unit].tick.format(time)),
    describe: time => DATES[unit].full.format(time),
  };
}

function timelineChart(timeline: Timeline): Partial<ChartProps> {
  const {unit, x, y} = timeline;
  const when = (i: number) => DATES[unit].full.format(x[i]);
  const peak = maxIndex(y);
  const half = Math.floor(y.length / 2);
  const change = sum(y.subarray(-half)) / sum(y.subarray(0, half));
  const trend =
    y.length >= 6 ? ` The later half of the period has ${threeDigits(change)} times the visits of the earlier.` : '';
  return {
    title: `Visits per ${unit}`,
    x: calendarAxis(timeline),
    series: [{name: 'Visits', mark: 'bars', x, y}],
    caption:
      y.length === 1
        ? `Every visit was on ${when(0)}.`
        : `From ${when(0)} to ${when(y.length - 1)}. The busiest ${unit} was ${when(peak)}, with ${plural(y[peak], 'visit')}.${trend}`,
  };
}

function ratingsChart({x, y, of, count, mean, binned}: Ratings): Partial<ChartProps> {
  const name = of === 'visits' ? 'Visits' : 'POIs';
  const peak = maxIndex(y);
  const commonest = `${Math.round((100 * y[peak]) / count)}% are rated ${binned ? 'about ' : ''}${threeDigits(x[peak])}`;
  return {
    x: {label: 'Rating', ticks: x.length <= 10 && x.every(Number.isInteger) ? () => Array.from(x) : undefined},
    y: {label: name, zero: true},
    series: [{name, mark: 'bars', x, y}],
    caption: `The mean is ${mean.toFixed(2)} over ${formatCount(count)} rated ${count === 1 ? of.slice(0, -1) : of}; ${commonest}.`,
  };
}

function tasteChart({x, y, users}: NonNullable<Description['taste']>): Partial<ChartProps> {
  // The keenest users are too few at any one count to speak for themselves, so the top twentieth are pooled.
  let from = x.length - 1;
  while (from > 1 && sum(users.subarray(from)) < sum(users) / 20) from--;
  const keen = sum(y.subarray(from), (mean, i) => mean * users[from + i]) / sum(users.subarray(from));
  const finding =
    keen < 0.95 * y[0]
      ? 'go to less popular places'
      : keen > 1.05 * y[0]
        ? 'go to more popular places'
        : 'choose much as others do';
  const opening =
    sum(users) < LEAST_USERS ? 'The users are too few to show a trend. The' : `Frequent visitors ${finding}: the`;
  return {
    series: [{name: 'Mean popularity', mark: 'dots', x, y, note: i => `(${plural(users[i], 'user')})`}],
    caption:
      x.length === 1
        ? `Every user has ${plural(x[0], 'POI')}, so there is nothing to compare.`
        : `${opening} POIs of users with ${formatCount(x[from])} or more have ${threeDigits(keen)} users on average, against ${threeDigits(y[0])} for users with ${formatCount(x[0])}.`,
  };
}

/** Figures 1, 2 and 7 of the paper. */
export const DataCharts = memo(function DataCharts({opened}: {opened: Opened}) {
  const {description, pending, absent} = useDescription(opened);
  const {timeline, ratings, taste} = description ?? {};
  return (
    <div className="cards">
      <Chart
        title="Visits per month"
        caption="How the log grew over time."
        empty={!timeline && (absent ?? 'The data has no dated visits.')}
        x={{label: 'Month'}}
        y={{label: 'Visits', zero: true}}
        series={[]}
        pending={pending}
        {...(timeline && timelineChart(timeline))}
      />
      <Chart
        title="Ratings"
        caption="How often each rating was given."
        empty={!ratings && (absent ?? 'The data has no ratings.')}
        x={{label: 'Rating'}}
        y={{label: 'Visits'}}
        series={[]}
        pending={pending}
        {...(ratings && ratingsChart(ratings))}
      />
      <Chart
        title="Who goes to popular places"
        caption="The mean popularity of a user’s POIs, by how many they have."
        empty={!taste && (absent ?? NO_USERS)}
        x={{label: 'Distinct POIs of a user', scale: 'log'}}
        y={{label: 'Mean popularity of their POIs', zero: true}}
        series={[]}
        pending={pending}
        {...(taste && tasteChart(taste))}
      />
    </div>
  );
});
