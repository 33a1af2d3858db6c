import { DAY_MS, MINUTE_MS } from '@sandtable/battle';
import { SENDING_TIMES } from '../sending/attempts';
import { ANSWER_BYTES } from '../sending/post';

/** docs/host/limits.md and docs/api/webhooks.md state each of these. */
export const WEBHOOK_LIMITS = {
  perOwner: 10,
  urlCharacters: 2000,
  turnDelaySeconds: 3600,
  gamesInPayload: 100,
  loggedDeliveries: 500,
  loggedAttempts: 20,
  logDays: 14,
  answerBytes: ANSWER_BYTES,
  quotedCharacters: 200,
  /** In each process. */
  deliveriesAtOnce: 200,
} as const;

export const WEBHOOK_TIMES = {
  ...SENDING_TIMES,
  oldSecretMs: DAY_MS,
  pruningMs: 10 * MINUTE_MS,
};

export type WebhookTimes = typeof WEBHOOK_TIMES;
