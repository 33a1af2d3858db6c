const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

/** docs/host/limits.md and docs/api/webhooks.md state each of these. */
export const WEBHOOK_LIMITS = {
  perOwner: 10,
  urlCharacters: 2000,
  turnDelaySeconds: 3600,
  gamesInPayload: 100,
  loggedDeliveries: 500,
  loggedAttempts: 20,
  logDays: 14,
  answerBytes: 16 * 1024,
  quotedCharacters: 200,
  /** In each process. */
  deliveriesAtOnce: 200,
} as const;

export const WEBHOOK_TIMES = {
  pollMs: SECOND / 2,
  /** For the lookup when an address is saved. */
  lookupMs: 2 * SECOND,
  /** For the whole of an attempt: the name's lookup, connecting, and the answer. */
  answerMs: 10 * SECOND,
  /** How long a process may hold a webhook before another takes it for dead. */
  leaseMs: 30 * SECOND,
  /** The pause after each failure. After one more, the delivery is given up. */
  retriesMs: [5 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 16 * HOUR, 2 * DAY],
  longestRetryAfterMs: HOUR,
  oldSecretMs: DAY,
  pruningMs: 10 * MINUTE,
};

export type WebhookTimes = typeof WEBHOOK_TIMES;
