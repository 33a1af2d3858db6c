import { WEBHOOK_LIMITS } from '../limits';
import type { DeliveryAttempt, WebhookFormat } from '../webhooks.shapes';
import type { Answer } from './post';

/** What an attempt came to. It succeeded if there is no problem. */
export interface AttemptOutcome extends Pick<DeliveryAttempt, 'status' | 'problem' | 'answer'> {
  /** How long the receiver wants to be left alone. */
  waitMs?: number;
  /** The receiver says that this address will never work again. */
  isGone?: boolean;
}

export function unanswered(problem: string): AttemptOutcome {
  return { status: null, problem, answer: null };
}

const PROBLEMS: [code: RegExp, problem: string][] = [
  [/^ECONNREFUSED$/, 'The receiver refused the connection.'],
  [/^(ECONNRESET|EPIPE)$/, 'The receiver closed the connection without an answer.'],
  [/CERT|SELF_SIGNED|UNABLE_TO_/, "The receiver's certificate could not be trusted."],
  [/^(EPROTO|ERR_SSL_)/, 'A secure connection could not be made.'],
  [/^HPE_/, "The receiver's answer was not HTTP, or its headers were too large."],
];

export function outcomeOfError({ code = '' }: { code?: string }): AttemptOutcome {
  return unanswered(
    PROBLEMS.find(([pattern]) => pattern.test(code))?.[1] ?? 'The receiver could not be reached.',
  );
}

/** Seconds, which Discord may give with a fraction, or a date. */
function millisecondsIn(header: unknown): number | undefined {
  if (typeof header !== 'string') return undefined;
  const wait = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? Math.ceil(wait) : undefined;
}

function waitOf({ status, headers }: Answer, format: WebhookFormat): number | undefined {
  const asked = status === 429 || status === 503 ? millisecondsIn(headers['retry-after']) : undefined;
  const isSpent = format === 'discord' && headers['x-ratelimit-remaining'] === '0';
  return asked ?? (isSpent ? millisecondsIn(headers['x-ratelimit-reset-after']) : undefined);
}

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
  const { status, text } = answer;
  const waitMs = waitOf(answer, format);
  if (status >= 200 && status < 300) return { status, problem: null, answer: null, waitMs };
  return {
    status,
    problem: `The receiver answered with status ${status}.${adviceOn(answer, format)}`,
    answer: quoted(text),
    waitMs,
    // Discord answers 404 once its webhook has been deleted.
    isGone: status === 410 || (format === 'discord' && status === 404),
  };
}
