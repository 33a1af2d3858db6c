import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { GraphqlContext } from '../graphql/context';
import type { Caller } from '../../../identity/src/guests/caller';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set for requests to /graphql and /api/v1. */
    caller: Caller;
  }
}

/** The caller, in a resolver or a controller. */
export const Who = createParamDecorator((_data: unknown, context: ExecutionContext): Caller => {
  const holder = context.getArgByIndex<Pick<GraphqlContext, 'caller'>>(context.getType() === 'http' ? 0 : 2);
  return holder.caller;
});
