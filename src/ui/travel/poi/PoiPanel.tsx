import {X, ZoomIn} from 'lucide-react';
import {formatCount, plural} from '../../../input/wording.ts';
import type {Profile} from '../../../travel/profile.ts';
import {Table} from '../../controls/Table.tsx';
import {formatKm, formatNumber, formatScore, formatShare} from '../format.ts';
import {RANKING_NAMES, RANKINGS} from '../lens.ts';
import {PoiButton} from '../PoiButton.tsx';
import {poiAt, useScope} from '../scope.ts';
import {useRankRange} from '../validation/rankRanges.tsx';
import {setPicks} from '../view.ts';
import {PoiChanges} from '../whatIf/PoiChanges.tsx';
import styles from './poi.module.css';
import type {ProfileAnswer} from './useProfile.ts';

const MOST_ABSORBED = 200;

export function PoiPanel({profile: {poi, value, error, pending}}: {profile: ProfileAnswer}) {
  const scope = useScope();
  const {places, regions, outcome, camera} = scope;
  const rangeOf = useRankRange();
  if (poi === null) return null;
  const facts = [regions?.[poi], places.categories?.[poi], value?.rating != null && `rated ${value.rating.toFixed(1)}`];
  return (
    <section className={styles.panel} aria-label="Selected POI" aria-busy={pending}>
      <div className={styles.heading}>
        <h2>{places.names[poi]}</h2>
        <p className="hint">{facts.filter(Boolean).join(' · ')}</p>
        <button
          disabled={!value}
          onClick={() => camera.refit([value!, ...value!.next].map(stop => poiAt(scope, stop.poi)!))}
        >
          <ZoomIn />
          Zoom to its links
        </button>
        <PoiChanges key={poi} poi={poi} />
        <button className="quiet" aria-label="Close the panel" onClick={() => setPicks({selected: null})}>
          <X />
        </button>
      </div>
      <div className={styles.parts}>
        <div className="stack">
          <Table
            label="Its ranks"
            rows={RANKING_NAMES.filter(name => outcome[name])}
            columns={[
              {head: 'By', cell: name => RANKINGS[name].title},
              {head: 'Rank', number: true, cell: name => <b>{formatCount(outcome[name]!.ranks[poi])}</b>},
              rangeOf('popularity') !== null && {
                head: 'Range',
                number: true,
                cell: name => rangeOf(name)?.(poi) ?? '–',
              },
              {head: 'Score', number: true, cell: name => formatScore[name](outcome[name]!.scores[poi])},
            ]}
          />
          {error && (
            <p className="warning" role="alert">
              {error}
            </p>
          )}
          {value && <Arrivals profile={value} />}
        </div>
        {value && <Feeders profile={value} />}
        {value && <NextStops profile={value} />}
      </div>
    </section>
  );
}

function Arrivals({profile: {arrivals, expectedArrivals: expected, absorbed}}: {profile: Profile}) {
  // Within two Poisson errors, the gap could be chance.
  const verdict =
    expected === null || Math.abs(arrivals - expected) < 2 * Math.sqrt(expected)
      ? 'much as expected'
      : `${formatShare(Math.abs(arrivals / expected - 1))} ${arrivals > expected ? 'more' : 'fewer'} than expected`;
  return (
    <>
      <p className="detail">
        <b>{plural(arrivals, 'arrival')}</b> observed
        {expected !== null && `, against ${formatNumber(expected)} by the model: ${verdict}`}.
      </p>
      {absorbed.length > 0 && (
        <details className="detail">
          <summary>{plural(absorbed.length, 'nearby POI')} merged into it</summary>
          {absorbed.slice(0, MOST_ABSORBED).join(' · ')}
          {absorbed.length > MOST_ABSORBED && ' · …'}
        </details>
      )}
    </>
  );
}

function Feeders({profile: {feeders}}: {profile: Profile}) {
  if (feeders.length === 0) return <p className="hint">No link leads here.</p>;
  return (
    <Table
      label="POIs that feed its PageRank"
      rows={feeders}
      columns={[
        {head: 'Its PageRank comes from', cell: ({poi}) => <PoiButton poi={poi} />},
        {head: 'Share', number: true, cell: ({score}) => formatShare(score)},
      ]}
    />
  );
}

function NextStops({profile: {next, departures}}: {profile: Profile}) {
  const {mu} = useScope().question;
  if (next.length === 0) return <p className="hint">No move starts here.</p>;
  return (
    <Table
      label="Its next stops"
      rows={next}
      columns={[
        {head: 'Next stop', cell: ({poi}) => <PoiButton poi={poi} />},
        {head: 'Distance', number: true, cell: ({km}) => formatKm(km)},
        {
          head: 'Model',
          number: true,
          cell: ({probability: p}) =>
            p === null ? '–' : p < mu ? <s title="Pruned by μ">{formatShare(p)}</s> : formatShare(p),
        },
        {
          head: `Observed (${formatCount(departures)})`,
          number: true,
          cell: ({observed}) => (observed ? formatShare(observed / departures) : '–'),
        },
      ]}
    />
  );
}
