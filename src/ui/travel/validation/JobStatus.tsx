import {Progress} from '../../controls/Progress.tsx';
import type {Job} from './useJob.ts';

/** A job's progress, its error, or the way to start it again. Nothing once it is done. */
export function JobStatus({job, label}: {job: Job; label: string}) {
  if (job.status === 'running') return <Progress label={label} fraction={job.fraction} onCancel={job.cancel} />;
  if (job.error) {
    return (
      <p className="warning" role="alert">
        {job.error}
      </p>
    );
  }
  return (
    job.status === 'stopped' && (
      <p className="notice">
        Cancelled.
        <button className="link" onClick={job.start}>
          Start again
        </button>
      </p>
    )
  );
}
