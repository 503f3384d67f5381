import {formatCount, plural} from '../../../input/wording.ts';
import {MODEL_SETTINGS, MOST_K, MU_STOPS} from '../../../travel/settings.ts';
import {Field} from '../../controls/Field.tsx';
import {FoldingRail} from '../../controls/FoldingRail.tsx';
import {formatNumber, formatShare} from '../format.ts';
import {useScope} from '../scope.ts';
import {setSettings, usePlacesView} from '../view.ts';
import {FitSummary} from './FitSummary.tsx';
import {LAST_POSITION, muAt, positionOf} from './muScale.ts';
import {Slider} from './Slider.tsx';

const MORE = {
  alpha: MODEL_SETTINGS.alpha,
  mergeRadius: MODEL_SETTINGS.mergeRadius,
  tau: {...MODEL_SETTINGS.tau, label: 'Exact τ'},
  mu: {...MODEL_SETTINGS.mu, label: 'Exact μ'},
};

export function Rail() {
  const {places, outcome, sweeps, k} = useScope();
  const settings = usePlacesView(view => view.settings);
  const {tau, mu} = settings;
  const {meanLinks, meanKept, fit} = outcome;
  const thetaCurve = (j: number) =>
    sweeps.tau.points.flatMap(({tau: at, coefficients}): [number, number][] => {
      const {value, se} = coefficients[j];
      // A wild estimate from a handful of moves would flatten the rest.
      return value !== null && se! < 0.25 ? [[at, value]] : [];
    });

  return (
    <FoldingRail label="Model settings" toggle="Model and sliders">
      <FitSummary />
      <section className="group">
        <h2 className="visually-hidden">Sliders</h2>
        <Slider
          symbol="τ"
          words={
            tau > 1 ? `fit only visitors with at least ${formatCount(tau)} places` : 'fit the moves of every visitor'
          }
          text={formatCount(tau)}
          position={tau}
          min={1}
          max={places.mostTau}
          curves={[thetaCurve(0), thetaCurve(1)]}
          stale={sweeps.tau.pending}
          onChange={next => setSettings({tau: next})}
        >
          {places.counts.users > 0
            ? `${formatCount(fit.moves)} of ${plural(places.counts.moves, 'move')}`
            : 'Off: a table of moves has no users.'}
        </Slider>
        <Slider
          symbol="μ"
          words={mu > 0 ? `prune links less likely than ${Number((100 * mu).toPrecision(6))}%` : 'keep every link'}
          text={mu > 0 ? String(mu) : 'off'}
          position={positionOf(mu)}
          min={0}
          max={LAST_POSITION}
          marks={MU_STOPS.map(positionOf)}
          curves={[sweeps.mu.points.map(point => [positionOf(point.mu), Math.log1p(point.meanLinks)])]}
          stale={sweeps.mu.pending}
          onChange={position => setSettings({mu: muAt(position)})}
        >
          {meanLinks === null
            ? 'No network to prune.'
            : `${formatNumber(meanLinks)} links per POI, ${formatShare(meanKept!)} of its flow`}
        </Slider>
        <Slider
          symbol="k"
          words={`show the top ${plural(k, 'POI')}`}
          text={formatCount(k)}
          position={k}
          min={1}
          max={Math.min(MOST_K, places.ids.length)}
          onChange={next => setSettings({k: next})}
        />
        <details className="more">
          <summary>More</summary>
          <div className="stack">
            {(Object.keys(MORE) as (keyof typeof MORE)[]).map(name => (
              <Field
                key={name}
                setting={MORE[name]}
                value={settings[name]}
                onChange={value => setSettings({[name]: value})}
              />
            ))}
          </div>
        </details>
      </section>
    </FoldingRail>
  );
}
