import {create} from 'zustand';
import type {WorkspaceName} from '../../input/project.ts';
import type {ImportReport} from '../../input/report.ts';
import type {Source} from '../../input/source.ts';
import type {Connection} from '../../workers/connect.ts';
import type {WorkspaceApi} from '../../workers/workspace.worker.ts';

export type {WorkspaceName};

/** A loaded data set. Its rows live in its own worker, and go when that is closed. */
export interface Opened {
  /** Differs for each load, so that a view can start afresh. */
  serial: number;
  /** With every choice resolved, so that it opens again without a question. */
  source: Source;
  title: string;
  summary: string;
  report: ImportReport | null;
  worker: Connection<WorkspaceApi>;
}

interface Workspaces extends Record<WorkspaceName, Opened | null> {
  active: WorkspaceName;
}

export const useWorkspaces = create<Workspaces>(() => ({active: 'places', places: null, searches: null}));

export function setOpened(name: WorkspaceName, opened: Opened | null) {
  useWorkspaces.getState()[name]?.worker.close();
  useWorkspaces.setState({[name]: opened, active: name});
}
