import type { BattleFile, Ruleset } from '@sandtable/battle';
import { useEffect, useState } from 'react';
import type { Download } from '../../api/download';
import { asRequestError, unreachable, type RequestError } from '../../api/client';
import { persistently } from '../../api/retry';
import type { Reader } from '../feed/feed';
import { exportedBattle } from '../feed/exported-battle';
import { inSlices } from './in-slices';
import type { Recording } from './recording';
import { reviewCode } from './review-download';

interface Loading {
  recording?: Recording;
  error?: RequestError;
}

/** Fetches a battle's file once it has `closed`, and folds it. The server has checked what it can. */
export function useRecording(
  rules: Download<Ruleset>,
  { id, key }: Reader,
  closed: boolean,
): Loading & { retry(): void } {
  const [loading, setLoading] = useState<Loading>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!closed) return undefined;
    const wanted = new AbortController();
    const offline = (): void => setLoading({ error: unreachable() });
    const file = persistently(() => exportedBattle({ id, key }, { photos: false }), offline, wanted.signal);
    Promise.all([file, rules.get(), reviewCode.get()])
      .then(([{ text }, ruleset, { Recording }]) =>
        inSlices(Recording.steps(ruleset, JSON.parse(text) as BattleFile), wanted.signal),
      )
      .then(
        (recording) => setLoading({ recording }),
        (error: unknown) => wanted.signal.aborted || setLoading({ error: asRequestError(error) }),
      );
    return () => wanted.abort();
  }, [rules, id, key, closed, attempt]);
  return { ...loading, retry: () => setAttempt(attempt + 1) };
}
