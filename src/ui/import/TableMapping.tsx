import {lazy, Suspense} from 'react';
import {type Role, ROLES, swapDegrees, shapeOf, SHAPES, withRole} from '../../input/mapping/roles.ts';
import type {TablePreview} from '../../input/preview.ts';
import type {TableChoices} from '../../input/source.ts';
import {Boundary} from '../app/Boundary.tsx';
import {Choice} from './Choice.tsx';
import {ENCODINGS} from './encodings.ts';
import styles from './import.module.css';

const PointsMap = lazy(() => import('../map/PointsMap.tsx'));

const DELIMITERS = {',': 'Comma', ';': 'Semicolon', '\t': 'Tab', '|': 'Bar'};
const MARKS = {'.': 'Point: 1,234.5', ',': 'Comma: 1.234,5'};
const RELAID = {roles: undefined};

interface TableMappingProps {
  preview: TablePreview;
  /** What the user has chosen, which the preview may not show yet. */
  chosen: TableChoices;
  points: TablePreview['points'] | null;
  needsDecimal: boolean;
  onChange: (changes: TableChoices) => void;
}

/** The first rows of one table, under a menu of roles for each column. */
export function TableMapping({preview, chosen, points, needsDecimal, onChange}: TableMappingProps) {
  const {name, format, labels, rows} = preview;
  const choices = {...preview.choices, ...chosen};
  const roles = labels.map((_, at) => (chosen.roles ?? preview.roles)[at] ?? null);
  const shape = shapeOf(roles);
  const swapped = swapDegrees(roles);
  const {titleRows = 0, header} = choices;
  const starts = Array.from({length: Math.max(12, titleRows + 1)}, (_, at) => [at, `Row ${at + 1}`]);
  return (
    <section className="stack" aria-label={name}>
      <h3 className={styles.name}>
        {name} <span className="hint">{shape ? SHAPES[shape] : 'not used'}</span>
      </h3>
      <div className={styles.preview}>
        <table aria-label={`First rows of ${name}`}>
          <thead>
            <tr>
              {labels.map((label, at) => (
                <th key={at} data-used={Boolean(roles[at])}>
                  <select
                    aria-label={`Role of ${label}`}
                    value={roles[at] ?? ''}
                    onChange={({target}) => onChange({roles: withRole(roles, at, (target.value as Role) || null)})}
                  >
                    <option value="">Not used</option>
                    {Object.entries(ROLES).map(([role, words]) => (
                      <option key={role} value={role}>
                        {words}
                      </option>
                    ))}
                  </select>
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, at) => (
                  <td key={at} data-used={Boolean(roles[at])}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {points && (
        <div className={styles.map}>
          <Boundary>
            <Suspense>
              <PointsMap {...points} />
            </Suspense>
          </Boundary>
        </div>
      )}
      {swapped.some((role, at) => role !== roles[at]) && (
        <div className="row">
          <span className="hint">In the wrong part of the world?</span>
          <button onClick={() => onChange({roles: swapped})}>Swap latitude and longitude</button>
        </div>
      )}
      {format !== 'parquet' && (
        <div className={styles.choices}>
          <Choice
            label="Starts at"
            choices={Object.fromEntries(starts) as Record<string, string>}
            value={String(titleRows)}
            onChange={row => onChange({titleRows: Number(row), header, ...RELAID})}
          />
          <label className={styles.choice}>
            <input
              type="checkbox"
              checked={header}
              onChange={() => onChange({titleRows, header: !header, ...RELAID})}
            />
            Has a header
          </label>
          {format === 'text' && (
            <>
              <Choice
                label="Separator"
                choices={DELIMITERS}
                value={choices.delimiter}
                onChange={delimiter => onChange({delimiter, ...RELAID})}
              />
              <Choice
                label="Decimal mark"
                choices={MARKS}
                value={choices.decimal ?? (needsDecimal ? undefined : '.')}
                onChange={decimal => onChange({decimal})}
              />
              <Choice
                label="Encoding"
                choices={ENCODINGS}
                value={choices.encoding}
                onChange={encoding => onChange({encoding})}
              />
            </>
          )}
        </div>
      )}
    </section>
  );
}
