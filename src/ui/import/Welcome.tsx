import type {WorkspaceName} from '../app/workspaces.ts';

export function Welcome(_: {workspace: WorkspaceName}) {
  return null;
}
