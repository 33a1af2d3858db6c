import { useState, type ReactNode } from 'react';
import { Button } from './button';
import { classes } from './classes';
import styles from './data-table.module.css';

export interface Column<Item> {
  header: string;
  cell(item: Item): ReactNode;
  /** Spells out a short header. */
  meaning?: string;
  /** Right-aligned, in figures of one width. */
  numeric?: boolean;
  /** The column that names the row. It takes the spare width, and stays in view while the table scrolls. */
  main?: boolean;
  /** Buttons, at the end of the row. The header is for screen readers only. */
  actions?: boolean;
}

export interface DataTableProps<Item> {
  label: string;
  /** A false entry is left out. */
  columns: readonly (Column<Item> | false)[];
  rows: readonly Item[];
  keyOf(item: Item, index: number): string | number;
  toneOf?(item: Item): 'accent' | 'warning' | 'danger' | 'muted' | false | undefined;
  /** Said in place of a table with no rows. */
  empty?: string;
  /** On a phone, a table scrolls sideways; with `cards`, each row becomes a card instead. */
  cards?: boolean;
  /** How many rows are shown at first, and added by each press of the button below them. */
  pageSize?: number;
}

function lookOf<Item>({ numeric, main, actions }: Column<Item>): string {
  return classes(numeric && styles.numeric, main && styles.main, actions && styles.actions);
}

function Heading<Item>({ column }: { column: Column<Item> }): ReactNode {
  const { header, meaning, actions } = column;
  return (
    <th scope="col" className={lookOf(column)}>
      {meaning ? (
        <abbr title={meaning}>{header}</abbr>
      ) : (
        <span className={classes(actions && 'visually-hidden')}>{header}</span>
      )}
    </th>
  );
}

/** In place of a list that has nothing in it. */
export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.empty}>{children}</p>;
}

export function DataTable<Item>(props: DataTableProps<Item>): ReactNode {
  const { label, rows, keyOf, toneOf, empty = 'Nothing yet.', cards, pageSize = 100 } = props;
  const [pages, setPages] = useState(1);
  const columns = props.columns.filter((column) => column !== false);
  const left = rows.length - pages * pageSize;
  if (rows.length === 0) return <Empty>{empty}</Empty>;
  return (
    <div className={classes(styles.frame, cards && styles.cards)}>
      <div className={styles.scroller}>
        <table aria-label={label}>
          <thead>
            <tr>
              {columns.map((column, index) => (
                <Heading key={index} column={column} />
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, pages * pageSize).map((item, row) => (
              <tr key={keyOf(item, row)} data-tone={toneOf?.(item) || undefined}>
                {columns.map((column, index) => (
                  <td key={index} className={lookOf(column)} data-label={column.header}>
                    {column.cell(item)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {left > 0 && (
        <Button tone="quiet" className={styles.more} onClick={() => setPages(pages + 1)}>
          {left > pageSize ? `Show ${pageSize} more of ${left}` : `Show the other ${left}`}
        </Button>
      )}
    </div>
  );
}
