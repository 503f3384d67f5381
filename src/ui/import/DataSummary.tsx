import type {WorkspaceName} from '../app/workspaces.ts';

export function DataSummary(_: {workspace: WorkspaceName}) {
  return null;
}
