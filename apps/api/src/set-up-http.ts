import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { Allowances } from '../../../libs/server/platform/src/fairness/allowances';
import { Credentials } from '../../../libs/server/identity/src/credentials/credentials';
import { Idempotency } from '../../../libs/server/identity/src/idempotency/idempotency';
import { logRequests } from '../../../libs/server/platform/src/logging/requests';
import { serveMetrics } from '../../../libs/server/platform/src/server/serve-metrics';
import { LinkPreviews } from '../../../libs/server/battles/src/reports/link-previews';
import { openApiDocument } from './api-documents';
import { warnOfProxyMistakes } from '../../../libs/server/platform/src/server/proxy-warnings';
import { Settings } from '../../../libs/server/platform/src/settings/settings';
import type { ServerOptions } from './server-options';
import { Workers } from '../../../libs/server/platform/src/workers/workers';
import { readBodies } from '../../../libs/server/platform/src/http/bodies';
import { allowOtherOrigins } from '../../../libs/server/platform/src/http/cors';
import { serveDashboard } from '../../../libs/server/platform/src/http/dashboard';
import { serveExplorers } from '../../../libs/server/platform/src/http/explorers';
import { answerFairly, openAllowance } from '../../../libs/server/platform/src/http/fair-answers';
import { sendSecurityHeaders } from '../../../libs/server/platform/src/http/security-headers';
import { UPLOADS } from '../../../libs/server/competitions/src/spreadsheets/limits';
import { ownerOf } from '../../../libs/server/platform/src/fairness/requester';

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

  serveMetrics(fastify, app);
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
