import type { ReactNode } from 'react';
import { classes } from '../../ui';
import styles from './projector.module.css';
import { inPages } from './paging';

/** As many as can be read from the back of a hall. */
const ROWS = 12;

export interface BoardRow {
  key: string;
  cells: ReactNode[];
  faded?: boolean;
}

export interface BoardProps {
  title: string;
  /** A heading and a CSS width for each column. */
  columns: [header: string, width: string][];
  /** Each group starts a new page, under its own title if it has one. */
  groups: { title?: string; rows: BoardRow[] }[];
}

/** A list for the projector, showing one page at each turn. */
export function Board({ title, columns, groups, turn }: BoardProps & { turn: number }): ReactNode {
  const pages = groups.flatMap((group) =>
    inPages(group.rows, ROWS).map((rows) => ({ title: group.title, rows })),
  );
  const index = ((turn % pages.length) + pages.length) % pages.length;
  const page = pages[index];
  return (
    <section className={styles.board} aria-label={title}>
      <h2>
        {page?.title ?? title}
        {pages.length > 1 && (
          <small>
            Page {index + 1} of {pages.length}
          </small>
        )}
      </h2>
      <table>
        <thead>
          <tr>
            {columns.map(([header, width], place) => (
              <th key={place} scope="col" style={{ width }}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {page?.rows.map(({ key, cells, faded }) => (
            <tr key={key} className={classes(faded && styles.faded)}>
              {cells.map((cell, place) => (
                <td key={place}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function fitsOnePage(rows: number): boolean {
  return rows <= ROWS;
}
