import {INTEREST_FACTOR} from '../../../travel/factors.ts';
import {useAnswer} from '../../app/useAnswer.ts';
import {useWorkspaces} from '../../app/workspaces.ts';
import {useScope} from '../scope.ts';
import {JobStatus} from '../validation/JobStatus.tsx';
import {useJob} from '../validation/useJob.ts';
import {formatPercent, gainRange} from '../validation/wording.ts';
import {setPicks, usePlacesView} from '../view.ts';
import type {Gain} from '../../../travel/validation/exam.ts';
import {Coefficients} from './Coefficients.tsx';
import styles from './factors.module.css';

function gainWords(gain: Gain | null): string {
  if (!gain) return 'The training moves give no finite fit.';
  if (Math.abs(gain.value) < 5e-4) return 'No held-out gain.';
  const verdict = (gain.lower ?? 0) > 0 ? 'it helps' : (gain.upper ?? 0) < 0 ? 'it harms' : 'within the noise';
  return `Held-out gain ${formatPercent(gain.value)} (${gainRange(gain)}): ${verdict}.`;
}

export function Factors() {
  const {places, question, outcome} = useScope();
  const ticked = usePlacesView(({picks}) => picks.factors);
  const searches = useWorkspaces(workspaces => workspaces.searches);
  const about = useAnswer(searches?.serial ?? null, () => searches!.worker.call(remote => remote.searches.describe()));
  const keywords = searches && (about.value?.hasKeywords || question.factors.includes(INTEREST_FACTOR));
  const offered = [...places.factors.filter(name => name !== INTEREST_FACTOR), ...(keywords ? [INTEREST_FACTOR] : [])];
  const job = useJob('factorGains', question.factors.length > 0);
  // The order of the list, and not of the ticking, decides which of two collinear factors is left out.
  const toggle = (name: string) => setPicks({factors: offered.filter(one => ticked.includes(one) !== (one === name))});

  return (
    <div className={styles.factors}>
      <div className="card stack">
        <h3 id="further-factors">What else draws people?</h3>
        <p className="detail">
          {offered.length > 0
            ? 'A ticked factor joins distance and popularity in the model, and so in every ranking but popularity.'
            : 'This data offers no further factor. Ratings, categories and numeric columns of a POI table would appear here.'}
        </p>
        <div role="group" aria-labelledby="further-factors" className={styles.choices}>
          {offered.map(name => {
            const gain = job.value?.[question.factors.indexOf(name)];
            return (
              <div key={name}>
                <label>
                  <input type="checkbox" checked={ticked.includes(name)} onChange={() => toggle(name)} />
                  {name}
                </label>
                {gain !== undefined && <p className="detail">{gainWords(gain)}</p>}
              </div>
            );
          })}
        </div>
        <JobStatus job={job} label="Measuring gains" />
        <p className="hint">
          {question.factors.length > 0 &&
            'A gain is how much the factor lowers perplexity on a held-out fifth, given the others, with its 95% interval. '}
          {!keywords && 'Open a search log too, and the interest in keywords that match POI names becomes a factor.'}
        </p>
      </div>
      <Coefficients warnings={question.factors.length > 0 ? outcome.fit.warnings : []} />
    </div>
  );
}
