import { useEffect } from 'react';
import { asRequestError, RequestError, unreachable } from './client';
import { persistently } from './retry';
import { createStore, useStore, type Store } from './store';
import type { QueryState } from './use-read';

/** Code that a page fetches once, when it is first wanted. */
export interface Download<Value> {
  /** It keeps trying while the server cannot be reached, and otherwise throws a `RequestError`. */
  get(): Promise<Value>;
  progress: Store<{ data?: Value; error?: RequestError }>;
}

const OUTDATED = 'Sandtable may have been updated since this page was opened. Load the page again.';

function isMissing(error: unknown): boolean {
  return error instanceof Error && error.name === 'ChunkLoadError';
}

/** A script that fails does not say why, so the server is asked whether it is there. */
async function attempt<Value>(load: () => Promise<Value>): Promise<Value> {
  try {
    return await load();
  } catch (error) {
    if (!isMissing(error)) throw error;
    const answer = await fetch('/icon.svg', { cache: 'no-store' }).catch(() => undefined);
    if (!answer?.ok) throw unreachable();
    return load().catch(() => Promise.reject(new RequestError(OUTDATED)));
  }
}

/** `load` is an `import()`. */
export function download<Value>(load: () => Promise<Value>): Download<Value> {
  const progress: Download<Value>['progress'] = createStore({});
  let started: Promise<Value> | undefined;
  async function run(): Promise<Value> {
    try {
      const data = await persistently(
        () => attempt(load),
        () => progress.set({ error: unreachable() }),
      );
      progress.set({ data });
      return data;
    } catch (thrown) {
      const error = asRequestError(thrown);
      progress.set({ error });
      throw error;
    }
  }
  return { progress, get: () => (started ??= run()) };
}

/** Starts a download if it is `wanted`. It does not suspend, since React holds back what follows a fallback. */
export function useDownload<Value>({ get, progress }: Download<Value>, wanted = true): QueryState<Value> {
  useEffect(() => {
    // Its failure is in `progress`.
    if (wanted) get().catch(() => undefined);
  }, [get, wanted]);
  const { data, error } = useStore(progress);
  return { data, error, refresh: () => location.reload() };
}
