// What every outbox does alike: one attempt, and the pause before the next.
import { isDatabaseDown, reportFault } from '@sandtable/server-platform';

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

export const SENDING_TIMES = {
  pollMs: SECOND / 2,
  /** For the lookup when an address is saved. */
  lookupMs: 2 * SECOND,
  /** For the whole of an attempt: the name's lookup, connecting, and the answer. */
  answerMs: 10 * SECOND,
  /** How long a process may hold a claim before another takes it for dead. */
  leaseMs: 30 * SECOND,
  /** The pause after each failure. After one more, the delivery is given up. */
  retriesMs: [5 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 16 * HOUR, 2 * DAY],
  longestRetryAfterMs: HOUR,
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
