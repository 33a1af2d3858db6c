import { useState, type ReactNode } from 'react';
import { Button } from './button';
import { DataTable, type DataTableProps } from './data-table';
import { Row } from './layout';

interface Listed<Item> {
  edges: { node: Item }[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface Pages {
  /** The variables that pick the page. */
  place: { after: string | undefined; search: string };
  searchBox(label: string): ReactNode;
  /** Previous and Next, when there is more than one page. */
  buttons(list: Listed<unknown>): ReactNode;
}

export function itemsOf<Item>({ edges }: Pick<Listed<Item>, 'edges'>): Item[] {
  return edges.map(({ node }) => node);
}

/** Steps through a list that the server pages and searches. */
export function usePages(): Pages {
  const [cursors, setCursors] = useState<string[]>([]);
  const [search, setSearch] = useState('');
  return {
    place: { after: cursors.at(-1), search: search.trim() },
    searchBox: (label) => (
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={100}
        value={search}
        onChange={({ target }) => {
          setSearch(target.value);
          setCursors([]);
        }}
      />
    ),
    buttons: ({ pageInfo: { hasNextPage, endCursor } }) =>
      (hasNextPage || cursors.length > 0) && (
        <Row end>
          <Button disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
            Previous
          </Button>
          <Button
            disabled={!hasNextPage}
            onClick={() => endCursor && endCursor !== cursors.at(-1) && setCursors([...cursors, endCursor])}
          >
            Next
          </Button>
        </Row>
      ),
  };
}

interface PagedTableProps<Item> extends Omit<DataTableProps<Item>, 'rows' | 'keyOf'> {
  pages: Pages;
  list: Listed<Item>;
}

/** One page of a list, with the buttons that lead to the others. */
export function PagedTable<Item extends { id: string }>({
  pages,
  list,
  ...table
}: PagedTableProps<Item>): ReactNode {
  return (
    <>
      <DataTable {...table} rows={itemsOf(list)} keyOf={({ id }) => id} />
      {pages.buttons(list)}
    </>
  );
}
