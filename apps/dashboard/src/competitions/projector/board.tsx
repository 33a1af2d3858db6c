import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { classes } from '../../ui';
import styles from './projector.module.css';
import { inPages } from './paging';

/** As many as can be read from the back of a hall. */
export const ROWS = 12;
/** In ems. A name that is longer still is cut short. */
const SMALLEST = 0.5;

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
  /** For a list that is read a screen at a time: which screen `groups` is. */
  screen?: { index: number; count: number };
}

/** Sets each cell that is too long for its column just small enough to be whole. */
function shrinkToFit(table: HTMLElement | null): void {
  const cells = [...(table?.querySelectorAll<HTMLElement>('th > span, td > span') ?? [])];
  for (const cell of cells) cell.style.fontSize = '';
  const shares = cells.map(({ clientWidth, scrollWidth }) => clientWidth / scrollWidth);
  cells.forEach((cell, index) => {
    const share = shares[index] ?? 1;
    if (share < 1) cell.style.fontSize = `${Math.max(SMALLEST, share * 0.97)}em`;
  });
}

/** A list for the projector, showing one page at each turn. */
export function Board({ title, columns, groups, screen, turn }: BoardProps & { turn: number }): ReactNode {
  const pages = groups.flatMap((group) =>
    inPages(group.rows, ROWS).map((rows) => ({ title: group.title, rows })),
  );
  const { index, count } = screen ?? {
    index: ((turn % pages.length) + pages.length) % pages.length,
    count: pages.length,
  };
  const page = screen
    ? {
        title: groups.flatMap((group) => group.title ?? []).join(', ') || undefined,
        rows: groups.flatMap(({ rows }) => rows),
      }
    : pages[index];
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => shrinkToFit(table.current));
  return (
    <section className={styles.board} aria-label={title}>
      <h2>
        {page?.title ?? title}
        {count > 1 && (
          <small>
            Page {index + 1} of {count}
          </small>
        )}
      </h2>
      <table ref={table}>
        <thead>
          <tr>
            {columns.map(([header, width], place) => (
              <th key={place} scope="col" style={{ width }}>
                <span>{header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {page?.rows.map(({ key, cells, faded }) => (
            <tr key={key} className={classes(faded && styles.faded)}>
              {cells.map((cell, place) => (
                <td key={place}>
                  <span>{cell}</span>
                </td>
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
