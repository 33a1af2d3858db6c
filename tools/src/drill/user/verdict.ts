import { isFailure } from './requests';
import type { Reply } from './raw-client';

/** `malformed` was stopped by the first check, of syntax or shape. `refused` got past it. */
export type Outcome = 'accepted' | 'refused' | 'malformed' | 'rate-limited';

type Answered = Pick<Reply, 'status' | 'text' | 'body'>;

interface Result {
  __typename?: string;
  problem?: string | null;
  problems?: number;
}

interface GraphqlError {
  message: string;
  path?: unknown[];
  extensions?: { code?: string };
}

interface Body extends Result {
  data?: Record<string, Result | null> | null;
  errors?: GraphqlError[];
}

const ENGINE_WORDS = /^Maximum call stack|^Cannot (read|convert|destructure)|is not (a function|iterable)$/;

/** An error that a resolver meant to give has a code. One without it is the schema catching a wrong result. */
function isInternal({ message, path, extensions }: GraphqlError): boolean {
  return /^internal/i.test(extensions?.code ?? (path ? 'internal' : '')) || ENGINE_WORDS.test(message);
}

/** What is wrong with this answer, whatever was asked. */
export function faultIn({ status, text, body }: Answered): string | undefined {
  if (status === 0) return `no answer: ${text}`;
  if (status >= 500) return `status ${status}`;
  const internal = (body as Body | undefined)?.errors?.find(isInternal);
  return internal && `an internal error inside a ${status}: ${internal.message}`;
}

function isRefusal(result: Result | null): boolean {
  return isFailure(result?.__typename) || Boolean(result?.problem) || Number(result?.problems) > 0;
}

export function outcomeOf({ status, text, body }: Answered): Outcome {
  const { data, errors, ...result } = (body ?? {}) as Body;
  if (status === 429 || (errors && text.includes('"rate-limit"'))) return 'rate-limited';
  if (errors || [400, 413, 414, 415, 431].includes(status)) return 'malformed';
  const results = data ? Object.values(data) : [result];
  return status >= 300 || (results.length > 0 && results.every(isRefusal)) ? 'refused' : 'accepted';
}
