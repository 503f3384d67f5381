import {Download} from 'lucide-react';
import {importWarnings, plural} from '../../../input/wording.ts';
import {evaluationDocument} from '../../../output/evaluation.ts';
import type {Evaluation} from '../../../travel/validation/evaluate.ts';
import {download} from '../../controls/download.ts';
import {Field} from '../../controls/Field.tsx';
import {Table} from '../../controls/Table.tsx';
import {formatNumber} from '../format.ts';
import {useScope} from '../scope.ts';
import {PLACES_VIEW_SETTINGS, setSettings} from '../view.ts';
import {DistanceChart} from './DistanceChart.tsx';
import {JobStatus} from './JobStatus.tsx';
import {useJob, useJobQuestion} from './useJob.ts';
import styles from './validation.module.css';
import {formatPercent, MODELS} from './wording.ts';

export function Validation() {
  const {opened} = useScope();
  const job = useJob('evaluate', true);
  const {asked} = useJobQuestion('evaluate');
  function save() {
    const document = evaluationDocument(asked, job.value!, opened.report ? importWarnings(opened.report) : []);
    download('validation.json', new Blob([JSON.stringify(document), '\n'], {type: 'application/json'}));
  }
  return (
    <div className={`stack ${styles.tab}`}>
      <div className={styles.controls}>
        <Field setting={PLACES_VIEW_SETTINGS.seed} value={asked.seed} onChange={seed => setSettings({seed})} />
        <button disabled={!job.value} onClick={save}>
          <Download />
          Scores (JSON)
        </button>
      </div>
      <JobStatus job={job} label="Predicting held-out moves" />
      {job.value && <Findings evaluation={job.value} />}
    </div>
  );
}

export function Findings({evaluation}: {evaluation: Evaluation}) {
  const {tau, seed} = useJobQuestion('evaluate').asked;
  const {heldOut, trainingMoves, models, verdict, distances, warnings} = evaluation;
  const gain = models.at(-1)!.gainOverPaper;
  const most = Math.max(...models.map(({hitAt10}) => hitAt10 ?? 0));
  const who =
    heldOut.users === null
      ? ''
      : ` by ${plural(heldOut.users, 'visitor')}${tau > 1 ? ` with at least ${tau} places` : ''}`;
  return (
    <div className="cards">
      <div className="card stack">
        <h3>Is the model any good?</h3>
        <p>
          {verdict}
          {gain &&
            ` Against the paper’s, the predictor “best” ${gain.value < 0 ? 'raises' : 'lowers'} it by ${formatPercent(Math.abs(gain.value))}${(gain.lower ?? 0) > 0 || (gain.upper ?? 0) < 0 ? '' : ', which is within the noise'}.`}
        </p>
        {warnings.map(warning => (
          <p key={warning} className="warning">
            {warning}
          </p>
        ))}
        <Table
          label="Scores on held-out moves"
          rows={models}
          columns={[
            {
              head: 'Model',
              cell: ({name}) => (
                <>
                  {MODELS[name].title} <span className="hint">{MODELS[name].about}</span>
                </>
              ),
            },
            {
              head: 'Perplexity',
              number: true,
              cell: ({perplexity}) => (perplexity === null ? 'no fit' : formatNumber(perplexity)),
            },
            {
              head: 'Hit@10',
              number: true,
              cell: ({hitAt10}) =>
                hitAt10 === null ? (
                  '–'
                ) : (
                  <span className={styles.bar} style={{'--share': hitAt10 / (most || 1)} as object}>
                    {formatPercent(hitAt10)}
                  </span>
                ),
            },
          ]}
        />
        <p className="hint">
          Learned from {plural(Math.round(trainingMoves), 'move')} and scored on{' '}
          {plural(Math.round(heldOut.moves), 'other')}
          {who}, held out by seed {seed}. Perplexity is how many POIs a model is, in effect, guessing among: lower is
          better. Hit@10 is how often the next stop was among its ten likeliest.
        </p>
      </div>
      <DistanceChart distances={distances} />
    </div>
  );
}
