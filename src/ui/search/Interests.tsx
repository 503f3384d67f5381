import {X} from 'lucide-react';
import {useMemo, useState} from 'react';
import {formatCount, plural} from '../../input/wording.ts';
import type {Interest} from '../../search/log/interests.ts';
import {sameSubject, type Subject, titleOf} from '../../search/subject.ts';
import {formatDuration, HOUR} from '../../search/time/units.ts';
import type {SearchesApi} from '../../workers/searches.ts';
import {Chart} from '../charts/Chart.tsx';
import type {Series} from '../charts/plot.ts';
import {useQueried, useScope} from './scope.ts';
import styles from './search.module.css';
import {SettingField} from './SettingField.tsx';
import {Switches} from './Switches.tsx';
import {Table} from '../controls/Table.tsx';
import {useTimeFrame} from './timeAxis.ts';
import {setListed, setPicks, useSearchView} from './view.ts';
import {describeLevel} from './wording.ts';

export type Found = ReturnType<SearchesApi['interests']>;

const STRENGTH = {label: 'Strength', zero: true, describe: describeLevel};
const VARIANTS_SHOWN = 12;
const REPORTED = 15;

export function Interests() {
  const {subjects} = useScope().query;
  const focus = useSearchView(({picks}) => picks.focus);
  const at = Math.max(
    0,
    subjects.findIndex(subject => focus && sameSubject(subject, focus)),
  );
  return (
    <div className="stack">
      <div className={styles.options}>
        <label className={styles.whose}>
          Interests of
          <select value={at} onChange={({target}) => setPicks({focus: subjects[Number(target.value)]})}>
            {subjects.map((subject, i) => (
              <option key={i} value={i}>
                {titleOf(subject)}
              </option>
            ))}
          </select>
        </label>
        <SettingField name="grouping" />
        <SettingField name="halfLife" />
      </div>
      <InterestsOf subject={subjects[at]} />
    </div>
  );
}

export function InterestsOf({subject}: {subject: Subject}) {
  const {
    query: {separated, halfLife},
    forReport,
  } = useScope();
  const {value, error, pending} = useQueried(subject, (searches, query, of) => searches.interests(query, of));
  const ranked = value?.ranked.slice(0, forReport ? REPORTED : undefined) ?? [];
  return (
    <div className="stack">
      {error && <p className="warning">{error}</p>}
      {value && (
        <>
          <section className="card stack" aria-busy={pending}>
            <h3>Strongest interests</h3>
            <Ranking ranked={ranked} />
            <p className="detail">
              {value.count > ranked.length && `The top ${ranked.length} of ${formatCount(value.count)}. `}
              Strong interest shows as many repeats, short gaps and a long span.
            </p>
            {separated.length > 0 && (
              <p className="row" data-transient>
                <span className="detail">Taken out of their groups:</span>
                {separated.map(keyword => (
                  <button key={keyword} className="link" onClick={() => setListed('separated', [keyword], false)}>
                    Regroup “{keyword}”
                  </button>
                ))}
              </p>
            )}
          </section>
          <OverTime found={value} {...{pending, halfLife}} />
        </>
      )}
    </div>
  );
}

function Ranking({ranked}: {ranked: Interest[]}) {
  return (
    <Table
      label="Interests"
      rows={ranked}
      columns={[
        {head: 'Interest', cell: ({name}) => name},
        {head: 'Searches', number: true, cell: ({searches}) => formatCount(searches)},
        {head: 'Typical gap', number: true, cell: ({gap}) => formatDuration(gap)},
        {head: 'Span', number: true, cell: ({span, searches}) => formatDuration(searches > 1 ? span : NaN)},
        {head: 'Strength at the end', number: true, cell: ({strength}) => describeLevel(strength)},
        ranked.some(({keywords}) => keywords.length > 1) && {
          head: 'Grouped with it',
          cell: interest => <Variants interest={interest} />,
        },
      ]}
    />
  );
}

function Variants({interest: {name, keywords}}: {interest: Interest}) {
  const [shown, setShown] = useState(VARIANTS_SHOWN);
  const hidden = keywords.length - 1 - shown;
  if (useScope().forReport)
    return (
      keywords
        .slice(1, 1 + shown)
        .map(({keyword}) => keyword)
        .join(', ') + (hidden > 0 ? ', …' : '')
    );
  return (
    <div className={styles.variants}>
      {keywords.slice(1, 1 + shown).map(({keyword, searches}) => (
        <button
          key={keyword}
          title={`${plural(searches, 'search', 'searches')}. Click to take it out of the group.`}
          aria-label={`Take “${keyword}” out of “${name}”`}
          onClick={({currentTarget}) => {
            // The button is about to go, and would take the keyboard's place on the page with it.
            currentTarget.closest<HTMLElement>('[tabindex]')?.focus();
            setListed('separated', [keyword], true);
          }}
        >
          {keyword}
          <X />
        </button>
      ))}
      {hidden > 0 && (
        <button className="quiet" onClick={() => setShown(shown * 4)}>
          and {formatCount(hidden)} more
        </button>
      )}
    </div>
  );
}

function OverTime({found, pending, halfLife}: {found: Found; pending: boolean; halfLife: number}) {
  const {bins, traces, ranked} = found;
  const frame = useTimeFrame(bins);
  const series = useMemo(
    () =>
      traces.map((y, rank): Series => ({
        name: ranked[rank].name,
        mark: 'line',
        x: bins.edges.subarray(0, bins.count),
        y,
      })),
    [bins, traces, ranked],
  );
  return (
    <>
      <Chart
        title="Interests over time"
        caption={`Each search adds 1 to its interest, which then halves every ${formatDuration(halfLife * HOUR)}.`}
        empty={!series.length && 'This series has no searches.'}
        {...{...frame, series, pending}}
        y={STRENGTH}
      />
      {series.length > 0 && <Switches {...{found, frame, pending}} />}
    </>
  );
}
