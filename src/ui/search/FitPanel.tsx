import {median, sum} from 'd3-array';
import {useMemo} from 'react';
import {formatCount} from '../../input/wording.ts';
import type {Tracked} from '../../search/analysis.ts';
import {Chart} from '../charts/Chart.tsx';
import type {Series} from '../charts/plot.ts';
import {Table} from '../controls/Table.tsx';
import {useTimeFrame} from './timeAxis.ts';
import {describeLevel, describeModel} from './wording.ts';

const PARTICLES = {label: 'Particles', zero: true, describe: describeLevel};

export function FitPanel({tracked: {bins, series}, pending}: {tracked: Tracked; pending: boolean}) {
  const frame = useTimeFrame(bins);
  const sizes = useMemo(
    () =>
      series.map(({title, effectiveSize}): Series => ({
        name: title,
        mark: 'line',
        x: bins.edges.subarray(0, bins.count),
        y: effectiveSize.subarray(0, bins.count),
      })),
    [bins, series],
  );
  return (
    <div className="stack">
      <section className="card stack" aria-busy={pending}>
        <h3>The model of each series</h3>
        <Table
          label="Models"
          rows={series}
          columns={[
            {head: 'Series', cell: ({title}) => title},
            {head: 'Model', cell: ({model}) => describeModel(model)},
            {
              head: 'Log-likelihood',
              number: true,
              cell: ({logLikelihood}) =>
                logLikelihood.toLocaleString('en', {maximumFractionDigits: 1}).replace('-', '−'),
            },
            {head: 'Median effective size', number: true, cell: one => describeLevel(median(one.effectiveSize) ?? NaN)},
            {head: 'Unexpected jumps', number: true, cell: ({adapted}) => formatCount(sum(adapted))},
          ]}
        />
        <p className="detail">
          A step is how far the level usually moves in one bin. Scatter is how far a value strays from the level, beyond
          the noise of counting.
        </p>
      </section>
      <Chart
        title="Effective sample size"
        caption="How many particles explain each bin. Below a tenth of them, the filter draws new ones around the observation."
        {...{...frame, pending}}
        y={PARTICLES}
        series={sizes}
        height={200}
      />
    </div>
  );
}
