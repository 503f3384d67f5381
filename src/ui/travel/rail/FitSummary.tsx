import {formatEstimate, likelier} from '../format.ts';
import {useScope} from '../scope.ts';
import styles from './rail.module.css';

const THETAS = [
  {symbol: 'θ1', name: 'distance', twice: 'Twice as far', sign: -1},
  {symbol: 'θ2', name: 'popularity', twice: 'Twice as popular', sign: 1},
];

export function FitSummary() {
  const {outcome, question, pending} = useScope();
  const {coefficients} = outcome.fit;
  return (
    <section className={`group ${styles.fit}`} aria-label="The fitted model" aria-busy={pending}>
      <h2>What steers the next stop</h2>
      {THETAS.map(({symbol, name, twice, sign}, j) => {
        const {value} = coefficients[j];
        const [estimate, error] = formatEstimate(coefficients[j]);
        return (
          <div key={symbol} style={{borderColor: `var(--series-${j + 1})`}}>
            <p className="hint">
              {symbol} · {name}
            </p>
            <p className="finding">
              {estimate}{' '}
              <small title="One standard error, taking moves as independent. The Factors tab allows for one user making many.">
                {error}
              </small>
            </p>
            <p className="detail">
              {value === null
                ? 'Cannot be estimated.'
                : outcome.unclear[j]
                  ? `No clear effect of ${name}.`
                  : `${twice}, ${likelier(2 ** (sign * value))}.`}
            </p>
          </div>
        );
      })}
      {question.factors.length > 0 && <p className="hint">Fitted together with {question.factors.join(', ')}.</p>}
    </section>
  );
}
