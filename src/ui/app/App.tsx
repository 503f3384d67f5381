import {Moon, Sun, X} from 'lucide-react';
import {DataSummary} from '../import/DataSummary.tsx';
import {Importer} from '../import/Importer.tsx';
import {Welcome} from '../import/Welcome.tsx';
import {useKeeping} from '../saving/keeping.ts';
import {WorkActions} from '../saving/WorkActions.tsx';
import {dismissAlert, useAlert} from './alerts.ts';
import styles from './App.module.css';
import {Boundary} from './Boundary.tsx';
import icon from './icon.svg?inline';
import {LoadedView} from './LoadedView.tsx';
import {toggleTheme, useTheme} from './theme.ts';
import {WORKSPACES} from './workspaceCode.ts';
import {useWorkspaces, type WorkspaceName} from './workspaces.ts';

export function App() {
  const workspaces = useWorkspaces();
  const {active} = workspaces;
  const restoring = useKeeping(({restoring}) => restoring);
  return (
    <>
      <Header active={active} />
      <main>
        {!workspaces[active] && !restoring && <Welcome workspace={active} />}
        {WORKSPACES.map(({name, load}) => {
          const opened = workspaces[name];
          // A hidden workspace stays mounted: browsers run out of WebGL contexts if maps come and go.
          return (
            opened && (
              <div key={opened.serial} hidden={name !== active}>
                <Boundary>
                  <LoadedView load={load} opened={opened} />
                </Boundary>
              </div>
            )
          );
        })}
        <Importer />
        <AlertBar />
      </main>
    </>
  );
}

function Header({active}: {active: WorkspaceName}) {
  const theme = useTheme();
  const themeLabel = `Switch to the ${theme === 'dark' ? 'light' : 'dark'} theme`;
  return (
    <header className={styles.header}>
      <h1 className={styles.brand}>
        <img src={icon} alt="" width={24} height={24} />
        Meguri
      </h1>
      <nav aria-label="Workspaces" className={styles.workspaces}>
        {WORKSPACES.map(({name, label}) => (
          <button
            key={name}
            aria-current={name === active && 'page'}
            onClick={() => useWorkspaces.setState({active: name})}
          >
            {label}
          </button>
        ))}
      </nav>
      <div className={styles.actions}>
        <DataSummary workspace={active} />
        <div id="exports" />
        <WorkActions />
        <button className="quiet" aria-label={themeLabel} title={themeLabel} onClick={toggleTheme}>
          {theme === 'dark' ? <Sun /> : <Moon />}
        </button>
      </div>
    </header>
  );
}

function AlertBar() {
  const {alert} = useAlert();
  if (!alert) return null;
  const {message, role, action} = alert;
  return (
    <div className={styles.alert}>
      <p role={role}>{message}</p>
      {action && (
        <button
          onClick={() => {
            dismissAlert();
            action.run();
          }}
        >
          {action.label}
        </button>
      )}
      <button className="quiet" aria-label="Dismiss" onClick={dismissAlert}>
        <X />
      </button>
    </div>
  );
}
