import type {ReactNode} from 'react';
import {flushSync} from 'react-dom';
import {createRoot} from 'react-dom/client';
import {create} from 'zustand';
import {type Block, reportHtml} from '../../output/report.ts';
import {appendixOf, type SettingRow} from '../../output/reportAppendix.ts';
import {Cancelled} from '../../workers/connect.ts';
import {type Opened, useWorkspaces, type WorkspaceName} from '../app/workspaces.ts';
import {download} from '../controls/download.ts';
import {blocksOf} from './blocks.ts';

export interface ReportPlan {
  workspace: WorkspaceName;
  opened: Opened;
  /** The workspace's own views, all tabs at once. */
  sheet: ReactNode;
  /** Stands before the sheet, such as a picture of the maps. */
  opening?: Block[];
  settings: SettingRow[];
}

/** The report being written, if any. Setting it to null cancels it. */
export const useReportJob = create<{job: ReportPlan | null}>(() => ({job: null}));

const POLL_MS = 50;
const CALM_POLLS = 3;
const WAITING = '[aria-busy=true], [data-picture]:not(:has(svg))';

/** One answer often leads to the next question, so the sheet has to stay at rest for a moment. */
async function drawn(host: HTMLElement, plan: ReportPlan) {
  for (let calm = 0; calm < CALM_POLLS;) {
    await new Promise(resolve => setTimeout(resolve, POLL_MS));
    if (useReportJob.getState().job !== plan || useWorkspaces.getState()[plan.workspace] !== plan.opened)
      throw new Cancelled();
    calm = plan.opened.worker.busy() || host.querySelector(WAITING) ? 0 : calm + 1;
  }
}

/** Draws the sheet out of sight, light and as wide as a page whatever the window, and saves what it shows. */
export async function saveReport(plan: ReportPlan) {
  const {workspace, opened, sheet, opening = [], settings} = plan;
  const host = document.body.appendChild(document.createElement('div'));
  Object.assign(host, {inert: true, ariaHidden: 'true'}).dataset.theme = 'light';
  host.style.cssText = 'position: fixed; top: 0; right: 200vw; width: 54rem; color: var(--ink)';
  const failures: unknown[] = [];
  const root = createRoot(host, {onUncaughtError: error => failures.push(error)});
  useReportJob.setState({job: plan});
  try {
    flushSync(() => root.render(sheet));
    await drawn(host, plan);
    if (failures.length) throw failures[0];
    const date = new Date().toLocaleDateString('en-GB', {dateStyle: 'long'});
    const html = reportHtml({
      title: opened.title,
      subtitle: `${opened.summary} · Analysed with Meguri on ${date}`,
      blocks: [...opening, ...blocksOf(host), ...appendixOf(workspace, settings, opened.report)],
    });
    download(`${workspace}-report.html`, new Blob([html], {type: 'text/html'}));
  } finally {
    root.unmount();
    host.remove();
    if (useReportJob.getState().job === plan) useReportJob.setState({job: null});
  }
}
