import { createContext, useContext, useId, useLayoutEffect, useSyncExternalStore } from 'react';
import type { Patch } from './name-placing';

/** The ground that ghosts and boxed labels cover. They come and go in other panels, and the names step aside. */
export class Obstacles {
  private readonly byId = new Map<string, Patch>();
  private readonly listeners = new Set<() => void>();
  private patches: readonly Patch[] = [];

  readonly current = (): readonly Patch[] => this.patches;

  readonly listen = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  set(id: string, patch: Patch | null): void {
    if (patch) this.byId.set(id, patch);
    else this.byId.delete(id);
    this.patches = [...this.byId.values()];
    this.listeners.forEach((listener) => listener());
  }
}

/** For still pictures, which have no `MapProvider`. It stays empty. */
const NONE = new Obstacles();

export const ObstaclesContext = createContext(NONE);

export function useObstacles(): readonly Patch[] {
  const { listen, current } = useContext(ObstaclesContext);
  return useSyncExternalStore(listen, current, current);
}

/** Keeps names off this ground. */
export function useKeptClear(patch: Patch | null): void {
  const obstacles = useContext(ObstaclesContext);
  const id = useId();
  const { x = 0, y = 0, across = 0, down = 0 } = patch ?? {};
  useLayoutEffect(() => {
    if (across === 0 || obstacles === NONE) return undefined;
    obstacles.set(id, { x, y, across, down });
    return () => obstacles.set(id, null);
  }, [obstacles, id, x, y, across, down]);
}
