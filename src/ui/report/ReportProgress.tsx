import type {WorkspaceName} from '../app/workspaces.ts';
import {Dialog} from '../controls/Dialog.tsx';
import {Progress} from '../controls/Progress.tsx';
import {useReportJob} from './saveReport.ts';

const cancel = () => useReportJob.setState({job: null});

/** Modal, so that the settings cannot change under a report that is being drawn. */
export function ReportProgress({workspace}: {workspace: WorkspaceName}) {
  if (useReportJob(({job}) => job?.workspace !== workspace)) return null;
  return (
    <Dialog title="Report" onClose={cancel}>
      <Progress label="Drawing every chart" onCancel={cancel} />
    </Dialog>
  );
}
