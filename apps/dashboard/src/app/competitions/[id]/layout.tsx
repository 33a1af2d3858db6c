import type { ReactNode } from 'react';

/** One shell is exported, and the server maps every id onto it. */
export function generateStaticParams(): { id: string }[] {
  return [{ id: '_' }];
}

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
