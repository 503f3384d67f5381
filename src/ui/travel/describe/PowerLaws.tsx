import {memo, useState} from 'react';
import {formatCount} from '../../../input/wording.ts';
import {LEAST_TAIL} from '../../../stats/powerLaw.ts';
import {survival} from '../../../stats/powerLawTail.ts';
import type {Distribution} from '../../../travel/describe.ts';
import type {Opened} from '../../app/workspaces.ts';
import {Chart} from '../../charts/Chart.tsx';
import type {Series} from '../../charts/plot.ts';
import {Segmented} from '../../controls/Segmented.tsx';
import {NO_USERS, useDescription} from './useDescription.ts';

const FORMS = {frequencies: 'Frequencies', ccdf: 'CCDF'};
type Form = keyof typeof FORMS;

const FIGURES = [
  {key: 'users', title: 'POIs per user', x: 'Distinct POIs of a user', things: 'Users', unit: 'POI', none: NO_USERS},
  {key: 'pois', title: 'Users per POI', x: 'Distinct users of a POI', things: 'POIs', unit: 'user', none: NO_USERS},
  {
    key: 'distances',
    title: 'Distances moved',
    x: 'Distance (km)',
    things: 'Moves',
    unit: 'km',
    none: 'Nobody moved from one POI to another.',
  },
] as const;
type Figure = (typeof FIGURES)[number];

function amount(value: number, {unit}: Figure) {
  if (unit !== 'km') return `${formatCount(value)} ${unit}${value === 1 ? '' : 's'}`;
  return `${value.toLocaleString('en', {maximumSignificantDigits: 3})} km`;
}

/** The fit on the data's own scale, down to the rarest of the data. */
function fitSeries({fit, total, binWidth, ...curves}: Distribution, form: Form): Series[] {
  if (!fit) return [];
  const start = (x: number) => (fit.discrete || form === 'ccdf' ? x : x - binWidth / 2);
  const expected = (x: number) => fit.size * (survival(fit, x) - (form === 'ccdf' ? 0 : survival(fit, x + binWidth)));
  const least = Math.min(...curves.frequencies.y);
  const x = curves[form].x.filter(at => start(at) >= fit.xmin && expected(start(at)) >= least);
  const y = x.map(at => expected(start(at)) / (form === 'ccdf' ? total : 1));
  return x.length < 2 ? [] : [{name: 'Power law', mark: 'line', x, y, color: 'var(--ink)'}];
}

function Caption({distribution, figure, drawn}: {distribution: Distribution; figure: Figure; drawn: boolean}) {
  const {fit, total, median, greatest} = distribution;
  const things = figure.things === 'POIs' ? 'POIs' : figure.things.toLowerCase();
  const spread = `Median ${amount(median, figure)}, greatest ${amount(greatest, figure)}.`;
  if (!fit)
    return `Too little data for a fit, which needs ${LEAST_TAIL.points} ${things} and ${LEAST_TAIL.values} different values. ${spread}`;
  const digits = fit.standardError < 0.1 ? 3 : 2;
  const share = (fit.size / total).toLocaleString('en', {style: 'percent', maximumSignificantDigits: 2});
  return (
    <>
      <strong>
        Exponent {fit.exponent.toFixed(digits)} ± {Math.max(0.001, fit.standardError).toFixed(digits)}
      </strong>{' '}
      from xmin = {amount(fit.xmin, figure)}, a tail of {formatCount(Math.round(fit.size))} {things} ({share}). A
      lognormal fits {fit.lognormalIsBetter ? 'better' : 'about as well'} (z&nbsp;=&nbsp;{fit.z.toFixed(1)}).{' '}
      {fit.departs && `The tail strays from the line by more than chance (KS\u00a0${fit.distance.toPrecision(2)}). `}
      {spread}
      {!drawn && ' Too few share a value to draw the fit here: see the CCDF.'}
      {figure.key === 'distances' && ' This exponent is not θ1: it also reflects where the POIs lie.'}
    </>
  );
}

/** Figures 3, 4 and 5 of the paper. */
export const PowerLaws = memo(function PowerLaws({opened}: {opened: Opened}) {
  const {description, pending, absent} = useDescription(opened);
  const [form, setForm] = useState<Form>('frequencies');
  return (
    <div className="stack">
      <div className="row">
        <Segmented label="Form of the distributions" choices={FORMS} value={form} onChange={setForm} />
        <p className="hint">
          On these axes a power law is a straight line. The CCDF, the share at or above each value, shows the tail best.
        </p>
      </div>
      <div className="cards">
        {FIGURES.map(figure => {
          const {key, title, things} = figure;
          const distribution = description?.[key];
          const fitted = distribution ? fitSeries(distribution, form) : [];
          const counted = key === 'distances' ? `Moves per ${amount(distribution?.binWidth ?? 1, figure)}` : things;
          return (
            <Chart
              key={key}
              title={title}
              caption={
                distribution ? (
                  <Caption {...{distribution, figure}} drawn={fitted.length > 0} />
                ) : (
                  'How often each value occurs.'
                )
              }
              empty={!distribution && (absent ?? figure.none)}
              pending={pending}
              x={{label: figure.x, scale: 'log'}}
              y={{label: form === 'ccdf' ? 'Share at or above' : counted, scale: 'log'}}
              series={distribution ? [{name: things, mark: 'dots', ...distribution[form]}, ...fitted] : []}
            />
          );
        })}
      </div>
    </div>
  );
});
