import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { Allowances } from '../fairness/allowances';
import { CONTROLLERS } from '../../../../../apps/api/src/features';
import { Credentials } from '../../../identity/src/guests/credentials';
import { Idempotency } from '../../../identity/src/idempotency/idempotency';
import { logRequests } from '../logging/requests';
import { serveMetrics } from '../metrics/exposition';
import { LinkPreviews } from '../../../battles/src/reports/link-previews';
import { openApiOf } from '../rest/openapi';
import { warnOfProxyMistakes } from '../server/proxy-warnings';
import { Settings, type ServerOptions } from '../settings/settings';
import { Workshop } from '../workers/workshop';
import { readBodies } from './bodies';
import { allowOtherOrigins } from './cors';
import { serveDashboard } from './dashboard';
import { serveExplorers } from './explorers';
import { answerFairly, openAllowance, ownerOf } from './fair-answers';
import { sendSecurityHeaders } from './security-headers';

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
  readBodies(fastify, app.get(Workshop));
  answerFairly(fastify);
  app.get(Idempotency).watchAnswers(fastify);
  logRequests(fastify);

  serveMetrics(fastify, app);
  let openApi: string | undefined;
  fastify.get('/api/openapi.json', (_request, reply) =>
    reply.type('application/json').send((openApi ??= openApiOf(settings.rulesets, CONTROLLERS))),
  );
  await serveExplorers(fastify, options.explorersDir);
  const previews = app.get(LinkPreviews);
  await serveDashboard(fastify, options.dashboardDir, {
    of: (path, query, address) =>
      allowances.within(ownerOf({ address }), (own) => own.lookUp(() => previews.of(path, query, address))),
  });
}
