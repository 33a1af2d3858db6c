import type { FastifyInstance } from 'fastify';
import { log } from './log';

/** Logs each request by its route's pattern: a real path or query may hold a link's key. Above `debug` it costs nothing. */
export function logRequests(fastify: FastifyInstance): void {
  if (!log.isLevelEnabled('debug')) return;
  fastify.addHook('onResponse', ({ method, routeOptions, ip }, reply, done) => {
    const ms = Math.round(reply.elapsedTime);
    log.debug({ method, route: routeOptions.url, status: reply.statusCode, ms, address: ip }, 'Answered.');
    done();
  });
}
