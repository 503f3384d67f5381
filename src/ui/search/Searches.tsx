import {useMemo} from 'react';
import {useAnswer} from '../app/useAnswer.ts';
import type {Opened} from '../app/workspaces.ts';
import {Progress} from '../controls/Progress.tsx';
import {Tabs} from '../controls/Tabs.tsx';
import {BusyHours} from './BusyHours.tsx';
import {FitPanel} from './FitPanel.tsx';
import {Interests} from './Interests.tsx';
import {Rail} from './Rail.tsx';
import {Rising} from './Rising.tsx';
import {RobotNotice} from './RobotNotice.tsx';
import {callerOf, ScopeContext, useScope} from './scope.ts';
import {SearchExports} from './SearchExports.tsx';
import {SeriesCharts} from './SeriesCharts.tsx';
import {Summaries} from './Summaries.tsx';
import {Users} from './Users.tsx';
import {useTracked} from './useTracked.ts';
import {queryOf, SEARCH_VIEW_SETTINGS, setSettings, useSearchView} from './view.ts';

export default function Searches({opened}: {opened: Opened}) {
  const call = useMemo(() => callerOf(opened), [opened]);
  const {value: about, error} = useAnswer(opened.serial, () => call(searches => searches.describe()));
  const view = useSearchView();
  if (error) return <p role="alert">{error}</p>;
  if (!about) return null;
  return (
    <ScopeContext value={{opened, call, about, query: queryOf(view, about.wholeSubjects)}}>
      <SearchExports />
      <div className="workspace">
        <Rail />
        <Stage />
      </div>
    </ScopeContext>
  );
}

function Stage() {
  const {about} = useScope();
  const {tracked, error, pending, stopped, fraction, stop, resume} = useTracked();
  const chosen = useSearchView(({settings}) => settings.tab);
  const offered: Record<string, boolean> = {
    rhythm: about.hasHours,
    interests: about.hasKeywords,
    rising: about.hasKeywords,
    users: about.hasUsers,
    fit: true,
  };
  const {label, choices} = SEARCH_VIEW_SETTINGS.tab;
  const tabs = Object.entries(choices).filter(([id]) => offered[id]);
  const tab = offered[chosen] ? chosen : (tabs[0][0] as typeof chosen);

  return (
    <section className="stage" aria-label="Search results">
      <h2 className="visually-hidden">Searches over time</h2>
      {fraction !== null && <Progress label="Filtering" fraction={fraction} onCancel={stop} />}
      {stopped && (
        <p className="row">
          The filter was stopped.
          <button onClick={resume}>Run it again</button>
        </p>
      )}
      {error && (
        <p className="warning" role="alert">
          {error}
        </p>
      )}
      {tracked && <Summaries tracked={tracked} pending={pending} />}
      {about.hasUsers && <RobotNotice />}
      {tracked && <SeriesCharts tracked={tracked} pending={pending} />}
      <Tabs
        label={label}
        tabs={Object.fromEntries(tabs) as typeof choices}
        selected={tab}
        onSelect={id => setSettings({tab: id})}
      >
        {tab === 'rhythm' && <BusyHours />}
        {tab === 'interests' && <Interests />}
        {tab === 'rising' && <Rising />}
        {tab === 'users' && <Users />}
        {tab === 'fit' && tracked && <FitPanel tracked={tracked} pending={pending} />}
      </Tabs>
    </section>
  );
}
