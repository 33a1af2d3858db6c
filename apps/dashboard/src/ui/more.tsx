import { useState, type ReactNode } from 'react';
import { Button } from './button';

interface MoreProps {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  label: string;
  /** The rest of the list, from this cursor on. */
  children(after: string | null): ReactNode;
}

/** Below a page of a connection: a button that gives way to the next page. */
export function More({ pageInfo, label, children }: MoreProps): ReactNode {
  const [wanted, setWanted] = useState(false);
  if (!pageInfo.hasNextPage) return null;
  return wanted ? children(pageInfo.endCursor) : <Button onClick={() => setWanted(true)}>{label}</Button>;
}
