import {Dices} from 'lucide-react';
import {formatCount} from '../../../input/wording.ts';
import {RESAMPLES} from '../../../travel/settings.ts';
import {readLens} from '../lens.ts';
import {useScope} from '../scope.ts';
import {JobStatus} from './JobStatus.tsx';
import {useJob, useJobValue} from './useJob.ts';
import styles from './validation.module.css';

/** Words a POI's range of ranks under a lens; null where there is none, as under a pinned lens. */
export function useRankRange(): (lens: string) => ((poi: number) => string) | null {
  const ranges = useJobValue('rankRanges');
  return lens => {
    const {ranking, pin} = readLens(lens);
    const range = pin ? null : ranges?.[ranking];
    if (!range) return null;
    return poi => [...new Set([range.best[poi], range.worst[poi]])].map(formatCount).join('–');
  };
}

export function RankRangeControl() {
  const {places, outcome} = useScope();
  const job = useJob('rankRanges', false);
  const who = places.counts.users > 0 ? 'visitors' : 'moves';
  const unfitted = outcome.pageRank ? job.value?.unfitted : 0;
  return (
    <div className={styles.ranges}>
      {job.status === 'running' || job.error ? (
        <JobStatus job={job} label={`Resampling the ${who}`} />
      ) : job.value ? (
        <p className="hint" role="status">
          Range: where each rank stayed in 90% of {RESAMPLES} resamples of the {who}.
          {unfitted ? ` ${unfitted} had no finite fit, and count for popularity alone.` : ''}
        </p>
      ) : (
        <button title={`Resample the ${who} ${RESAMPLES} times, and show each rank’s range`} onClick={job.start}>
          <Dices />
          How sure are these ranks?
        </button>
      )}
    </div>
  );
}
