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

const useResampled = () => (useScope().places.counts.users > 0 ? 'visitors' : 'moves');

/** What the ranges mean, once there are any. */
export function RangeNote() {
  const {outcome} = useScope();
  const who = useResampled();
  const ranges = useJobValue('rankRanges');
  if (!ranges) return null;
  return (
    <p className="hint">
      Range: where each rank stayed in 90% of {RESAMPLES} resamples of the {who}.
      {outcome.pageRank &&
        ranges.unfitted > 0 &&
        ` ${ranges.unfitted} had no finite fit, and count for popularity alone.`}
    </p>
  );
}

export function RankRangeControl() {
  const who = useResampled();
  const job = useJob('rankRanges', false);
  return (
    <div className={styles.ranges}>
      <JobStatus job={job} label={`Resampling the ${who}`} />
      <RangeNote />
      {job.status === 'idle' && (
        <button title={`Resample the ${who} ${RESAMPLES} times, and show each rank’s range`} onClick={job.start}>
          <Dices />
          How sure are these ranks?
        </button>
      )}
    </div>
  );
}
