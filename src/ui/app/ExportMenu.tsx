import {Download} from 'lucide-react';
import {createPortal} from 'react-dom';
import {Menu, type MenuChoice} from '../controls/Menu.tsx';
import styles from './App.module.css';
import {useWorkspaces, type WorkspaceName} from './workspaces.ts';

/** A workspace's exports, shown in the header while that workspace is. */
export function ExportMenu({workspace, choices}: {workspace: WorkspaceName; choices: MenuChoice[]}) {
  if (useWorkspaces(({active}) => active !== workspace)) return null;
  return createPortal(
    <Menu label="Export" choices={choices}>
      <Download />
      <span className={styles.wideOnly}>Export</span>
    </Menu>,
    document.getElementById('exports')!,
  );
}
