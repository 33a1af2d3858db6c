import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { CONTROLLERS } from '../features';
import { Credentials } from '../guests/credentials';
import { Idempotency } from '../idempotency/idempotency';
import { logRequests } from '../logging/requests';
import { serveMetrics } from '../metrics/exposition';
import { LinkPreviews } from '../reports/link-previews';
import { openApiOf } from '../rest/openapi';
import { warnOfProxyMistakes } from '../server/proxy-warnings';
import { Settings, type ServerOptions } from '../settings';
import { readBodies } from './bodies';
import { allowOtherOrigins } from './cors';
import { serveDashboard } from './dashboard';
import { serveExplorers } from './explorers';
import { sendSecurityHeaders } from './security-headers';

function identifyCallers(fastify: FastifyInstance, credentials: Credentials): void {
  fastify.decorateRequest('caller');
  fastify.addHook('onRequest', async (request, reply) => {
    request.caller = { address: request.ip };
    if (!/^\/(graphql|api\/v1\/)/.test(request.routeOptions.url ?? '')) return;
    reply.header('cache-control', 'no-store');
    request.caller = await credentials.admit(request.raw);
  });
}

/** What every request passes through, in order, and the routes that are not Nest's. */
export async function setUpHttp(app: NestFastifyApplication, options: ServerOptions): Promise<void> {
  const fastify: FastifyInstance = app.getHttpAdapter().getInstance();
  const settings = app.get(Settings);
  sendSecurityHeaders(fastify, settings.isHttps);
  warnOfProxyMistakes(fastify, settings);
  await allowOtherOrigins(fastify, settings.publicUrl);
  identifyCallers(fastify, app.get(Credentials));
  readBodies(fastify);
  app.get(Idempotency).watchAnswers(fastify);
  logRequests(fastify);

  serveMetrics(fastify, app);
  let openApi: string | undefined;
  fastify.get('/api/openapi.json', (_request, reply) =>
    reply.type('application/json').send((openApi ??= openApiOf(settings.rulesets, CONTROLLERS))),
  );
  await serveExplorers(fastify, options.explorersDir);
  await serveDashboard(fastify, options.dashboardDir, app.get(LinkPreviews));
}
