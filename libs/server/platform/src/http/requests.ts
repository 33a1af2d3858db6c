import type { FastifyRequest } from 'fastify';
import type { Allowance } from '../fairness/allowance';
import type { Requester } from '../fairness/requester';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set for requests to /graphql and /api/v1, once the caller is known. */
    allowance?: Allowance;
  }
}

/** The identity library declares `caller`, with all that is known of them. */
export function requesterOf(request: FastifyRequest): Requester {
  return (request as FastifyRequest & { caller: Requester }).caller;
}
