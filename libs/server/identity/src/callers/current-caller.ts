import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { OperationContext } from '@sandtable/server-platform';
import type { Caller } from './caller';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set for requests to /graphql and /api/v1. */
    caller: Caller;
  }
}

export interface GraphqlContext extends OperationContext {
  caller: Caller;
}

/** The caller, in a resolver or a controller. */
export const CurrentCaller = createParamDecorator((_data: unknown, context: ExecutionContext): Caller => {
  const holder = context.getArgByIndex<Pick<GraphqlContext, 'caller'>>(context.getType() === 'http' ? 0 : 2);
  return holder.caller;
});
