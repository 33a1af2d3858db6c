import { usePathname } from 'next/navigation';
import { Fragment, type ReactNode } from 'react';
import { Loading } from './notice';
import { useInBrowser } from '../api/use-in-browser';

/** One exported shell serves every `/things/ID`, so the id comes from the address, once there is one. */
export function WithIdFromAddress({
  what,
  children,
}: {
  what: string;
  children(id: string): ReactNode;
}): ReactNode {
  const id = usePathname().split('/')[2] ?? '';
  return useInBrowser() ? <Fragment key={id}>{children(id)}</Fragment> : <Loading what={what} />;
}
