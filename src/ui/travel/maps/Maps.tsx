import {Gem, Plus, Waypoints} from 'lucide-react';
import {useMemo} from 'react';
import {formatCount} from '../../../input/wording.ts';
import {similarity} from '../../../stats/ranking.ts';
import type {Profile} from '../../../travel/profile.ts';
import {useAnswer} from '../../app/useAnswer.ts';
import {ArcLegend, RankLegend, ShiftLegend} from '../../map/Legend.tsx';
import {everyPair, rankingsFor} from '../compare/pairs.ts';
import {formatShare} from '../format.ts';
import {DIFFERENCE, lensName, RANKING_NAMES} from '../lens.ts';
import {useScope} from '../scope.ts';
import {RankRangeControl} from '../validation/rankRanges.tsx';
import {setSettings, usePlacesView} from '../view.ts';
import {changeMaps, mapsOf, MOST_MAPS, withDifference} from './layout.ts';
import {MapColumn} from './MapColumn.tsx';
import styles from './maps.module.css';
import {linkArcs, profileArcs} from './marks.ts';

export function Maps({profile}: {profile?: Profile}) {
  const scope = useScope();
  const {call, places, question, outcome, k, pending} = scope;
  const showLinks = usePlacesView(({settings}) => settings.links);
  const maps = mapsOf(scope);
  const links = useAnswer(showLinks ? question : null, asked => call(remote => remote.strongestLinks(asked)));
  const strongest = showLinks && links.question?.mergeRadius === question.mergeRadius ? links.value : undefined;
  const arcs = useMemo(
    () => [...linkArcs(places, strongest ?? []), ...(profile ? profileArcs(places, profile, question.mu) : [])],
    [places, strongest, profile, question.mu],
  );

  return (
    <div className={styles.maps}>
      <h2 className="visually-hidden">Rankings on the map</h2>
      <div className={styles.bar}>
        <RankLegend k={k} />
        {maps.includes(DIFFERENCE) && <ShiftLegend />}
        <p className={styles.status} role="status">
          {pending && 'Updating…'}
        </p>
        <Tools maps={maps} />
      </div>
      {[links.error ?? [], outcome.fit.warnings].flat().map(warning => (
        <p key={warning} className="warning">
          {warning}
        </p>
      ))}
      <div className={styles.columns} data-count={maps.length} aria-busy={pending}>
        {maps.map((lens, index) => (
          <MapColumn key={index} {...{lens, index, arcs}} removable={maps.length > 1} />
        ))}
      </div>
      <div className={styles.bar}>
        <Overlaps maps={maps} />
        <ArcLegend kinds={[...new Set(arcs.map(({kind}) => kind))]} />
        <RankRangeControl />
      </div>
    </div>
  );
}

function Tools({maps}: {maps: string[]}) {
  const {outcome, projected} = useScope();
  const links = usePlacesView(({settings}) => settings.links);
  const gems = usePlacesView(({settings}) => settings.gems);

  function toggleGems() {
    setSettings({gems: !gems, from: 'popularity', to: 'pageRank'});
    changeMaps(gems ? all => all.map(lens => (lens === DIFFERENCE ? 'pageRank' : lens)) : withDifference);
  }
  const unshown = [...RANKING_NAMES, DIFFERENCE].find(lens => !maps.includes(lens))!;
  return (
    <div className="row">
      <button
        aria-pressed={gems}
        disabled={!outcome.pageRank || projected !== null}
        title="Far higher by PageRank than by popularity"
        onClick={toggleGems}
      >
        <Gem />
        Hidden gems
      </button>
      <button
        aria-pressed={links}
        disabled={!outcome.pageRank}
        title="The links that carry the most PageRank"
        onClick={() => setSettings({links: !links})}
      >
        <Waypoints />
        Strongest links
      </button>
      {maps.length < MOST_MAPS && (
        <button onClick={() => changeMaps(all => [...all, unshown])}>
          <Plus />
          Add a map
        </button>
      )}
    </div>
  );
}

function Overlaps({maps}: {maps: string[]}) {
  const scope = useScope();
  const {shown, projected, k} = scope;
  const lenses = maps.flatMap(lens => (lens !== DIFFERENCE ? lens : projected ? [] : [shown.from, shown.to]));
  const pairs = everyPair(rankingsFor(scope, lenses));
  return (
    <p className={styles.overlaps}>
      {pairs.length > 0 && <b>Shared in the top {formatCount(k)}</b>}
      {pairs.map(([a, b]) => (
        <span key={`${a.lens} ${b.lens}`}>
          {lensName(a.lens)} and {lensName(b.lens, 'words')}{' '}
          <b>{formatShare(similarity(a.ranking, b.ranking, k)[k - 1])}</b>
        </span>
      ))}
    </p>
  );
}
