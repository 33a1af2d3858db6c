import { fastifyHelmet } from '@fastify/helmet';
import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { AddressInfo } from 'node:net';
import { OneTimeLinks } from './accounts/links/one-time-links';
import { AppModule } from './app.module';
import { BACKGROUND, CONTROLLERS } from './features';
import { Scheduler } from './automation/scheduler';
import type { Background } from './common/feature';
import { Database } from './database/database';
import { apiTypesOf } from './graphql/api-types';
import { GraphqlSockets } from './graphql/sockets';
import { Credentials } from './guests/credentials';
import { readBodies } from './http/bodies';
import { allowOtherOrigins } from './http/cors';
import { serveDashboard } from './http/dashboard';
import { sendError } from './http/error-filter';
import { securityHeaders } from './http/security-headers';
import { Feeds } from './log/feeds';
import { configureLog } from './logging/log';
import { NEST_LOGGER } from './logging/nest-logger';
import { LinkPreviews } from './reports/link-previews';
import { openApiOf } from './rest/openapi';
import { Links } from './server/links';
import { Settings, type ServerOptions } from './settings';

export interface RunningServer {
  /** For a browser on this computer. */
  url: string;
  /** What links begin with. */
  shareUrl: string;
  loopbackOnly: boolean;
  /** The path of a one-time link that makes an administrator, if the server needs one or was asked for one. */
  administratorPath?: string;
  /** The path of a one-time link that makes an owner of the sample club. */
  demoPath?: string;
  /** Finishes the requests under way, then closes the database. */
  close(): Promise<void>;
}

async function setUpHttp(
  app: NestFastifyApplication,
  settings: Settings,
  dashboardDir?: string,
): Promise<void> {
  const fastify: FastifyInstance = app.getHttpAdapter().getInstance();
  await fastify.register(fastifyHelmet, securityHeaders(settings.isHttps));
  await allowOtherOrigins(fastify, settings.publicUrl);
  const credentials = app.get(Credentials);
  fastify.decorateRequest('caller');
  fastify.addHook('onRequest', async (request, reply) => {
    request.caller = { address: request.ip };
    if (!/^\/(graphql|api\/v1\/)/.test(request.routeOptions.url ?? '')) return;
    reply.header('cache-control', 'no-store');
    request.caller = await credentials.admit(request.raw);
  });
  readBodies(fastify);

  let openApi: string | undefined;
  fastify.get('/api/openapi.json', (_request, reply) =>
    reply.type('application/json').send((openApi ??= openApiOf(settings.rulesets, CONTROLLERS))),
  );
  await serveDashboard(fastify, dashboardDir, app.get(LinkPreviews));
}

async function listen(app: NestFastifyApplication, { port, host }: ServerOptions): Promise<number> {
  const fastify: FastifyInstance = app.getHttpAdapter().getInstance();
  await fastify.ready();
  // Not Fastify's `listen`: for `localhost` it opens a second server, which would take no WebSockets.
  await new Promise<void>((resolve, reject) =>
    fastify.server.once('error', reject).listen(port, host, resolve),
  ).catch((cause: NodeJS.ErrnoException) => {
    const message =
      cause.code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what is using it, or choose another port.`
        : `Sandtable cannot listen on ${host}, port ${port} (${cause.message}).`;
    throw new Error(message, { cause });
  });
  return (fastify.server.address() as AddressInfo).port;
}

async function stopListening(app: NestFastifyApplication): Promise<void> {
  const server = app.getHttpServer();
  const idle = setInterval(() => server.closeIdleConnections(), 20);
  const stuck = setTimeout(() => server.closeAllConnections(), 3000);
  await new Promise((done) => server.close(done));
  clearInterval(idle);
  clearTimeout(stuck);
}

/** Starts the API and the dashboard. If it cannot, it leaves nothing open, and its error's message is for a user. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const settings = new Settings(options);
  configureLog(options);
  const types = apiTypesOf(settings.rulesets);
  const toStop: (() => unknown)[] = [];
  const stopAll = async (): Promise<void> => {
    for (const stop of toStop.toReversed()) await stop();
  };

  try {
    const database = await Database.open(options);
    toStop.push(() => database.close());
    const adapter = new FastifyAdapter({
      frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) => sendError(reply, error),
      requestTimeout: 120_000,
      trustProxy: settings.isTrustedProxy,
    });
    const app = await NestFactory.create<NestFastifyApplication>(
      AppModule.with(settings, database, types),
      adapter,
      {
        logger: NEST_LOGGER,
        abortOnError: false,
        bodyParser: false,
      },
    );
    toStop.push(() => app.close());
    await setUpHttp(app, settings, options.dashboardDir);
    await app.init();

    const links = app.get(Links);
    links.port = await listen(app, options);
    toStop.push(() => stopListening(app));
    for (const service of [Feeds, Scheduler, ...BACKGROUND].map((each) => app.get<Background>(each))) {
      toStop.push(() => service.stop());
      await service.start();
    }
    const sockets = new GraphqlSockets(
      app.getHttpServer(),
      app.get(GraphQLSchemaHost).schema,
      types,
      app.get(Credentials),
    );
    toStop.push(() => sockets.close());

    const { url: shareUrl, loopbackOnly } = links.server();
    const oneTimeLinks = app.get(OneTimeLinks);
    const administratorPath = (await oneTimeLinks.forAdministrator(options.administratorLink))?.link.path;
    const demoPath = settings.demo ? (await oneTimeLinks.forSampleClub())?.link.path : undefined;
    let stopped: Promise<void> | undefined;
    return {
      url: links.localUrl,
      shareUrl,
      loopbackOnly,
      administratorPath,
      demoPath,
      close: () => (stopped ??= stopAll()),
    };
  } catch (error) {
    await stopAll();
    throw error;
  }
}
