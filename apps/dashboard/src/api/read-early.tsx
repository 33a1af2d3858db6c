import { print, stripIgnoredCharacters, type DocumentNode } from 'graphql';
import type { ReactNode } from 'react';
import type { EarlyRead } from './early-reads';

/** Sends a query, and keeps its answer for the same request from the page's own code. Undefined if it fails. */
export type Read = <Data>(query: string, variables: object) => Promise<Data | undefined>;

const read: Read = async (query, variables) => {
  const operationName = /^query (\w+)/.exec(query)?.[1] ?? '';
  const body = JSON.stringify({ operationName, query, variables });
  const answer: EarlyRead['answer'] = fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  })
    .then((response) => response.json())
    .then(({ data, errors }) => (data && !errors ? { data, at: Date.now() } : undefined))
    .catch(() => undefined);
  (globalThis.earlyReads ??= []).push({ operationName, variables, answer, sentAt: Date.now() });
  return (await answer)?.data as never;
};

export function textOf(document: DocumentNode): string {
  return stripIgnoredCharacters(print(document));
}

interface EarlyScriptProps<Given> {
  /** Its text goes into the HTML, so it can use nothing but its parameters and the browser. */
  run(read: Read, given: Given): unknown;
  /** Plain JSON. */
  given: Given;
}

/** For a route. Starts a page's first queries as soon as its HTML has come, a second or two before React could. */
export function EarlyScript<Given>({ run, given }: EarlyScriptProps<Given>): ReactNode {
  const text = `(${run})(${read},${JSON.stringify(given).replaceAll('<', '\\u003c')})`;
  // Only a module can be both inline and async, and so not wait for the style sheets.
  return <script type="module" async dangerouslySetInnerHTML={{ __html: text }} />;
}

/** An early query that has no variables. */
export function ReadEarly({ query }: { query: DocumentNode }): ReactNode {
  return <EarlyScript run={(send, text) => send(text, {})} given={textOf(query)} />;
}
