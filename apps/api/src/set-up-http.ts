import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { LinkPreviews } from '@sandtable/server-battles';
import { UPLOADS } from '@sandtable/server-competitions';
import { Credentials, Idempotency } from '@sandtable/server-identity';
import { serveUnsubscribing } from '@sandtable/server-notifications';
import {
  Allowances,
  allowOtherOrigins,
  answerFairly,
  compressAnswers,
  logRequests,
  openAllowance,
  ownerOf,
  readBodies,
  sendSecurityHeaders,
  serveDashboard,
  serveExplorers,
  serveMetrics,
  Settings,
  warnOfProxyMistakes,
  Workers,
} from '@sandtable/server-platform';
import type { FastifyInstance } from 'fastify';
import { openApiDocument } from './api-documents';
import type { ServerOptions } from './server-options';

function identifyCallers(fastify: FastifyInstance, credentials: Credentials, allowances: Allowances): void {
  fastify.decorateRequest('caller').decorateRequest('allowance');
  fastify.addHook('onRequest', async (request, reply) => {
    request.caller = { address: request.ip };
    if (!/^\/(graphql|api\/v1\/)/.test(request.routeOptions.url ?? '')) return;
    reply.header('cache-control', 'no-store');
    request.caller = await credentials.admit(request.raw);
    openAllowance(allowances, request, reply);
  });
}

/** What every request passes through, in order, and the routes that are not Nest's. */
export async function setUpHttp(app: NestFastifyApplication, options: ServerOptions): Promise<void> {
  const fastify: FastifyInstance = app.getHttpAdapter().getInstance();
  const settings = app.get(Settings);
  const allowances = app.get(Allowances);
  sendSecurityHeaders(fastify, settings.isHttps);
  warnOfProxyMistakes(fastify, settings);
  await allowOtherOrigins(fastify, settings.publicUrl);
  identifyCallers(fastify, app.get(Credentials), allowances);
  readBodies(fastify, app.get(Workers), UPLOADS);
  answerFairly(fastify);
  app.get(Idempotency).watchAnswers(fastify);
  logRequests(fastify);
  await compressAnswers(fastify);

  serveMetrics(fastify, app);
  serveUnsubscribing(fastify, app);
  let openApi: string | undefined;
  fastify.get('/api/openapi.json', (_request, reply) =>
    reply.type('application/json').send((openApi ??= openApiDocument(settings.rulesets))),
  );
  await serveExplorers(fastify, options.explorersDir);
  const previews = app.get(LinkPreviews);
  await serveDashboard(fastify, options.dashboardDir, {
    of: (path, query, address) =>
      allowances.within(ownerOf({ address }), (own) => own.lookUp(() => previews.of(path, query, address))),
  });
}
