import {formatCount} from '../../../input/wording.ts';
import {Chart} from '../../charts/Chart.tsx';
import type {Series} from '../../charts/plot.ts';
import {useScope} from '../scope.ts';
import {setSettings} from '../view.ts';
import {wholeTicks} from './overlap.ts';

const Z_95 = 1.96;

/** Figure 6, and the moves behind it. */
export function FitCharts() {
  const {places, question, sweeps} = useScope();
  const {points, pending, error} = sweeps.tau;
  const x = points.map(({tau}) => tau);
  const fitted = points.filter(({coefficients}) => coefficients.some(({value}) => value !== null));
  const theta = (name: string, j: number): Series => {
    const band = (z: number) =>
      points.map(({coefficients}) => (coefficients[j].value ?? NaN) + z * (coefficients[j].se ?? NaN));
    const note = (i: number) => `${formatCount(points[i].moves)} moves`;
    return {
      name,
      mark: fitted.length > 1 ? 'line' : 'dots',
      x,
      y: band(0),
      lower: band(-Z_95),
      upper: band(Z_95),
      loose: true,
      note,
    };
  };

  // The caption compares with the last τ that still has a tenth of the moves.
  const [first, last] = [fitted.at(0), fitted.findLast(({moves}) => moves >= fitted[0].moves / 10)];
  const trend = (j: number) => {
    const [from, to] = [first!, last!].map(({coefficients}) => coefficients[j].value?.toFixed(2));
    if (!from || !to) return `θ${j + 1} cannot be estimated throughout`;
    return `θ${j + 1} ${from === to ? `stays at ${to}` : `${Number(to) > Number(from) ? 'rises' : 'falls'} from ${from} to ${to}`}`;
  };
  const unswept =
    places.counts.users === 0
      ? 'A table of moves has no users, so τ does not apply.'
      : (error ?? (points.length === 0 && 'Fitting every τ…'));
  const shared = {
    x: {label: 'τ, the least number of places a visitor has', ticks: wholeTicks},
    marker: question.tau <= x.length ? {at: question.tau, label: `τ = ${question.tau}`} : undefined,
    onPick: (tau: number) => setSettings({tau}),
    hint: unswept ? undefined : 'Click to set τ.',
    height: 300,
    pending,
  };

  return (
    <div className="cards">
      <Chart
        title="θ against τ"
        caption={
          !unswept &&
          first &&
          `${last === first ? '' : `From all visitors to those with at least ${last!.tau} places, ${trend(0)} and ${trend(1)}. `}Bands are 95% intervals that take moves as independent.`
        }
        empty={unswept || (!first && 'θ cannot be estimated at any τ.')}
        y={{label: 'θ'}}
        series={[theta('θ1, distance', 0), theta('θ2, popularity', 1)]}
        {...shared}
      />
      <Chart
        title="Moves left at each τ"
        caption={
          !unswept &&
          `From ${formatCount(points[0].moves)} moves at τ = 1 to ${formatCount(points.at(-1)!.moves)} at τ = ${x.length}. The fewer remain, the less sure θ is.`
        }
        empty={unswept}
        y={{label: 'Moves', zero: true}}
        series={[
          {
            name: 'Moves',
            mark: x.length > 1 ? 'line' : 'dots',
            x,
            y: points.map(({moves}) => moves),
            color: 'var(--series-6)',
          },
        ]}
        {...shared}
      />
    </div>
  );
}
