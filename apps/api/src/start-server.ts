import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { Feeds } from '@sandtable/server-battles';
import { Credentials, OneTimeLinks } from '@sandtable/server-identity';
import {
  Allowances,
  configureLog,
  Database,
  GraphqlSockets,
  LIBRARY_LOGGER,
  Links,
  Listener,
  log,
  Metrics,
  Readiness,
  Renderings,
  saveMemory,
  sendError,
  Settings,
  Shutdown,
  Subscribers,
  Workers,
  type ApiTypes,
  type Background,
} from '@sandtable/server-platform';
import type { FastifyReply } from 'fastify';
import { setTimeout as sleep } from 'node:timers/promises';
import { AppModule } from './app.module';
import { AutomaticBackups, checkBackupDir } from './backups/automatic-backups';
import { logRecoveryAdvice, withRecoveryAdvice } from './backups/recovery-advice';
import { BACKGROUND_SERVICES } from './background-services';
import { apiTypesOf } from './api-documents';
import { setUpHttp } from './set-up-http';
import { withAppDefaults, type FullOptions, type ServerOptions } from './server-options';
import { openDatabase } from './open-database';

export interface RunningServer {
  /** For a browser on this computer. */
  url: string;
  /** What links begin with. */
  shareUrl: string;
  /** Its addresses on this computer's other networks. */
  otherUrls: string[];
  loopbackOnly: boolean;
  /** The path of a one-time link that makes an administrator, if the server needs one or was asked for one. */
  administratorPath?: string;
  /** The path of a one-time link that makes an owner of the sample club. */
  demoPath?: string;
  /** Fails readiness, lets subscribers go, finishes the requests under way, and closes the database. */
  close(): Promise<void>;
}

function createApp(
  options: FullOptions,
  database: Database,
  types: ApiTypes,
): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) => sendError(reply, error),
    requestTimeout: 120_000,
    trustProxy: new Settings(options).isTrustedProxy,
  });
  return NestFactory.create<NestFastifyApplication>(AppModule.forRoot(options, database, types), adapter, {
    logger: LIBRARY_LOGGER,
    abortOnError: false,
    bodyParser: false,
  });
}

/** Opens the port and starts the background work. Read the steps of `shutdown` from the bottom up. */
async function openForRequests(
  app: NestFastifyApplication,
  types: ApiTypes,
  { host, port }: ServerOptions,
  shutdown: Shutdown,
): Promise<void> {
  await app.getHttpAdapter().getInstance().ready();
  const listener = await Listener.open(app.getHttpServer(), host, port);
  app.get(Links).port = listener.port;
  const { schema } = app.get(GraphQLSchemaHost);
  const sockets = new GraphqlSockets(app.getHttpServer(), {
    schema,
    types,
    settings: app.get(Settings),
    credentials: app.get(Credentials),
    subscribers: app.get(Subscribers),
    allowances: app.get(Allowances),
    renderings: app.get(Renderings),
  });
  const feeds = app.get(Feeds);
  const services = BACKGROUND_SERVICES.map((each) => app.get<Background>(each));
  try {
    feeds.start();
    for (const service of services) {
      shutdown.add(service.constructor.name, () => service.stop());
      await service.start();
    }
  } finally {
    shutdown.add('connections', () => listener.cutOff());
    shutdown.add('requests', () => listener.close());
    shutdown.add('event streams', () => feeds.stop());
    // Before the feeds end, or a subscriber would take that for the end of its battle and not reconnect.
    shutdown.add('WebSockets', () => sockets.close());
    shutdown.add('port', () => void listener.close());
  }
}

async function stop(app: NestFastifyApplication, shutdown: Shutdown): Promise<void> {
  log.info('Stopping.');
  app.get(Readiness).isStopping = true;
  const { shutdownNoticeSeconds } = app.get(Settings);
  if (shutdownNoticeSeconds > 0) await sleep(shutdownNoticeSeconds * 1000);
  await shutdown.run();
  log.info('Stopped.');
}

/** Starts the API and the dashboard. If it cannot, it leaves nothing open, and its error's message is for a user. */
export async function startServer(given: ServerOptions): Promise<RunningServer> {
  saveMemory();
  const options = withAppDefaults(given);
  const settings = new Settings(options);
  configureLog(options);
  const types = apiTypesOf(settings.rulesets);
  const shutdown = new Shutdown(settings.shutdownSeconds);

  try {
    checkBackupDir(options);
    const database = await openDatabase(options).catch(withRecoveryAdvice(options));
    database.health.onDamage = logRecoveryAdvice(options);
    if (database.server) shutdown.add('database', () => database.close());
    else shutdown.addUnhurried('database', () => database.close());
    const backups = new AutomaticBackups(database, options);
    shutdown.addUnhurried('backup', () => backups.stop());
    const app = await createApp(options, database, types);
    shutdown.add('application', () => app.close());
    await setUpHttp(app, options);
    await app.init();
    await openForRequests(app, types, options, shutdown);
    await backups.start(app.get(Metrics), app.get(Workers));

    const links = app.get(Links);
    const { url: shareUrl, loopbackOnly } = links.server();
    const oneTimeLinks = app.get(OneTimeLinks);
    const administratorPath = (await oneTimeLinks.forAdministrator(options.administratorLink))?.link.path;
    const demoPath = settings.demo ? (await oneTimeLinks.forSampleClub())?.link.path : undefined;
    log.info({ host: options.host, port: links.port }, 'Listening.');
    let stopped: Promise<void> | undefined;
    return {
      url: links.localUrl,
      shareUrl,
      otherUrls: links.otherUrls,
      loopbackOnly,
      administratorPath,
      demoPath,
      close: () => (stopped ??= stop(app, shutdown)),
    };
  } catch (error) {
    await shutdown.run();
    throw error;
  }
}
