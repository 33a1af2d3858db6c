import type { AttemptOutcome } from '../../sending/attempts';
import { millisecondsIn, outcomeOfStatus } from '../../sending/http-outcomes';
import type { Answer } from '../../sending/post';
import { WEBHOOK_LIMITS } from '../limits';
import type { WebhookFormat } from '../webhooks.shapes';

function quoted(text: string): string | null {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return [...line].slice(0, WEBHOOK_LIMITS.quotedCharacters).join('') || null;
}

/** Discord's code for a post to a forum channel that names no thread. */
const NEEDS_THREAD = /"code":\s*220001\b/;

function adviceOn({ status, text }: Answer, format: WebhookFormat): string {
  if (status >= 300 && status < 400) return ' Redirects are not followed: give the final address.';
  return format === 'discord' && NEEDS_THREAD.test(text)
    ? ' This is a forum channel: add ?thread_id= and the id of one of its posts to the address.'
    : '';
}

export function outcomeOfAnswer(answer: Answer, format: WebhookFormat): AttemptOutcome {
  const { status, headers, text } = answer;
  const usual = outcomeOfStatus(answer);
  const isSpent = format === 'discord' && headers['x-ratelimit-remaining'] === '0';
  const waitMs = usual.waitMs ?? (isSpent ? millisecondsIn(headers['x-ratelimit-reset-after']) : undefined);
  if (!usual.problem) return { ...usual, waitMs };
  return {
    status,
    problem: usual.problem + adviceOn(answer, format),
    answer: quoted(text),
    waitMs,
    // Discord answers 404 once its webhook has been deleted.
    isGone: usual.isGone || (format === 'discord' && status === 404),
  };
}
