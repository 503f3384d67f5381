import {type KeyboardEvent, useEffect, useEffectEvent, useMemo, useState} from 'react';
import {useAnswer} from '../app/useAnswer.ts';
import {type Opened, setOpened} from '../app/workspaces.ts';
import {Progress} from '../controls/Progress.tsx';
import {createCamera} from '../map/camera.ts';
import {PlacesClient} from './client.ts';
import {Maps} from './maps/Maps.tsx';
import styles from './places.module.css';
import {PlacesExports} from './PlacesExports.tsx';
import {PoiPanel} from './poi/PoiPanel.tsx';
import {Questions} from './Questions.tsx';
import {Rail} from './rail/Rail.tsx';
import {poiAt, type Scope, ScopeContext} from './scope.ts';
import {useProfile} from './poi/useProfile.ts';
import {useRested} from './useRested.ts';
import {useResults} from './useResults.ts';
import {useSweeps} from './useSweeps.ts';
import {resetPlacesView, setPicks, usePlacesView} from './view.ts';
import {ScenarioNotice} from './whatIf/ScenarioNotice.tsx';

/** The maps open on this many of each ranking's best. */
const FRAMED = 100;
const CHARTS_REST_MS = 150;

/** Top lists that hold nearly every POI all agree, so by default they hold about a third, and at most 100. */
const topSize = (k: number, pois: number) =>
  Math.min(pois, k || Math.min(100, 10 * Math.max(1, Math.round(pois / 30))));

export default function Places({opened}: {opened: Opened}) {
  const [client] = useState(() => new PlacesClient(opened));
  const [camera] = useState(createCamera);
  const {call} = client;
  const {results, error, pending} = useResults(client);
  const k = usePlacesView(({settings}) => settings.k);
  const mergeRadius = results?.question.mergeRadius ?? null;
  const found = useAnswer(mergeRadius, radius => call(places => places.regions(radius)));
  const regions = found.question === mergeRadius ? (found.value ?? null) : null;
  const sweeps = useSweeps(call, results?.question, pending || found.pending);

  const scope = useMemo(
    () =>
      results && {
        ...results,
        opened,
        call,
        camera,
        regions,
        pending,
        sweeps,
        k: topSize(k, results.places.ids.length),
      },
    [results, opened, call, camera, regions, pending, sweeps, k],
  );
  if (scope) return <Workspace scope={scope} error={error ?? found.error} />;
  return (
    <div className={styles.waiting}>
      {error ? (
        <>
          <p className="warning" role="alert">
            {error}
          </p>
          <button onClick={resetPlacesView}>Use the default settings</button>
        </>
      ) : (
        <Progress label="Fitting the model" onCancel={() => setOpened('places', null)} />
      )}
    </div>
  );
}

/** Menus and fields have their own use for Escape. */
function deselectOnEscape({key, target}: KeyboardEvent) {
  if (key === 'Escape' && !(target as Element).closest('input, [role=menu]')) setPicks({selected: null});
}

function Workspace({scope, error}: {scope: Scope; error?: string}) {
  // The charts wait for a slider to rest, so that they never hold it up.
  const settled = useRested(scope, CHARTS_REST_MS, scope.pending);
  const profile = useProfile(scope);
  const {camera, places} = scope;
  const frame = useEffectEvent(() => {
    const shown = Object.values(scope.rankings).flatMap(ranking => [...(ranking?.order.subarray(0, FRAMED) ?? [])]);
    camera.fit(Array.from(new Set(shown), poi => poiAt(scope, poi)!));
  });
  useEffect(() => frame(), [places]);

  return (
    <ScopeContext value={scope}>
      <PlacesExports />
      <div className="workspace">
        <Rail />
        <section className="stage" aria-label="Place rankings" onKeyDown={deselectOnEscape}>
          {error && (
            <p className="warning" role="alert">
              {error} The results below are still those of the last settings that worked.
            </p>
          )}
          <ScenarioNotice />
          <Maps profile={profile.value} />
          <div
            className={styles.questions}
            aria-busy={scope.pending || settled.question !== scope.question || settled.k !== scope.k}
          >
            <ScopeContext value={settled}>
              <Questions />
            </ScopeContext>
          </div>
          <PoiPanel profile={profile} />
        </section>
      </div>
    </ScopeContext>
  );
}
