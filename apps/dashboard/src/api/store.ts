import { useSyncExternalStore } from 'react';

export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
  watch(notify: () => void): () => void;
  initial: Value;
}

/** A value that the whole tab shares, and that outlasts any component. */
export function createStore<Value>(initial: Value): Store<Value> {
  let current = initial;
  const watchers = new Set<() => void>();
  return {
    initial,
    get: () => current,
    set(value) {
      current = value;
      watchers.forEach((notify) => notify());
    },
    watch(notify) {
      watchers.add(notify);
      return () => watchers.delete(notify);
    },
  };
}

export function useStore<Value>({ watch, get, initial }: Store<Value>): Value {
  return useSyncExternalStore(watch, get, () => initial);
}
