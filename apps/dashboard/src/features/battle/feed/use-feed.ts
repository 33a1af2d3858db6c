import type { BattleView } from '@sandtable/battle';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { asTrouble, type Trouble } from '../../../api/client';
import { persistently } from '../../../api/retry';
import type { Feed, FeedSnapshot } from './feed';

export function useFeed(feed: Feed): FeedSnapshot {
  return useSyncExternalStore(feed.listen, feed.current);
}

interface Fetched {
  /** Until the wanted state has come, this is the last one that did. */
  state?: BattleView;
  trouble?: Trouble;
}

/** The state just after an entry; nothing for null. */
export function useStateAt(feed: Feed, seq: number | null): Fetched {
  const [fetched, setFetched] = useState<Fetched>({});
  const known = seq === null ? undefined : feed.knownState(seq);
  if ((known || seq === null) && known !== fetched.state) setFetched({ state: known });

  useEffect(() => {
    if (seq === null || known) return undefined;
    const wanted = new AbortController();
    const settle = (outcome: Fetched): void => {
      if (!wanted.signal.aborted) setFetched(({ state }) => ({ state, ...outcome }));
    };
    persistently(
      () => feed.stateAt(seq),
      () => undefined,
      wanted.signal,
    ).then(
      (state) => settle({ state }),
      (error: unknown) => settle({ trouble: asTrouble(error) }),
    );
    return () => wanted.abort();
  }, [feed, seq, known]);

  return seq === null ? {} : known ? { state: known } : fetched;
}
