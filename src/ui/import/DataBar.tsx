import {FolderOpen, TriangleAlert} from 'lucide-react';
import {useState} from 'react';
import type {SampleName} from '../../input/source.ts';
import {plural} from '../../input/wording.ts';
import {SAMPLES} from '../../samples/catalog.ts';
import {type Opened, setOpened, type WorkspaceName} from '../app/workspaces.ts';
import {Menu, type MenuChoice} from '../controls/Menu.tsx';
import styles from './import.module.css';
import {addFiles, ask, openSample} from './importing.ts';
import {pickFiles} from './picker.ts';
import {lossOf, ReportDialog} from './ReportDialog.tsx';

/** What is open, how its import went, and the way to other data. */
export default function DataBar({opened, workspace}: {opened: Opened; workspace: WorkspaceName}) {
  const {title, summary, report, source} = opened;
  const [reporting, setReporting] = useState(false);
  const loss = report && lossOf(report);
  const remarks = loss?.words ?? (report?.warnings.length ? plural(report.warnings.length, 'warning') : null);

  const choices: MenuChoice[] = [{label: 'Open files…', run: () => pickFiles()}];
  if (source.kind === 'files') {
    choices.push(
      {label: 'Add files to this data…', run: () => pickFiles(files => addFiles(source, files))},
      {label: 'Change the columns…', run: () => ask(source, null)},
    );
  }
  for (const [name, sample] of Object.entries(SAMPLES))
    choices.push({label: sample.title, hint: 'Sample', run: () => openSample(name as SampleName)});
  choices.push({label: 'Close this data', run: () => setOpened(workspace, null)});

  return (
    <div className={styles.bar}>
      <p title={`${title}: ${summary}`}>
        <b>{title}</b> {summary}
      </p>
      <button className={loss?.large ? styles.loss : 'quiet'} onClick={() => setReporting(true)}>
        {remarks && <TriangleAlert />}
        <span>
          Import report
          {remarks && <span role={loss?.large ? 'alert' : undefined}>: {remarks}</span>}
        </span>
      </button>
      <Menu label="Open data" choices={choices}>
        <FolderOpen />
        <span className="wide-only">Open</span>
      </Menu>
      {reporting && <ReportDialog opened={opened} workspace={workspace} onClose={() => setReporting(false)} />}
    </div>
  );
}
