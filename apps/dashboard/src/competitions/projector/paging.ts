import { useEffect, useState } from 'react';
import { useKeyDown } from '../../ui';

const SHOW_EACH_FOR = 8000;

export interface Paging {
  /** Counts the turns of the page, so that lists of different lengths turn together. */
  turn: number;
  paused: boolean;
  setPaused(paused: boolean): void;
}

/** Turns pages by itself. The arrow keys turn them by hand, and Space holds one. */
export function usePaging(): Paging {
  const [turn, setTurn] = useState(0);
  const [paused, setPaused] = useState(false);
  useEffect(() => {
    if (paused) return undefined;
    const timer = setTimeout(() => setTurn(turn + 1), SHOW_EACH_FOR);
    return () => clearTimeout(timer);
  }, [turn, paused]);
  useKeyDown(({ key, target }) => {
    if (key === ' ' && target === document.body) setPaused((was) => !was);
    setTurn((was) => was + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0));
  });
  return { turn, paused, setPaused };
}

/** A list in the fewest pages of at most `most` items, as evenly filled as can be. */
export function inPages<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most);
  const start = (page: number): number => Math.ceil((page * items.length) / count);
  return Array.from({ length: count }, (_, page) => items.slice(start(page), start(page + 1)));
}
