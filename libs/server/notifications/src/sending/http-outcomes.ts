import { unanswered, type AttemptOutcome } from './attempts';
import type { Answer } from './post';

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
export function millisecondsIn(header: unknown): number | undefined {
  if (typeof header !== 'string') return undefined;
  const wait = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? Math.ceil(wait) : undefined;
}

/** What any receiver means by its status. The body is left out. */
export function outcomeOfStatus({ status, headers }: Answer): AttemptOutcome {
  return {
    status,
    problem: status >= 200 && status < 300 ? null : `The receiver answered with status ${status}.`,
    answer: null,
    waitMs: status === 429 || status === 503 ? millisecondsIn(headers['retry-after']) : undefined,
    isGone: status === 410,
  };
}
