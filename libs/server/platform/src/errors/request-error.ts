import { check, problemInWords, type Problem } from '@sandtable/battle';
import type { z } from 'zod';
import { mistakesOf } from './failures';

/** A request that cannot be served at all. It has this HTTP status in GraphQL and in REST. */
export class RequestError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: object = {},
  ) {
    super(message);
  }
}

export function malformed(problems: Problem[]): RequestError {
  const message = problems.map(problemInWords).join('; ');
  return new RequestError(400, 'malformed', message, { mistakes: mistakesOf(problems) });
}

export function malformedField(field: string, message: string): RequestError {
  return malformed([{ path: field.split('.'), message }]);
}

export function trusted<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const checked = check(schema, input);
  if (!checked.ok) throw malformed(checked.problems);
  return checked.value;
}
