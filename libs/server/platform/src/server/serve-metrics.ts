import type { INestApplicationContext } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics } from 'prom-client';
import { RequestError } from '../errors/request-error';
import { isSameSecret } from '../secrets/secrets';
import { Database } from '../database/database';
import { Readiness } from './readiness';
import { Settings } from '../settings/settings';
import { Metrics } from '../metrics/metrics';

function measureRequests(fastify: FastifyInstance, metrics: Metrics): void {
  const seconds = metrics.timer('http_request_duration_seconds', 'How long requests took.', [
    'method',
    'route',
    'status',
  ]);
  fastify.addHook('onResponse', ({ method, routeOptions: { url } }, reply, done) => {
    // A route's pattern and its methods are the server's own, so a client cannot make up new series.
    const labels = { method: url ? method : 'other', route: url ?? 'other', status: reply.statusCode };
    seconds.observe(labels, reply.elapsedTime / 1000);
    done();
  });
}

function measureDatabase(metrics: Metrics, database: Database, readiness: Readiness): void {
  const { pool } = database;
  metrics.gauge('database_connections', 'Open connections in the pool.', () => pool.totalCount);
  metrics.gauge('database_waiting', 'Queries that wait for a connection.', () => pool.waitingCount);
  metrics.gauge('database_up', '1 if the database answers.', async () =>
    Number(await readiness.isDatabaseUp()),
  );
}

/** Behind a proxy every request comes from this computer, so only a token can keep /api/metrics private. */
export function serveMetrics(fastify: FastifyInstance, app: INestApplicationContext): void {
  const { metricsToken } = app.get(Settings);
  const metrics = app.get(Metrics);
  if (metricsToken) {
    measureRequests(fastify, metrics);
    measureDatabase(metrics, app.get(Database), app.get(Readiness));
    collectDefaultMetrics({ register: metrics.registry });
  }
  fastify.get('/api/metrics', async ({ headers }, reply) => {
    if (!metricsToken)
      throw new RequestError(404, 'not-found', 'Metrics are off. METRICS_TOKEN turns them on.');
    const [, given = ''] = /^Bearer +(.*)$/i.exec(headers.authorization ?? '') ?? [];
    if (!isSameSecret(given, metricsToken))
      throw new RequestError(
        401,
        'unknown-token',
        "Metrics need the server's METRICS_TOKEN as a bearer token.",
      );
    const text = await metrics.registry.metrics();
    return reply.header('cache-control', 'no-store').type(metrics.registry.contentType).send(text);
  });
}
