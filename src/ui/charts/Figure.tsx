import {Download} from 'lucide-react';
import {type ReactNode, useId, useRef} from 'react';
import {type Cell, CSV_TYPE, toCsv} from '../../output/csv.ts';
import {download} from '../controls/download.ts';
import {Menu} from '../controls/Menu.tsx';
import styles from './charts.module.css';
import {figurePng, figureSvg} from './picture.ts';

interface FigureProps {
  title: string;
  caption: ReactNode;
  /** Why there is nothing to draw; shown in place of the children. */
  empty?: string | false | null;
  height?: number;
  legend?: {name: string; color: string}[];
  actions?: ReactNode;
  /** Under the title, and there even when nothing is drawn. */
  controls?: ReactNode;
  pending?: boolean;
  /** The header and rows behind the picture, in full. */
  numbers: () => [string[], Cell[][]];
  /** Holds one `svg`. */
  children: ReactNode;
}

export function Figure({
  title,
  caption,
  empty,
  height,
  legend = [],
  actions,
  controls,
  pending,
  numbers,
  children,
}: FigureProps) {
  const id = useId();
  const figure = useRef<HTMLElement>(null);
  const name = title
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .toLowerCase();
  const choices = [
    {
      label: 'Picture (SVG)',
      run: () => download(`${name}.svg`, new Blob([figureSvg(figure.current!)], {type: 'image/svg+xml'})),
    },
    {label: 'Picture (PNG)', run: async () => download(`${name}.png`, await figurePng(figure.current!))},
    {label: 'Numbers (CSV)', run: () => download(`${name}.csv`, new Blob([toCsv(...numbers())], {type: CSV_TYPE}))},
  ];
  return (
    <figure ref={figure} className={`card ${styles.figure}`} aria-labelledby={id} aria-busy={pending}>
      <div className={styles.heading}>
        <h3 id={id}>{title}</h3>
        {!empty && actions}
        {!empty && (
          <Menu label={`Download “${title}”`} choices={choices}>
            <Download />
          </Menu>
        )}
      </div>
      {controls}
      {!empty && legend.length > 0 && (
        <ul className={styles.legend} data-legend>
          {legend.map(({name, color}, i) => (
            <li key={i}>
              <i style={{background: color}} />
              {name}
            </li>
          ))}
        </ul>
      )}
      {empty ? (
        <p className={styles.empty} style={{minHeight: height}}>
          {empty}
        </p>
      ) : (
        <div className={styles.picture} data-picture>
          {children}
        </div>
      )}
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
