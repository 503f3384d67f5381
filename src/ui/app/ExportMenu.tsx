import {Download} from 'lucide-react';
import {type ComponentType, useState} from 'react';
import {createPortal} from 'react-dom';
import {Menu, type MenuChoice} from '../controls/Menu.tsx';
import {useWorkspaces, type WorkspaceName} from './workspaces.ts';

interface ExportMenuProps {
  workspace: WorkspaceName;
  choices: MenuChoice[];
  /** Saves the report once it is mounted. */
  Report: ComponentType<{onDone: () => void}>;
}

/** A workspace's exports, shown in the header while that workspace is. */
export function ExportMenu({workspace, choices, Report}: ExportMenuProps) {
  const [reporting, setReporting] = useState(false);
  if (useWorkspaces(({active}) => active !== workspace)) return null;
  const report = {label: 'Report (HTML)', hint: 'Results only, ready to print', run: () => setReporting(true)};
  return createPortal(
    <>
      <Menu label="Export" choices={[...choices, report]}>
        <Download />
        <span className="wide-only">Export</span>
      </Menu>
      {reporting && <Report onDone={() => setReporting(false)} />}
    </>,
    document.getElementById('exports')!,
  );
}
