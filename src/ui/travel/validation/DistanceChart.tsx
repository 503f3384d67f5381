import {format} from 'd3-format';
import {formatCount} from '../../../input/wording.ts';
import type {Distances} from '../../../travel/validation/distances.ts';
import type {ModelName} from '../../../travel/validation/evaluate.ts';
import {Chart} from '../../charts/Chart.tsx';
import type {Series} from '../../charts/plot.ts';
import {formatKm, formatShare} from '../format.ts';
import {MODELS} from './wording.ts';

export function DistanceChart({distances: {km, observed, predicted, sampledOrigins}}: {distances: Distances}) {
  const models = Object.entries(predicted).map(([name, shares]) => ({...MODELS[name as ModelName], shares}));
  const agreement = models.map(({title, shares}) => {
    const shared = shares.reduce((sum, share, bin) => sum + Math.min(share, observed[bin]), 0);
    return `${formatShare(shared)} for ${title.toLowerCase()}`;
  });
  const sampled = sampledOrigins
    ? ` Predictions are summed over a sample of ${formatCount(sampledOrigins)} origins.`
    : '';
  return (
    <Chart
      title="Observed and predicted distances"
      caption={`Held-out moves in four bins a decade. The overlap with the observed shares is ${new Intl.ListFormat('en').format(agreement)}.${sampled}`}
      x={{label: 'Distance of a move (km)', scale: 'log', describe: formatKm}}
      y={{label: 'Share of moves', zero: true, format: format('.1~%'), describe: format('.2%')}}
      height={280}
      series={[
        ...models.map(({title, color, shares}): Series => ({
          name: title,
          mark: km.length === 1 ? 'dots' : title === MODELS.best.title ? 'dashed' : 'line',
          x: km,
          y: shares,
          color,
        })),
        {name: 'Observed', mark: 'dots', x: km, y: observed, color: 'var(--ink)'},
      ]}
    />
  );
}
