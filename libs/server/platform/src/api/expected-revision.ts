import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Expected } from './revisions';

/** The GraphQL argument or REST query parameter `expectedRevision`. */
export function expectedRevisionOf(context: ExecutionContext): Expected {
  const { expectedRevision } = (
    context.getType() === 'http' ? context.getArgByIndex<FastifyRequest>(0).query : context.getArgByIndex(1)
  ) as { expectedRevision?: unknown };
  return expectedRevision?.toString();
}

export const ExpectedRevision = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  expectedRevisionOf(context),
);
