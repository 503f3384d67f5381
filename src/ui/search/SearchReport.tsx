import {plural} from '../../input/wording.ts';
import {type SettingRow, settingRows} from '../../output/reportAppendix.ts';
import type {Tracked} from '../../search/analysis.ts';
import {SEARCH_SETTINGS} from '../../search/settings.ts';
import type {Query} from '../../search/subject.ts';
import {widthName} from '../../search/time/units.ts';
import {useAnswer} from '../app/useAnswer.ts';
import {Report} from '../report/Report.tsx';
import {BusyHours} from './BusyHours.tsx';
import {FitPanel} from './FitPanel.tsx';
import {InterestsOf} from './Interests.tsx';
import {Rising} from './Rising.tsx';
import {applies, type Scope, ScopeContext, useScope} from './scope.ts';
import {SeriesCharts} from './SeriesCharts.tsx';
import {Summaries} from './Summaries.tsx';
import {Users} from './Users.tsx';

function Sheet({scope, tracked}: {scope: Scope; tracked: Tracked}) {
  const {hasHours, hasKeywords, hasUsers} = scope.about;
  return (
    <ScopeContext value={scope}>
      <h2>Searches over time</h2>
      <Summaries tracked={tracked} pending={false} />
      <SeriesCharts tracked={tracked} pending={false} />
      {hasHours && <h2>Busy hours</h2>}
      {hasHours && <BusyHours />}
      {hasKeywords &&
        tracked.series.map(({subject, title}, i) => (
          <section key={i}>
            <h2>Interests: {title}</h2>
            <InterestsOf subject={subject} />
          </section>
        ))}
      {hasKeywords && <h2>Rising keywords</h2>}
      {hasKeywords && <Rising />}
      {hasUsers && <h2>Users</h2>}
      {hasUsers && <Users />}
      <h2>Fit</h2>
      <FitPanel tracked={tracked} pending={false} />
    </ScopeContext>
  );
}

function settingsOf(scope: Scope, {bins}: Tracked): SettingRow[] {
  const {query} = scope;
  const used = Object.entries(SEARCH_SETTINGS).filter(([name]) => name !== 'bin' && applies(name, scope));
  const rows: SettingRow[] = [
    ['Bins', `One per ${widthName(bins.width)}`],
    ['Time zone', bins.zone.name],
    ...settingRows(Object.fromEntries(used), query),
  ];
  if (query.excluded.length) rows.push(['Left out', plural(query.excluded.length, 'user')]);
  if (query.separated.length) rows.push(['Taken out of their groups', query.separated.join(', ')]);
  return rows;
}

/** Single users go by letters. */
function withAliases(query: Query): Query {
  const users = query.subjects.filter(({kind}) => kind === 'user');
  const subjects = query.subjects.map(subject =>
    users.includes(subject) ? {...subject, alias: String.fromCharCode(65 + users.indexOf(subject))} : subject,
  );
  return {...query, subjects};
}

export function SearchReport({onDone}: {onDone: () => void}) {
  const {opened, call, about, query} = useScope();
  const scope = {opened, call, about, query: withAliases(query), forReport: true};
  const {value, pending, error} = useAnswer(scope.query, asked => call(searches => searches.trackFully(asked)));
  return (
    <Report workspace="searches" {...{opened, pending, error, onDone}} settings={value ? settingsOf(scope, value) : []}>
      {value && <Sheet scope={scope} tracked={value} />}
    </Report>
  );
}
