import { useEffect, useEffectEvent } from 'react';
import { useScope } from './scope';

/** A timer overflows after 24 days. */
const LONGEST_WAIT = 2 ** 31 - 1;

/** Reads the competition again at this time by the server's clock, since a deadline passes with no change to announce. */
export function useRefreshAt(time: number | null | undefined): void {
  const { skew, refresh } = useScope();
  const readAgain = useEffectEvent(refresh);
  useEffect(() => {
    const wait = (time ?? 0) - skew - Date.now();
    if (wait <= 0 || wait > LONGEST_WAIT) return undefined;
    const timer = setTimeout(() => readAgain(), wait);
    return () => clearTimeout(timer);
  }, [time, skew]);
}
