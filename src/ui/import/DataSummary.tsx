import {lazy, Suspense} from 'react';
import {Boundary} from '../app/Boundary.tsx';
import {useWorkspaces, type WorkspaceName} from '../app/workspaces.ts';

const DataBar = lazy(() => import('./DataBar.tsx'));

export function DataSummary({workspace}: {workspace: WorkspaceName}) {
  const opened = useWorkspaces(workspaces => workspaces[workspace]);
  return (
    opened && (
      <Boundary key={opened.serial}>
        <Suspense>
          <DataBar opened={opened} workspace={workspace} />
        </Suspense>
      </Boundary>
    )
  );
}
