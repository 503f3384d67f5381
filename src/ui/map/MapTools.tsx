import {Minus, Plus, Scan} from 'lucide-react';
import type {Camera} from './camera.ts';
import styles from './map.module.css';
import type {Surface} from './surface.ts';

export function MapTools({camera, surface}: {camera: Camera; surface: Surface}) {
  const tools = [
    {label: 'Zoom in', Icon: Plus, run: () => surface.map.zoomIn()},
    {label: 'Zoom out', Icon: Minus, run: () => surface.map.zoomOut()},
    {label: 'Fit to the places', Icon: Scan, run: () => camera.refit()},
  ];
  return (
    <div className={styles.tools}>
      {tools.map(({label, Icon, run}) => (
        <button key={label} aria-label={label} title={label} onClick={run}>
          <Icon />
        </button>
      ))}
    </div>
  );
}
