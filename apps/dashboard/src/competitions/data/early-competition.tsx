import type { DocumentNode } from 'graphql';
import type { ReactNode } from 'react';
import { EarlyScript, textOf, type Read } from '../../api/read-early';

function start(read: Read, query: string): void {
  const key = new URLSearchParams(location.search).get('key') ?? undefined;
  void read(query, { id: location.pathname.split('/')[2], key });
}

/** Starts a `LiveCompetition`'s query from the HTML. A phone that uses a key that it has kept asks again. */
export function EarlyCompetition({ query }: { query: DocumentNode }): ReactNode {
  return <EarlyScript run={start} given={textOf(query)} />;
}
