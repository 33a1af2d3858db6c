import { useEffect, useState } from 'react';
import { StoredValue } from '../../ui/stored-value';

const storeOf = (game: string): StoredValue<unknown> => new StoredValue('lessons', game);

/** The ids of the lessons that have been finished in this browser. */
export function finishedIn(game: string): string[] {
  const kept = storeOf(game).read();
  return Array.isArray(kept) ? (kept as string[]) : [];
}

export function markFinished(game: string, lesson: string): void {
  storeOf(game).keep([...new Set([...finishedIn(game), lesson])]);
}

/** None at first, as in the exported page. */
export function useFinished(game: string): string[] {
  const [finished, setFinished] = useState<string[]>([]);
  useEffect(() => setFinished(finishedIn(game)), [game]);
  return finished;
}
