import { useSyncExternalStore } from 'react';

export interface Chosen {
  file: File;
  /** Goes up with each choice, so that the page starts afresh. */
  turn: number;
}

/** An address cannot carry a file, so it waits here while the page changes. */
let chosen: Chosen | null = null;
const watchers = new Set<() => void>();

export function choose(file: File | null): void {
  chosen = file && { file, turn: (chosen?.turn ?? 0) + 1 };
  watchers.forEach((notify) => notify());
}

function watch(notify: () => void): () => void {
  watchers.add(notify);
  return () => watchers.delete(notify);
}

export function useChosenFile(): Chosen | null {
  return useSyncExternalStore(
    watch,
    () => chosen,
    () => null,
  );
}
