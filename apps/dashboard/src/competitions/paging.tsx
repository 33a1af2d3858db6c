import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, Hint, Row } from '../ui';
import { SearchBox, WORTH_SEARCHING } from './search';

const PAGE_ROWS = 50;
/** A search is sent once the typing has paused for this long. */
const TYPING_MS = 150;

interface Pages {
  /** The variables of a page's query. */
  window: { search: string; offset: number; first: number };
  /** The search box, for a list of this length. */
  box(length: number): ReactNode;
  /** The buttons that go below the page. */
  pager(page: { total: number; offset: number }): ReactNode;
}

interface PagerProps {
  total: number;
  offset: number;
  first: number;
  onTurn(offset: number): void;
}

function Pager({ total, offset, first, onTurn }: PagerProps): ReactNode {
  const nav = useRef<HTMLElement>(null);
  if (total <= first) return null;
  const end = Math.min(offset + first, total);
  function turnTo(to: number): void {
    onTurn(to);
    nav.current?.parentElement?.scrollIntoView();
  }
  return (
    <nav ref={nav} aria-label="Pages">
      <Row>
        <Button
          whyNot={offset === 0 && 'This is the first page.'}
          onClick={() => turnTo(Math.max(0, offset - first))}
        >
          Previous
        </Button>
        <Hint>
          {offset + 1}–{end} of {total}
        </Hint>
        <Button whyNot={end === total && 'This is the last page.'} onClick={() => turnTo(end)}>
          Next
        </Button>
      </Row>
    </nav>
  );
}

/** Which page of a list to ask the server for. */
export function useNumberedPages(label: string, first = PAGE_ROWS): Pages {
  const [typed, setTyped] = useState('');
  const [asked, ask] = useState({ search: '', offset: 0 });
  useEffect(() => {
    if (typed === asked.search) return undefined;
    const timer = setTimeout(() => ask({ search: typed, offset: 0 }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed, asked.search]);
  return {
    window: { ...asked, first },
    box: (length) =>
      (length >= WORTH_SEARCHING || typed !== '') && (
        <SearchBox label={label} value={typed} onChange={setTyped} />
      ),
    pager: ({ total, offset }) => (
      <Pager total={total} offset={offset} first={first} onTurn={(to) => ask({ ...asked, offset: to })} />
    ),
  };
}
