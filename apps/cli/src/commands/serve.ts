import { readEnvironment, VARIABLES, type Environment } from '@sandtable/server-platform/environment';
import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { notEmpty, wholeNumber } from '../io/arguments';
import { Failure } from '../io/failure';
import { columns, printLines, type Terminal } from '../io/terminal';
import { defaultDataDir } from './data-dir';
import { greetingOf } from './serve-greeting';
import { stopRequest } from './serve-signals';

interface ServeOptions {
  port: number;
  host: string;
  dataDir: string;
  guestPlay: boolean;
  openSignUp: boolean;
  administratorLink?: boolean;
  demo?: boolean;
}

function environmentHelp(): string {
  const rows = Object.values(VARIABLES).map(({ name, help }) => ['', name, help]);
  return ['\nEnvironment:', ...columns(rows)].join('\n');
}

function cannotStart({ message }: Error): never {
  throw new Failure(`Sandtable cannot start.${message.includes('\n') ? '\n' : ' '}${message}`);
}

function environment(): Environment {
  try {
    return readEnvironment(process.env);
  } catch (error) {
    return cannotStart(error as Error);
  }
}

/** A folder that the build puts beside the command's. */
function built(name: string): string | undefined {
  const folder = fileURLToPath(new URL(`../${name}`, import.meta.url));
  return existsSync(folder) ? folder : undefined;
}

async function loadServer(): Promise<typeof import('@sandtable/api')> {
  // graphql reads this as it loads, and is otherwise slower.
  process.env['NODE_ENV'] = 'production';
  const api = await import('@sandtable/api');
  // Node would print every field of the error, such as a query's parameters.
  process.on('uncaughtException', (err) => {
    api.log.fatal({ err }, 'Sandtable cannot go on.');
    process.exit(1);
  });
  // A closed terminal, or a log's reader who has left, must not cut a stop short.
  process.stderr.on('error', () => undefined);
  return api;
}

async function serve(options: ServeOptions, terminal: Terminal): Promise<void> {
  const settings = environment();
  const { databaseUrl, publicUrl } = settings;
  const guestPlay = (settings.guestPlay ?? true) && options.guestPlay;
  const openSignUp = (settings.openSignUp ?? true) && options.openSignUp;
  const dataDir = resolve(options.dataDir);
  const dashboardDir = built('dashboard');

  if (terminal.interactive) terminal.err('Starting Sandtable...\n');
  const { startServer, log } = await loadServer();
  const starting = startServer({
    logLevel: 'info',
    ...settings,
    ...options,
    dataDir,
    dashboardDir,
    explorersDir: built('explorers'),
    guestPlay,
    openSignUp,
  });
  const server = await starting.catch(cannotStart);
  const stopped = stopRequest(() => {
    log.warn('Stopped at once, as asked.');
    process.exit(1);
  });

  const greeting = await greetingOf(server, {
    guestPlay,
    openSignUp,
    dataDir: databaseUrl ? undefined : dataDir,
    hasDashboard: Boolean(dashboardDir),
    hasPublicUrl: Boolean(publicUrl),
    isTerminal: process.stdout.isTTY,
  });
  printLines(terminal, greeting);

  await stopped;
  if (terminal.interactive) terminal.err('\nFinishing what is under way. Ctrl+C again stops at once.\n');
  await server.close();
  // Work that ran out of time may still hold a connection open.
  setTimeout(() => process.exit(), 200).unref();
}

export function addServe(program: Command, terminal: Terminal): void {
  program
    .command('serve')
    .description('run the server and its dashboard, until Ctrl+C')
    .option('--port <n>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), 4000)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 for every network', notEmpty, '127.0.0.1')
    .option('--data-dir <folder>', 'where the embedded database is kept', notEmpty, defaultDataDir())
    .option('--demo', 'add a sample club, with tournaments, a league and a team event')
    .option('--no-guest-play', 'let only people with an account play')
    .option('--no-open-sign-up', 'let people make an account only by a link')
    .option('--administrator-link', 'print a link that makes an administrator, even if there is one')
    .addHelpText('after', environmentHelp())
    .action((options: ServeOptions) => serve(options, terminal));
}
