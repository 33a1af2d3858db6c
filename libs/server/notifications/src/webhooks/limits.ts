import { SENDING_TIMES } from '../sending/attempts';
import { ANSWER_BYTES } from '../sending/post';

const [MINUTE, DAY] = [60_000, 86_400_000];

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
  oldSecretMs: DAY,
  pruningMs: 10 * MINUTE,
};

export type WebhookTimes = typeof WEBHOOK_TIMES;
