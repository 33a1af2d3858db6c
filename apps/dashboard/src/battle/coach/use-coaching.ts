import type { Coaching } from '@sandtable/review';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { asRequestError, type RequestError } from '../../api/client';
import { useDownload } from '../../api/download';
import { reviewCode } from '../replay/review-download';
import type { ReviewProps } from '../replay/review-props';
import { askCoach } from './ask-coach';
import { keptCoaching, storedCoaching } from './requests';

export interface CoachingState {
  /** From 0 to 1. */
  progress: number;
  coaching?: Coaching;
  error?: RequestError;
  /** Whether it is a user's own scenario, whose chances the coach calibrates. */
  calibrates: boolean;
}

export type Subject = Pick<ReviewProps, 'game' | 'stored' | 'file'>;

/** Once it has been `wanted`, it goes on to the end: on the server for a stored battle, and here for a file. */
export function useCoaching(
  { game, stored, file }: Subject,
  wanted: boolean,
): CoachingState & { retry(): void } {
  const [state, setState] = useState<Omit<CoachingState, 'calibrates'>>({ progress: 0 });
  const [attempt, setAttempt] = useState(0);
  if (wanted && file && attempt === 0) setAttempt(1);

  const first = file?.entries[0];
  const code = useDownload(reviewCode, !!first).data;
  const ruleset = useDownload(game.wholeRuleset, !!first).data;
  const calibrates = useMemo(
    () => !!(first && ruleset && code?.needsCalibration(ruleset, code.setupOf(first))),
    [code, ruleset, first],
  );
  const { id, key } = stored ?? {};
  const mayPeek = calibrates && attempt === 0;
  // A coaching that the server has kept calibrates the review too, so it is fetched unasked.
  useEffect(() => {
    if (!id || !mayPeek) return undefined;
    const peeking = new AbortController();
    keptCoaching({ id, key }).then(
      (coaching) => coaching && !peeking.signal.aborted && setState({ progress: 1, coaching }),
      // The review stands without it, and asking the coach reports the fault.
      () => undefined,
    );
    return () => peeking.abort();
  }, [id, key, mayPeek]);

  const work = useEffectEvent((signal: AbortSignal): Promise<Coaching> => {
    const onProgress = (progress: number): void => setState({ progress });
    if (stored) return storedCoaching(stored, signal, onProgress);
    return askCoach(
      { name: 'coach', ruleset: game.ruleset.id, entries: file?.entries ?? [] },
      signal,
      onProgress,
    );
  });
  useEffect(() => {
    if (attempt === 0) return undefined;
    const running = new AbortController();
    work(running.signal).then(
      (coaching) => setState({ progress: 1, coaching }),
      (error: unknown) => running.signal.aborted || setState({ progress: 0, error: asRequestError(error) }),
    );
    return () => running.abort();
  }, [attempt]);

  function retry(): void {
    setState({ progress: 0 });
    setAttempt(attempt + 1);
  }
  return { ...state, calibrates, retry };
}
