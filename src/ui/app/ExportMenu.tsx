import {Download} from 'lucide-react';
import {createPortal} from 'react-dom';
import {Menu, type MenuChoice} from '../controls/Menu.tsx';
import {ReportProgress} from '../report/ReportProgress.tsx';
import {useWorkspaces, type WorkspaceName} from './workspaces.ts';

interface ExportMenuProps {
  workspace: WorkspaceName;
  choices: MenuChoice[];
  saveReport?: () => Promise<void>;
}

/** A workspace's exports, shown in the header while that workspace is. */
export function ExportMenu({workspace, choices, saveReport}: ExportMenuProps) {
  if (useWorkspaces(({active}) => active !== workspace)) return null;
  const all = saveReport
    ? [...choices, {label: 'Report (HTML)', hint: 'Results only, ready to print', run: saveReport}]
    : choices;
  return createPortal(
    <>
      <ReportProgress workspace={workspace} />
      <Menu label="Export" choices={all}>
        <Download />
        <span className="wide-only">Export</span>
      </Menu>
    </>,
    document.getElementById('exports')!,
  );
}
