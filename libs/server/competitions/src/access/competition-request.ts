import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Caller, GraphqlContext } from '@sandtable/server-identity';
import { expectedRevisionOf, type Expected } from '@sandtable/server-platform';
import type { FastifyRequest } from 'fastify';

/** Which competition a request is about, who makes it, and with what key. */
export interface CompetitionRequest {
  id: string;
  /** Null for the server itself. */
  caller: Caller | null;
  key?: string;
  /** For an edit, the revision that it was made from. */
  expected?: Expected;
  /** Whether the answer's fields may be promises, as in GraphQL. Standings are then worked out only if they are read. */
  defers?: boolean;
}

/** The competition and key that a request names, read as its permissions read them. */
export function namedIn(args: Record<string, unknown>): Omit<CompetitionRequest, 'caller'> {
  const { competition, id = competition, key } = args;
  return { id: String(id), key: typeof key === 'string' ? key : undefined };
}

export const Requested = createParamDecorator(
  (_data: unknown, context: ExecutionContext): CompetitionRequest => {
    const expected = expectedRevisionOf(context);
    if (context.getType() !== 'http') {
      const [, args, { caller }] = context.getArgs<[unknown, Record<string, unknown>, GraphqlContext]>();
      return { caller, expected, defers: true, ...namedIn(args) };
    }
    const { caller, query, params } = context.switchToHttp().getRequest<FastifyRequest>();
    return { caller, expected, ...namedIn({ key: (query as { key?: unknown }).key, ...(params as object) }) };
  },
);
