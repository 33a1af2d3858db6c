import { createContext, useContext, useMemo, type ReactNode } from 'react';
import type { DocumentInput } from 'urql';
import { change, succeed, type Outcome, type Success } from '../../api/client';

/** What the parts of a page share about the competition that they show. */
export interface Scope {
  id: string;
  /** The key in the link by which it is being read. */
  key: string | undefined;
  /** The version that the page shows. */
  version: number;
  /** How far the server's clock is ahead of this device's. */
  skew: number;
  /** Runs a mutation on this competition, with the reader's key, and then reads it again. */
  act<Result extends Outcome, Variables extends { competition: string }>(
    document: DocumentInput<{ outcome: Result }, Variables>,
    variables: NoInfer<Omit<Variables, 'competition' | 'key'>>,
  ): Promise<Success<Result>>;
  /** Likewise, but a failure is returned, as `saveEdit` needs. */
  attempt<Result extends Outcome, Variables extends { competition: string }>(
    document: DocumentInput<{ outcome: Result }, Variables>,
    variables: NoInfer<Omit<Variables, 'competition' | 'key'>>,
  ): Promise<Result>;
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
  /** For a page whose parts read for themselves. */
  version?: number;
  /** The server's time when the page was last read. */
  now: number;
  refresh(): void;
  children: ReactNode;
}

export function CompetitionScope({
  id,
  accessKey: key,
  version = 0,
  now,
  refresh,
  children,
}: ScopeProps): ReactNode {
  const scope = useMemo(
    (): Scope => ({
      id,
      key,
      version,
      skew: now - Date.now(),
      refresh,
      // A refusal often means that the page was out of date, so it is read again either way.
      act: (document, variables) =>
        succeed(document, { ...variables, competition: id, key } as never).finally(refresh),
      attempt: (document, variables) =>
        change(document, { ...variables, competition: id, key } as never).finally(refresh),
    }),
    [id, key, version, now, refresh],
  );
  return <Context value={scope}>{children}</Context>;
}
