import {Download} from 'lucide-react';
import {SHAPES} from '../../input/mapping/roles.ts';
import {type ImportReport, isLargeLoss, REASONS, type TableReport} from '../../input/report.ts';
import {formatCount, plural} from '../../input/wording.ts';
import {showError} from '../app/alerts.ts';
import type {Opened, WorkspaceName} from '../app/workspaces.ts';
import {Dialog} from '../controls/Dialog.tsx';
import {download} from '../controls/download.ts';
import {Figures} from './Figures.tsx';
import styles from './import.module.css';
import {ask} from './importing.ts';

export function lossOf(report: ImportReport): {words: string; large: boolean} | null {
  const dropped = report.rows - report.used;
  const large = isLargeLoss(report);
  const share = large ? ` (${Math.floor((100 * dropped) / report.rows)}%)` : '';
  return dropped ? {words: `${plural(dropped, 'row')} dropped${share}`, large} : null;
}

interface ReportProps {
  opened: Opened;
  workspace: WorkspaceName;
  onClose: () => void;
}

export function ReportDialog({opened, workspace, onClose}: ReportProps) {
  const {report, source, worker} = opened;
  const loss = report && lossOf(report);
  const saveDropped = () =>
    worker.call(remote => remote.droppedRows()).then(csv => download('dropped-rows.csv', csv), showError);
  return (
    <Dialog title="Import report" onClose={onClose}>
      <div className={styles.mapping}>
        <p className={styles.lead}>
          {!report
            ? 'This data is simulated, so no file was read.'
            : `${formatCount(report.used)} of ${plural(report.rows, 'row')} used${loss ? `; ${loss.words}` : ''}.`}
        </p>
        {loss?.large && (
          <p className="warning">So much is missing that the results may mislead. The reasons are below.</p>
        )}
        {report?.warnings.map(warning => (
          <p key={warning} className="warning">
            {warning}
          </p>
        ))}
        {workspace === 'places' && <Figures opened={opened} />}
        {report?.tables.map((table, at) => (
          <TableAccount key={at} {...table} />
        ))}
        {report?.notes.map(note => (
          <p key={note} className="hint">
            {note}
          </p>
        ))}
        <div className={styles.footer}>
          {report?.tables.some(({dropped}) => dropped.length) && (
            <button onClick={() => void saveDropped()}>
              <Download />
              Download dropped rows
            </button>
          )}
          {source.kind === 'files' && (
            <button
              onClick={() => {
                onClose();
                ask(source, null);
              }}
            >
              Change the columns
            </button>
          )}
          <button className="primary" onClick={onClose}>
            Done
          </button>
        </div>
      </div>
    </Dialog>
  );
}

function TableAccount({name, shape, used, titleRows, blankRows, columns, dropped}: TableReport) {
  if (!shape) return null;
  const skipped = Object.entries({'title row': titleRows, 'blank row': blankRows}).filter(([, count]) => count);
  return (
    <section aria-label={name} className={styles.account}>
      <h3 className={styles.name}>
        {name} <span className="hint">{SHAPES[shape]}</span>
      </h3>
      <p className="hint">{columns.map(({label, role}) => `${role}: ${label}`).join(' · ')}</p>
      <table aria-label={`Rows of ${name}`}>
        <tbody>
          <tr>
            <td className="number">{formatCount(used)}</td>
            <th scope="row">used</th>
          </tr>
          {dropped.map(({reason, count, examples}) => (
            <tr key={reason}>
              <td className="number">{formatCount(count)}</td>
              <th scope="row">
                dropped, with {REASONS[reason]}
                {examples.map(({line, text}) => (
                  <p key={line} className="hint">
                    Line {line}: {text}
                  </p>
                ))}
              </th>
            </tr>
          ))}
          {skipped.map(([kind, count]) => (
            <tr key={kind}>
              <td className="number">{formatCount(count)}</td>
              <th scope="row">{count > 1 ? `${kind}s` : kind}, skipped</th>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
