import { createStore, useStore } from '../../api/store';

export interface Chosen {
  file: File;
  /** Goes up with each choice, so that the page starts afresh. */
  turn: number;
}

/** An address cannot carry a file, so it waits here while the page changes. */
const chosen = createStore<Chosen | null>(null);

export function choose(file: File | null): void {
  chosen.set(file && { file, turn: (chosen.get()?.turn ?? 0) + 1 });
}

export function useChosenFile(): Chosen | null {
  return useStore(chosen);
}
