import type {ReactNode} from 'react';
import styles from './controls.module.css';

export interface Column<Row> {
  head: string;
  cell: (row: Row, index: number) => ReactNode;
  number?: boolean;
}

/** The first column heads its row. On a narrow screen the table scrolls, by keyboard too. */
export function Table<Row>({label, columns, rows}: {label: string; columns: (Column<Row> | false)[]; rows: Row[]}) {
  const shown = columns.filter(column => column !== false);
  return (
    <div className={styles.table} role="group" aria-label={`${label}, scrollable`} tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {shown.map(({head, number}) => (
              <th key={head} scope="col" className={number ? 'number' : undefined}>
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, i) => (
            <tr key={i}>
              <th scope="row">{shown[0].cell(row, i)}</th>
              {shown.slice(1).map(({head, cell, number}) => (
                <td key={head} className={number ? 'number' : undefined}>
                  {cell(row, i)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
