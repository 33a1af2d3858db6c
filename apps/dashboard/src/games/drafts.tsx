import { canonical, digestOf } from '@sandtable/battle';
import {
  createContext,
  useContext,
  useMemo,
  type Dispatch,
  type ReactNode,
  type SetStateAction,
} from 'react';
import { useUnsent } from '../ui';

const DraftsContext = createContext<{ owner: string; position(): string } | null>(null);

interface DraftsProps {
  /** The battle and the seat. */
  owner: string;
  view: unknown;
  children: ReactNode;
}

function digestWhenAsked(view: unknown): () => string {
  let digest: string | undefined;
  return () => (digest ??= digestOf(canonical(view)));
}

/** Keeps the half-made orders of the controls inside it. Without one, as in a puzzle, they are not kept. */
export function KeepDrafts({ owner, view, children }: DraftsProps): ReactNode {
  const drafts = useMemo(() => ({ owner, position: digestWhenAsked(view) }), [owner, view]);
  return <DraftsContext value={drafts}>{children}</DraftsContext>;
}

/** `useState` for part of an order. It comes back only to the same position, unless it holds in `any`. */
export function useDraft<Value>(
  name: string,
  initial: Value,
  position: 'same' | 'any' = 'same',
): [Value, Dispatch<SetStateAction<Value>>] {
  const drafts = useContext(DraftsContext);
  return useUnsent(
    drafts && `${drafts.owner}:${name}`,
    initial,
    position === 'same' ? drafts?.position : undefined,
  );
}
