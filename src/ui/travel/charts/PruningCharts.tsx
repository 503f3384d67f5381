import {mean} from 'd3-array';
import {formatCount} from '../../../input/wording.ts';
import {MU_STOPS} from '../../../travel/settings.ts';
import {useTheme} from '../../app/theme.ts';
import {Chart} from '../../charts/Chart.tsx';
import type {Series} from '../../charts/plot.ts';
import {rankColor} from '../../map/scales.ts';
import {formatNumber, formatShare} from '../format.ts';
import {useScope} from '../scope.ts';
import {setSettings} from '../view.ts';
import {overlapAxes, overlapSeries} from './overlap.ts';

const CLOSE = 0.9;

/** Figures 12 and 13. */
export function PruningCharts() {
  const {places, question, outcome, sweeps, k} = useScope();
  const dark = useTheme() === 'dark';
  const {points, pending, error} = sweeps.mu;
  const {mu} = question;
  const empty = !outcome.pageRank
    ? 'Without a fitted model there is no network to prune.'
    : (error ?? (points.length === 0 && 'Pruning at every μ…'));
  const [first, last] = [points[0], points.at(-1)!];
  const x = points.map(point => point.mu);
  const line = (name: string, y: number[]): Series[] => [{name, mark: 'line', x, y}];
  const againstMu = {
    x: {label: 'μ, the least probability of a link', scale: 'log' as const},
    marker: mu >= x[0] && mu <= x.at(-1)! ? {at: mu, label: `μ = ${mu}`} : undefined,
    onPick: (picked: number) => setSettings({mu: picked}),
    hint: empty ? undefined : 'Click to set μ.',
    empty,
    pending,
  };
  const atK = points.map(({overlap}) => overlap[Math.min(k, overlap.length) - 1]);
  const stops = points.filter(point => MU_STOPS.includes(point.mu));
  const apart = points.findIndex(({overlap}) => mean(overlap)! < CLOSE);
  const close = apart < 0 ? last : points[apart - 1];
  const unswept = first?.mu > MU_STOPS[0] ? ' A smaller μ keeps too many links to sweep.' : '';

  return (
    <div className="cards" data-pairs>
      <Chart
        title="Links left"
        caption={
          !empty &&
          `Of its ${formatCount(places.ids.length - 1)} links, a POI keeps on average ${formatNumber(first.meanLinks)} at μ = ${first.mu} and ${formatNumber(last.meanLinks)} at ${last.mu}.${unswept}`
        }
        y={{label: 'Mean links per POI', scale: 'log'}}
        series={line(
          'Mean links',
          points.map(({meanLinks}) => meanLinks),
        )}
        {...againstMu}
      />
      <Chart
        title="Probability kept"
        caption={
          !empty &&
          `The links left carry ${formatShare(first.meanKept)} of a POI’s probability at μ = ${first.mu}, and ${formatShare(last.meanKept)} at ${last.mu}.`
        }
        y={{label: 'Mean probability kept', domain: [0, 1], format: formatShare}}
        series={line(
          'Probability kept',
          points.map(({meanKept}) => meanKept),
        )}
        {...againstMu}
      />
      <Chart
        title="Top k kept"
        caption={
          !empty &&
          `Of the unpruned top ${formatCount(k)} by PageRank, ${formatShare(atK[0])} stay at μ = ${first.mu} and ${formatShare(atK.at(-1)!)} at ${last.mu}.`
        }
        y={{...overlapAxes.y, label: `rs(${k}), the share in both`}}
        series={line(`rs(${k})`, atK)}
        {...againstMu}
      />
      <Chart
        title="Pruned against unpruned PageRank"
        caption={
          !empty &&
          (close
            ? `On average over k, the two share at least ${formatShare(CLOSE)} of their top k up to μ = ${close.mu}.`
            : `On average over k, the two share only ${formatShare(mean(first.overlap)!)} of their top k even at μ = ${first.mu}.`)
        }
        hint={empty ? undefined : 'Click to set k.'}
        {...overlapAxes}
        series={stops.map((point, i) => ({
          ...overlapSeries(`μ = ${point.mu}`, point.overlap),
          color: rankColor(2 ** i, 2 ** (stops.length - 1), dark),
        }))}
        marker={{at: k, label: `k = ${k}`}}
        onPick={picked => setSettings({k: picked})}
        {...{empty, pending}}
      />
    </div>
  );
}
