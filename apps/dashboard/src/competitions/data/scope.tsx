import { createContext, useContext, useMemo, type ReactNode } from 'react';
import type { AnyVariables, DocumentInput } from 'urql';
import { change, RequestError } from '../../api/client';

type Answer = { __typename: string } | { message: string };

/** Runs a mutation whose one field is named `outcome`, and throws any failure as a `RequestError`. */
export async function succeed<Data extends { outcome: Answer }, Variables extends AnyVariables>(
  document: DocumentInput<Data, Variables>,
  variables: Variables,
): Promise<Exclude<Data['outcome'], { message: string }>> {
  const { outcome } = await change(document, variables);
  if ('message' in outcome) throw new RequestError(outcome.message);
  return outcome as Exclude<Data['outcome'], { message: string }>;
}

/** What the parts of a page share about the competition that they show. */
export interface Scope {
  id: string;
  /** The key in the link by which it is being read. */
  key: string | undefined;
  /** How far the server's clock is ahead of this device's. */
  skew: number;
  /** Runs a mutation on this competition, with the reader's key, and then reads it again. */
  act<Data extends { outcome: Answer }, Variables extends { competition: string }>(
    document: DocumentInput<Data, Variables>,
    variables: NoInfer<Omit<Variables, 'competition' | 'key'>>,
  ): Promise<Exclude<Data['outcome'], { message: string }>>;
  /** Likewise, but a failure is returned, as `saveEdit` needs. */
  attempt<Data extends { outcome: Answer }, Variables extends { competition: string }>(
    document: DocumentInput<Data, Variables>,
    variables: NoInfer<Omit<Variables, 'competition' | 'key'>>,
  ): Promise<Data['outcome']>;
  refresh(): void;
}

const Context = createContext<Scope | undefined>(undefined);

export function useScope(): Scope {
  const scope = useContext(Context);
  if (!scope) throw new Error('This part belongs inside a CompetitionScope.');
  return scope;
}

interface ScopeProps {
  id: string;
  accessKey?: string;
  /** The server's time when the page was last read. */
  now: number;
  refresh(): void;
  children: ReactNode;
}

export function CompetitionScope({ id, accessKey: key, now, refresh, children }: ScopeProps): ReactNode {
  const scope = useMemo(
    (): Scope => ({
      id,
      key,
      skew: now - Date.now(),
      refresh,
      // A refusal often means that the page was out of date, so it is read again either way.
      act: (document, variables) =>
        succeed(document, { ...variables, competition: id, key } as never).finally(refresh),
      attempt: async (document, variables) =>
        (await change(document, { ...variables, competition: id, key } as never).finally(refresh)).outcome,
    }),
    [id, key, now, refresh],
  );
  return <Context value={scope}>{children}</Context>;
}
