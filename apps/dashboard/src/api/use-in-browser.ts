import { useSyncExternalStore } from 'react';

const never = (): (() => void) => () => undefined;

/** False while a page is exported and hydrated, when there is no address or server to read. */
export function useInBrowser(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
