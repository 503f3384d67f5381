import type {ReactNode} from 'react';
import {Tab, TabList, TabPanel, Tabs as AriaTabs} from 'react-aria-components';
import {Boundary} from '../app/Boundary.tsx';
import styles from './controls.module.css';

interface TabsProps<Id extends string> {
  label: string;
  tabs: Readonly<Record<Id, string>>;
  selected: Id;
  onSelect: (id: Id) => void;
  /** The content of the selected tab. */
  children: ReactNode;
}

export function Tabs<Id extends string>({label, tabs, selected, onSelect, children}: TabsProps<Id>) {
  return (
    <AriaTabs selectedKey={selected} onSelectionChange={id => onSelect(id as Id)}>
      <TabList aria-label={label} className={styles.tabs}>
        {Object.entries<string>(tabs).map(([id, name]) => (
          <Tab key={id} id={id}>
            {name}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={selected} id={selected} className={styles.panel}>
        <Boundary>{children}</Boundary>
      </TabPanel>
    </AriaTabs>
  );
}
