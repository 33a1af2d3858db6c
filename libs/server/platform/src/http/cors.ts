import { fastifyCors, type FastifyCorsOptions } from '@fastify/cors';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isCrossOrigin } from './origins';

const API_PATH = /^\/(graphql(\?|$)|api\/(v1\/|health|openapi\.json))/;

/** With `*` and no Allow-Credentials, a browser sends no cookie after a preflight and keeps none that it gets. */
const ANY_PAGE: FastifyCorsOptions = {
  origin: '*',
  methods: ['GET', 'HEAD', 'POST', 'PUT', 'DELETE'],
  exposedHeaders: ['retry-after', 'content-disposition', 'www-authenticate', 'idempotent-replayed'],
  maxAge: 7200,
  strictPreflight: false,
};

/**
 * Lets pages of other origins call the API. An answer that a cookie may have counted for is never marked as
 * shareable, so that no other page can get it from the browser's cache either.
 */
export async function allowOtherOrigins(fastify: FastifyInstance, publicUrl: URL | undefined): Promise<void> {
  const isShared = ({ url, headers, raw }: FastifyRequest): boolean =>
    API_PATH.test(url) && (headers.cookie === undefined || isCrossOrigin(raw, publicUrl));

  fastify.addHook('onRequest', (request, reply, done) => {
    if (isShared(request)) reply.header('cross-origin-resource-policy', 'cross-origin');
    done();
  });
  await fastify.register(fastifyCors, {
    delegator: (request, choose) => choose(null, isShared(request) ? ANY_PAGE : { origin: false }),
  });
}
