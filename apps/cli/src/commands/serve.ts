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

const ENVIRONMENT_HELP = `
Environment:
  DATABASE_URL  a Postgres server to use in place of the embedded database
  PUBLIC_URL    the address that invitations and QR codes give
  GUEST_PLAY    "off" is the same as --no-guest-play
  OPEN_SIGN_UP  "off" is the same as --no-open-sign-up`;

/** A misspelt "off" must not leave a door open. */
function switchSetting(name: string): boolean {
  const value = process.env[name]?.trim() || 'on';
  if (/^(on|true|yes|1)$/i.test(value)) return true;
  if (/^(off|false|no|0)$/i.test(value)) return false;
  throw new Failure(`${name} must be "on" or "off"; it is "${value}".`);
}

function databaseUrlSetting(): string | undefined {
  const value = process.env['DATABASE_URL']?.trim();
  if (!value || /^postgres(ql)?:\/\//i.test(value)) return value || undefined;
  // The value is not repeated, since it may hold a password.
  throw new Failure('DATABASE_URL must be an address such as postgres://user@host/sandtable.');
}

/** The listeners stay, because one Ctrl+C can arrive more than once: from the terminal and through npm. */
function stopRequest(): Promise<void> {
  return new Promise((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop());
  });
}

async function serve(options: ServeOptions, terminal: Terminal): Promise<void> {
  const databaseUrl = databaseUrlSetting();
  const publicUrl = process.env['PUBLIC_URL']?.trim() || undefined;
  const guestPlay = switchSetting('GUEST_PLAY') && options.guestPlay;
  const openSignUp = switchSetting('OPEN_SIGN_UP') && options.openSignUp;
  const dataDir = resolve(options.dataDir);
  const built = fileURLToPath(new URL('../dashboard', import.meta.url));
  const dashboardDir = existsSync(built) ? built : undefined;

  terminal.err('Starting Sandtable...\n');
  const { startServer } = await import('@sandtable/api');
  const starting = startServer({
    ...options,
    dataDir,
    databaseUrl,
    publicUrl,
    dashboardDir,
    guestPlay,
    openSignUp,
  });
  const server = await starting.catch((error: Error) => {
    throw new Failure(`Sandtable cannot start. ${error.message}`);
  });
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
    .addHelpText('after', ENVIRONMENT_HELP)
    .action((options: ServeOptions) => serve(options, terminal));
}
