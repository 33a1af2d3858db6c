import { useSyncExternalStore } from 'react';

/** An address cannot carry a file, so it waits here while the page changes. */
let chosen: File | null = null;
const watchers = new Set<() => void>();

export function choose(file: File | null): void {
  chosen = file;
  watchers.forEach((notify) => notify());
}

function watch(notify: () => void): () => void {
  watchers.add(notify);
  return () => watchers.delete(notify);
}

export function useChosenFile(): File | null {
  return useSyncExternalStore(
    watch,
    () => chosen,
    () => null,
  );
}
