import type { BattleView, Viewer } from '@sandtable/battle';
import { useMemo } from 'react';
import type { Feed } from '../feed/feed';
import { useStateAt, type Fetched } from '../feed/use-feed';
import type { Recording } from './recording';

/** Where earlier moments come from: the recording if there is one, and else the server. */
export interface Source {
  feed: Feed | null;
  recording: Recording | null;
  eyes: Viewer;
}

/** The state just after an entry; nothing for null. */
export function useView({ feed, recording, eyes }: Source, seq: number | null): Fetched {
  const fetched = useStateAt(feed, recording ? null : seq);
  const folded = useMemo<BattleView | undefined>(
    () => (seq === null ? undefined : recording?.viewAt(seq, eyes)),
    [recording, seq, eyes],
  );
  return recording ? { state: folded } : fetched;
}
