import { readEnvironment, VARIABLES, type Environment } from '@sandtable/api/environment';
import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { notEmpty, wholeNumber } from '../io/arguments';
import { Failure } from '../io/failure';
import { printLines, type Terminal } from '../io/terminal';
import type { Context } from '../registered';
import { defaultDataDir } from './data-dir';
import { greetingOf } from './serve-greeting';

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
  const variables = Object.values(VARIABLES);
  const width = Math.max(...variables.map(({ name }) => name.length));
  return ['\nEnvironment:', ...variables.map(({ name, help }) => `  ${name.padEnd(width)}  ${help}`)].join(
    '\n',
  );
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

/** The listeners stay, because one Ctrl+C can arrive more than once: from the terminal and through npm. */
function stopRequest(): Promise<void> {
  return new Promise((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop());
  });
}

async function serve(options: ServeOptions, terminal: Terminal): Promise<void> {
  const settings = environment();
  const { databaseUrl, publicUrl } = settings;
  const guestPlay = (settings.guestPlay ?? true) && options.guestPlay;
  const openSignUp = (settings.openSignUp ?? true) && options.openSignUp;
  const dataDir = resolve(options.dataDir);
  const built = fileURLToPath(new URL('../dashboard', import.meta.url));
  const dashboardDir = existsSync(built) ? built : undefined;

  terminal.err('Starting Sandtable...\n');
  const { startServer } = await import('@sandtable/api');
  const starting = startServer({
    logLevel: 'info',
    ...settings,
    ...options,
    dataDir,
    dashboardDir,
    guestPlay,
    openSignUp,
  });
  const server = await starting.catch(cannotStart);
  const stopped = stopRequest();

  const greeting = await greetingOf(server, {
    ...{ guestPlay, openSignUp, dataDir: databaseUrl ? undefined : dataDir },
    ...{
      hasDashboard: Boolean(dashboardDir),
      hasPublicUrl: Boolean(publicUrl),
      isTerminal: process.stdout.isTTY,
    },
  });
  printLines(terminal, greeting);

  await stopped;
  terminal.err('Stopping...\n');
  await server.close();
}

export function addServe(program: Command, { terminal }: Context): void {
  program
    .command('serve')
    .description('run the server and its dashboard, until Ctrl+C')
    .option('--port <n>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), 4000)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 for every network', notEmpty, '127.0.0.1')
    .option('--data-dir <folder>', 'where the embedded database is kept', notEmpty, defaultDataDir())
    .option('--demo', 'add a sample club, with a finished tournament and a league under way')
    .option('--no-guest-play', 'let only people with an account play')
    .option('--no-open-sign-up', 'let people make an account only by a link')
    .option('--administrator-link', 'print a link that makes an administrator, even if there is one')
    .addHelpText('after', environmentHelp())
    .action((options: ServeOptions) => serve(options, terminal));
}
