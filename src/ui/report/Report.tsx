import {type ReactNode, useEffect, useEffectEvent, useRef} from 'react';
import {createPortal} from 'react-dom';
import {type Block, reportHtml} from '../../output/report.ts';
import {appendixOf, type SettingRow} from '../../output/reportAppendix.ts';
import {SAMPLES} from '../../samples/catalog.ts';
import {showError} from '../app/alerts.ts';
import {holdLightTheme} from '../app/theme.ts';
import type {Opened, WorkspaceName} from '../app/workspaces.ts';
import {Dialog} from '../controls/Dialog.tsx';
import {download} from '../controls/download.ts';
import {Progress} from '../controls/Progress.tsx';
import {blocksOf} from './blocks.ts';

interface ReportProps {
  workspace: WorkspaceName;
  opened: Opened;
  /** Whether the results are still to come, and why they will not. */
  pending: boolean;
  error?: string;
  /** Stands first, such as a picture of the maps. */
  opening?: () => Promise<Block[]>;
  settings: SettingRow[];
  onDone: () => void;
  /** The workspace's own views, all tabs at once. */
  children: ReactNode;
}

const POLL_MS = 50;
const CALM_POLLS = 3;
const WAITING = '[aria-busy=true], [data-picture]:not(:has(svg))';
const OUT_OF_SIGHT = {position: 'fixed', top: 0, right: '200vw', width: '54rem'} as const;

/** Draws its children out of sight, light and as wide as a page whatever the window, and saves what they show. */
export function Report({workspace, opened, pending, error, opening, settings, onDone, children}: ReportProps) {
  const sheet = useRef<HTMLDivElement>(null);
  const isCalm = useEffectEvent(
    () => error || !(pending || opened.worker.busy() || sheet.current!.querySelector(WAITING)),
  );

  const save = useEffectEvent(async (signal: AbortSignal) => {
    try {
      if (error) throw new Error(`There is no report to save. ${error}`);
      const body = blocksOf(sheet.current!);
      const date = new Date().toLocaleDateString('en-GB', {dateStyle: 'long'});
      const credit = opened.source.kind === 'sample' ? `. ${SAMPLES[opened.source.name].about}` : '';
      const html = reportHtml({
        title: opened.title,
        subtitle: `${opened.summary} · Analysed with Meguri on ${date}${credit}`,
        blocks: [...((await opening?.()) ?? []), ...body, ...appendixOf(workspace, settings, opened.report)],
      });
      if (!signal.aborted) download(`${workspace}-report.html`, new Blob([html], {type: 'text/html'}));
    } finally {
      if (!signal.aborted) onDone();
    }
  });

  useEffect(holdLightTheme, []);
  useEffect(() => {
    const life = new AbortController();
    let calm = 0;
    // One answer often leads to the next question, so the sheet has to stay at rest for a moment.
    const timer = setInterval(() => {
      calm = isCalm() ? calm + 1 : 0;
      if (calm < CALM_POLLS) return;
      clearInterval(timer);
      save(life.signal).catch(showError);
    }, POLL_MS);
    return () => {
      clearInterval(timer);
      life.abort();
    };
  }, []);

  // The dialog is modal, so that no setting changes under the report.
  return createPortal(
    <>
      <Dialog title="Report" onClose={onDone}>
        <Progress label="Drawing every chart" onCancel={onDone} />
      </Dialog>
      <div ref={sheet} style={OUT_OF_SIGHT} inert aria-hidden>
        {children}
      </div>
    </>,
    document.body,
  );
}
