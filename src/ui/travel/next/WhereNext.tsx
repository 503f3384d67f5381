import {Plus, X} from 'lucide-react';
import {useMemo, useState} from 'react';
import {formatCount} from '../../../input/wording.ts';
import type {Suggestion} from '../../../travel/prediction/guide.ts';
import {useAnswer} from '../../app/useAnswer.ts';
import {Table} from '../../controls/Table.tsx';
import {formatKm, formatShare} from '../format.ts';
import {useScope} from '../scope.ts';
import {JobStatus} from '../validation/JobStatus.tsx';
import {useJob, useJobQuestion} from '../validation/useJob.ts';
import {setPicks, usePlacesView} from '../view.ts';
import styles from './next.module.css';
import {NextMap} from './NextMap.tsx';
import {PlacePicker} from './PlacePicker.tsx';

const NONE: Suggestion[] = [];

export function WhereNext() {
  const {call, places} = useScope();
  const visited = usePlacesView(({picks}) => picks.visited);
  // A wider merge radius may have absorbed some.
  const trail = useMemo(() => visited.map(id => places.ids.indexOf(id)).filter(poi => poi >= 0), [visited, places]);
  const [hovered, setHovered] = useState<number | null>(null);
  const job = useJob('recipe', true);
  const {asked} = useJobQuestion('recipe');
  const request = job.value && trail.length > 0 ? {asked, recipe: job.value, trail} : null;
  const answer = useAnswer(request, one => call(remote => remote.whereNext(one.asked, one.recipe, one.trail)));
  const answered = request && !answer.error && answer.question?.asked.mergeRadius === asked.mergeRadius;
  const suggestions = (answered && answer.value) || NONE;

  const setTrail = (pois: number[]) => setPicks({visited: pois.map(poi => places.ids[poi])});
  const visit = (poi: number) => poi !== trail.at(-1) && setTrail([...trail, poi]);

  return (
    <div className={styles.next}>
      <div className="card stack" aria-busy={answer.pending}>
        <h3>Where next?</h3>
        <p className="detail">Pick the places visited so far, in order: by name, or with a click on the map.</p>
        <PlacePicker starting={trail.length === 0} onPick={visit} />
        {trail.length > 0 && (
          <div className="row">
            <ol className={styles.trail} aria-label="Places visited">
              {trail.map((poi, i) => (
                <li key={i}>
                  <button aria-label={`Remove ${places.names[poi]}`} onClick={() => setTrail(trail.toSpliced(i, 1))}>
                    <span>{places.names[poi]}</span>
                    <X />
                  </button>
                </li>
              ))}
            </ol>
            <button className="quiet" onClick={() => setTrail([])}>
              Clear
            </button>
          </div>
        )}
        <JobStatus job={answer.error ? {...job, error: answer.error} : job} label="Tuning the predictor" />
        {suggestions.length > 0 && (
          <>
            <Table
              label="Likeliest next places"
              rows={suggestions}
              columns={[
                {
                  head: 'Next stop',
                  cell: ({poi}) => (
                    <button
                      className={styles.stop}
                      title="Go there next"
                      onClick={() => visit(poi)}
                      onPointerEnter={() => setHovered(poi)}
                      onPointerLeave={() => setHovered(null)}
                    >
                      <Plus />
                      <span>{places.names[poi]}</span>
                    </button>
                  ),
                },
                {head: 'Chance', number: true, cell: ({probability}) => formatShare(probability)},
                {head: 'Distance', number: true, cell: ({km}) => formatKm(km)},
                {head: 'Seen', number: true, cell: ({seen}) => (seen ? formatCount(seen) : '–')},
              ]}
            />
            <p className="hint">
              By the predictor “best”, which Validation scores. Seen is how many made that very move.
              {places.counts.users === 0 && ' A table of moves follows nobody, so only the last place counts.'}
            </p>
          </>
        )}
      </div>
      <div className={styles.map}>
        <NextMap {...{trail, suggestions, hovered}} onHover={setHovered} onPick={visit} />
      </div>
    </div>
  );
}
