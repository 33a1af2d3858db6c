// What every outbox does alike: one attempt, and the pause before the next.
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@sandtable/battle';
import { isDatabaseDown, reportFault } from '@sandtable/server-platform';

export const SENDING_TIMES = {
  pollMs: SECOND_MS / 2,
  /** For the lookup when an address is saved. */
  lookupMs: 2 * SECOND_MS,
  /** For the whole of an attempt: the name's lookup, connecting, and the answer. */
  answerMs: 10 * SECOND_MS,
  /** How long a process may hold a claim before another takes it for dead. */
  leaseMs: 30 * SECOND_MS,
  /** The pause after each failure. After one more, the delivery is given up. */
  retriesMs: [
    5 * SECOND_MS,
    MINUTE_MS,
    5 * MINUTE_MS,
    30 * MINUTE_MS,
    2 * HOUR_MS,
    5 * HOUR_MS,
    16 * HOUR_MS,
    2 * DAY_MS,
  ],
  longestRetryAfterMs: HOUR_MS,
};

/** What an attempt came to. It succeeded if there is no problem. */
export interface AttemptOutcome {
  /** Null when no answer came. */
  status: number | null;
  problem: string | null;
  answer: string | null;
  /** How long the receiver wants to be left alone. */
  waitMs?: number;
  /** The receiver says that trying again will never work. */
  isGone?: boolean;
}

export function unanswered(problem: string): AttemptOutcome {
  return { status: null, problem, answer: null };
}

/** A message that cannot be written counts as a failure, or it would stand before the others for ever. */
export function outcomeOfFault(error: unknown): AttemptOutcome {
  if (isDatabaseDown(error)) throw error;
  reportFault(error);
  return unanswered("Sandtable could not write this message. The server's log says why.");
}

/** Nothing if `cancelling` cut it short for any reason but the time. That attempt does not count. */
export async function attemptWithin(
  answerMs: number,
  cancelling: AbortController,
  send: (signal: AbortSignal) => Promise<AttemptOutcome>,
): Promise<AttemptOutcome | undefined> {
  const { signal } = cancelling;
  const tooSlow = unanswered(`No answer came within ${answerMs / 1000} seconds.`);
  const timer = setTimeout(() => cancelling.abort(tooSlow), answerMs);
  const outcome = await send(signal).finally(() => clearTimeout(timer));
  if (outcome.status !== null || !signal.aborted) return outcome;
  return signal.reason === tooSlow ? tooSlow : undefined;
}

/** Up to a tenth longer, so that deliveries which failed together do not come back together. */
export function spread(ms: number): number {
  return Math.round(ms * (1 + Math.random() / 10));
}
