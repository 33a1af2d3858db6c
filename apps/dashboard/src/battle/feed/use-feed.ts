import type { BattleView } from '@sandtable/battle';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { asRequestError, type RequestError } from '../../api/client';
import { persistently } from '../../api/retry';
import type { Feed, FeedSnapshot } from './feed';

export function useFeed(feed: Feed): FeedSnapshot {
  return useSyncExternalStore(feed.listen, feed.current);
}

export interface Fetched {
  /** Until the wanted state has come, this is the last one that did. */
  state?: BattleView;
  error?: RequestError;
}

/** The state just after an entry; nothing for null. */
export function useStateAt(feed: Feed | null, seq: number | null): Fetched {
  // It remembers whose it is: on a shared screen, one side's state must never stand in for the other's.
  const [held, hold] = useState<Fetched & { feed: Feed | null }>({ feed });
  const known = seq === null ? undefined : feed?.knownState(seq);
  const isSettled = known !== undefined || seq === null;
  if (held.feed !== feed || (isSettled && known !== held.state)) hold({ feed, state: known });

  useEffect(() => {
    if (!feed || seq === null || known) return undefined;
    const wanted = new AbortController();
    const settle = (outcome: Fetched): void => {
      if (!wanted.signal.aborted) hold(({ state }) => ({ feed, state, ...outcome }));
    };
    persistently(
      () => feed.stateAt(seq),
      () => undefined,
      wanted.signal,
    ).then(
      (state) => settle({ state }),
      (error: unknown) => settle({ error: asRequestError(error) }),
    );
    return () => wanted.abort();
  }, [feed, seq, known]);

  return isSettled || held.feed !== feed ? { state: known } : held;
}
