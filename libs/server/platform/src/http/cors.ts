import type { IncomingMessage } from 'node:http';
import { fastifyCors, type FastifyCorsOptions } from '@fastify/cors';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** Whether a page of another origin made this request. Browsers let no page forge any of these headers. */
export function isCrossOrigin({ headers }: IncomingMessage, publicUrl: URL | undefined): boolean {
  const { origin, host, 'sec-fetch-site': site, 'sec-fetch-mode': mode } = headers;
  // An image or a script is fetched with no Origin. So is a link that somebody follows, which is their own doing.
  if (origin === undefined) return (site === 'cross-site' || site === 'same-site') && mode !== 'navigate';
  if (origin === publicUrl?.origin) return false;
  return !URL.canParse(origin) || ![host, headers['x-forwarded-host']].includes(new URL(origin).host);
}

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
