import {mean} from 'd3-array';
import {similarity} from '../../../stats/ranking.ts';
import {MOST_K} from '../../../travel/settings.ts';
import {Chart} from '../../charts/Chart.tsx';
import {overlapAxes, overlapSeries} from '../charts/overlap.ts';
import {formatShare} from '../format.ts';
import {lensName} from '../lens.ts';
import {useScope} from '../scope.ts';
import {setSettings} from '../view.ts';
import {allRankings} from './pairs.ts';
import {RegionShares} from './RegionShares.tsx';
import {SlopeChart} from './SlopeChart.tsx';

export function Compare() {
  return (
    <div className="cards">
      <SlopeChart />
      <RegionShares />
      <OverlapChart />
    </div>
  );
}

/** Figure 8. */
function OverlapChart() {
  const scope = useScope();
  const {outcome, k, pending} = scope;
  const others = outcome.pageRank ? allRankings(scope).filter(({lens}) => lens !== 'pageRank') : [];
  const curves = others.map(({lens, ranking}) => ({lens, shares: similarity(outcome.pageRank!, ranking, MOST_K)}));
  const averages = curves.map(
    ({lens, shares}, i) => `${formatShare(mean(shares)!)}${i ? '' : ' of its top k'} with ${lensName(lens, 'words')}`,
  );
  return (
    <Chart
      title="Overlap with PageRank"
      caption={
        curves.length > 0 && `On average over k, PageRank shares ${new Intl.ListFormat('en-GB').format(averages)}.`
      }
      hint={curves.length > 0 ? 'Click to set k.' : undefined}
      empty={curves.length === 0 && 'Without a fitted model there is only popularity to rank by.'}
      {...overlapAxes}
      series={curves.map(({lens, shares}) => overlapSeries(lensName(lens), shares))}
      marker={{at: k, label: `k = ${k}`}}
      onPick={picked => setSettings({k: picked})}
      height={320}
      pending={pending}
    />
  );
}
