import type {ReactNode} from 'react';
import {Button, Menu as AriaMenu, MenuItem, MenuTrigger, Popover} from 'react-aria-components';
import {showError} from '../app/alerts.ts';
import styles from './controls.module.css';

export interface MenuChoice {
  label: string;
  hint?: string;
  run: () => unknown;
}

/** A button, showing `children`, that opens a list of actions. An action that fails shows its error. */
export function Menu({label, choices, children}: {label: string; choices: MenuChoice[]; children: ReactNode}) {
  return (
    <MenuTrigger>
      <Button className="quiet" aria-label={label}>
        {children}
      </Button>
      <Popover placement="bottom end" className={styles.menu}>
        <AriaMenu>
          {choices.map(({label, hint, run}) => (
            <MenuItem key={label} textValue={label} onAction={() => void Promise.resolve().then(run).catch(showError)}>
              {label}
              {hint && <p className="hint">{hint}</p>}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
