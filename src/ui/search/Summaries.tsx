import {maxIndex, sum} from 'd3-array';
import {X} from 'lucide-react';
import type {CSSProperties} from 'react';
import {plural} from '../../input/wording.ts';
import type {Series, Tracked} from '../../search/analysis.ts';
import type {Bins} from '../../search/time/bins.ts';
import {DAY, widthName} from '../../search/time/units.ts';
import {seriesColor} from '../charts/plot.ts';
import {useQueried, useScope} from './scope.ts';
import styles from './search.module.css';
import {describeTime} from './timeAxis.ts';
import {toggleSubject, useSearchView} from './view.ts';
import {describeBand, describeLevel} from './wording.ts';

const MEMBERS_NAMED = 5;

/** Keeps each range of hours on one line. */
const unbroken = (sentence: string) =>
  sentence.split(/(\S+–\S+)/).map((part, i) => (i % 2 ? <span key={i}>{part}</span> : part));

/** Each series in a few words, above the charts. */
export function Summaries({tracked: {bins, series}, pending}: {tracked: Tracked; pending: boolean}) {
  return (
    <>
      <ul className={styles.summaries} aria-label="Series shown" aria-busy={pending}>
        {series.map((one, i) => (
          <Summary key={`${one.subject.kind} ${one.subject.name}`} series={one} bins={bins} color={seriesColor(i)} />
        ))}
      </ul>
      {bins.warnings.map(warning => (
        <p key={warning} className="warning">
          {warning}
        </p>
      ))}
    </>
  );
}

function Summary({series, bins, color}: {series: Series; bins: Bins; color: string}) {
  const {about, query, forReport} = useScope();
  const removable = useSearchView(({picks}) => picks.subjects !== null) || query.subjects.length > 1;
  const {subject, title, members, isIndex, count, mean, warnings} = series;
  const rhythm = useQueried(about.hasHours ? subject : null, (searches, asked, of) => searches.rhythm(asked, of));
  const unit = isIndex ? 'on the index' : `per ${widthName(bins.width)}`;
  const latest = `${describeLevel(mean[bins.count - 1])} ${unit}`;
  const named = members?.slice(0, MEMBERS_NAMED).map(({user}) => user);
  const others = members && members.length > MEMBERS_NAMED ? ` and ${members.length - MEMBERS_NAMED} more` : '';
  const who = !members?.length
    ? ''
    : forReport
      ? ` by ${plural(members.length, 'user')}`
      : ` by ${named!.join(', ')}${others}`;
  const peak = maxIndex(mean.subarray(0, bins.count));
  const highest = sum(count)
    ? `Highest around ${describeTime(bins.zone, bins.edges[peak], bins.width)}`
    : 'No activity';
  const ahead = bins.width < DAY ? 'day' : widthName(bins.width);
  const forecast = mean.subarray(bins.count);

  return (
    <li style={{'--series': color} as CSSProperties}>
      <div className={styles.name}>
        <h3>{title}</h3>
        {removable && (
          <button
            className="quiet"
            aria-label={`Remove ${title}`}
            onClick={() => toggleSubject(query.subjects, subject)}
          >
            <X />
          </button>
        )}
      </div>
      <p className="finding" aria-busy={rhythm.pending}>
        {about.hasHours ? unbroken(rhythm.value?.sentence ?? '\u00a0') : highest}
      </p>
      <p className="detail">
        {isIndex && 'An index, not counts. '}
        {about.isLog && `${plural(sum(count), 'search', 'searches')}${who}. `}
        Latest level: {latest}, 90% band {describeBand(series, bins.count - 1)}.{' '}
        {isIndex
          ? `Forecast for the next ${ahead}: ${describeLevel(sum(forecast) / forecast.length)}.`
          : `Forecast for the next ${ahead}: ${describeLevel(Math.max(0, sum(forecast)))} in all.`}
      </p>
      {warnings.map(warning => (
        <p key={warning} className={styles.caution} data-warning>
          {warning}
        </p>
      ))}
    </li>
  );
}
