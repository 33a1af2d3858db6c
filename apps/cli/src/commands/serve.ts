import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { notEmpty, wholeNumber } from '../io/arguments';
import { Failure } from '../io/failure';
import { printLines, type Terminal } from '../io/terminal';
import type { Context } from '../registered';
import { defaultDataDir } from './data-dir';

interface ServeOptions {
  port: number;
  host: string;
  dataDir: string;
}

const ENVIRONMENT_HELP = `
Environment:
  DATABASE_URL  a Postgres server to use in place of the embedded database
  PUBLIC_URL    the address that invitations and QR codes give`;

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
  const dataDir = resolve(options.dataDir);
  const built = fileURLToPath(new URL('../dashboard', import.meta.url));
  const dashboardDir = existsSync(built) ? built : undefined;

  terminal.err('Starting Sandtable...\n');
  const { startServer } = await import('@sandtable/api');
  const starting = startServer({ ...options, dataDir, databaseUrl, publicUrl, dashboardDir });
  const server = await starting.catch((error: Error) => {
    throw new Failure(`Sandtable cannot start. ${error.message}`);
  });
  const stopped = stopRequest();

  const notes = [
    server.loopbackOnly
      ? 'Only this computer can reach it. Add --host 0.0.0.0 to let your network in.'
      : `Others can reach it at ${server.shareUrl}`,
    databaseUrl
      ? 'Battles are stored in the Postgres server at DATABASE_URL.'
      : `Battles are stored in ${dataDir}\nA power cut can damage this embedded database: for data that matters, set DATABASE_URL.`,
    !dashboardDir && 'This build has the API alone, with no dashboard.',
  ];
  printLines(terminal, [`Sandtable is running at ${server.url}`, ...notes.flatMap((note) => note || [])]);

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
    .addHelpText('after', ENVIRONMENT_HELP)
    .action((options: ServeOptions) => serve(options, terminal));
}
