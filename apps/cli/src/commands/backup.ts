import type { Header, DatabasePlace, RepeatedEndings, Watch } from '@sandtable/api/backups';
import { readEnvironment } from '@sandtable/server-platform/environment';
import { counted } from '@sandtable/battle';
import type { Command } from 'commander';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { notEmpty } from '../io/arguments';
import { Failure } from '../io/failure';
import { withProgress } from '../io/progress';
import { printJson, printLines, type Terminal } from '../io/terminal';
import { defaultDataDir } from './data-dir';

interface Options {
  dataDir: string;
  json?: true;
  force?: true;
  undoEndings?: true;
}

const STAGES = {
  copying: "Copying the database's files",
  saving: 'Saving rows',
  checking: 'Checking the backup',
  restoring: 'Restoring rows',
};
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** The same database that `serve` would use. */
function placeFor({ dataDir }: Options): DatabasePlace & { backupDir?: string } {
  const { DATABASE_URL, BACKUP_DIR } = process.env;
  try {
    return { ...readEnvironment({ DATABASE_URL, BACKUP_DIR }), dataDir: resolve(dataDir) };
  } catch (error) {
    throw new Failure((error as Error).message);
  }
}

/** Shows progress, and lets Ctrl+C end the work tidily. A failure ends with `outcome`. */
async function attended<Result>(
  terminal: Terminal,
  outcome: string,
  work: (watch: Watch) => Promise<Result>,
): Promise<Result> {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    return await withProgress(terminal, (report) =>
      work({
        signal: stopping.signal,
        onProgress: (stage, done, total) => report(`${STAGES[stage]}: ${Math.floor((100 * done) / total)}%`),
      }),
    );
  } catch (error) {
    throw new Failure(`${stopping.signal.aborted ? 'Stopped.' : (error as Error).message}\n${outcome}`);
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

function rowsOf({ tables }: Header, table: string): number {
  return tables.find(({ name }) => name === table)?.rows ?? 0;
}

function countsIn(
  header: Header,
): Record<'battles' | 'entries' | 'accounts' | 'clubs' | 'competitions', number> {
  return {
    battles: rowsOf(header, 'battle'),
    entries: rowsOf(header, 'entry'),
    accounts: rowsOf(header, 'account'),
    clubs: rowsOf(header, 'club'),
    competitions: rowsOf(header, 'competition'),
  };
}

function countsInWords(header: Header): string {
  const { battles, entries, accounts, clubs, competitions } = countsIn(header);
  const logs = `${counted(battles, 'battle')} with ${counted(entries, 'entry', 'entries')}`;
  return `${logs}, ${counted(accounts, 'account')}, ${counted(clubs, 'club')} and ${counted(competitions, 'competition')}`;
}

async function backUpTo(file: string, options: Options, terminal: Terminal): Promise<void> {
  const place = placeFor(options);
  const { backUp, inWords } = await import('@sandtable/api/backups');
  const header = await attended(terminal, 'No backup was written.', (watch) => backUp(file, place, watch));
  const { size: bytes } = await stat(file);
  if (options.json)
    return printJson(terminal, { file, bytes, createdAt: header.createdAt, ...countsIn(header) });
  printLines(terminal, [
    `Backed up ${inWords(place)} to ${file} (${Math.max(bytes / 1e6, 0.1).toFixed(1)} MB).`,
    `It holds ${countsInWords(header)}.`,
    "It also holds the server's secrets, so keep it private.",
  ]);
}

const CHECK_AGAIN =
  'Ask people to change passwords, revoke tokens, remove members, renew links and erase accounts again if they had done so.';

function endingsInWords({ count, fromDatabase, files, predatesRecord }: RepeatedEndings): string[] {
  if (!fromDatabase && files.length === 0) {
    return [
      `No record was found of the access that has ended since this backup, so passwords, tokens, members and links are as they were then. If you have the old server's endings-*.jsonl, put it beside the backup and restore again. Otherwise: ${CHECK_AGAIN}`,
    ];
  }
  const source = fromDatabase ? 'the database that was replaced' : files.join(' and ');
  return [
    `Access that has ended since then stays ended, as recorded in ${source}: ${counted(count, 'change')}.`,
    ...(predatesRecord ? [`What ended under Sandtable 0.1.0 is not on record. ${CHECK_AGAIN}`] : []),
  ];
}

async function restoreFrom(file: string, options: Options, terminal: Terminal): Promise<void> {
  const place = placeFor(options);
  const { restore, inWords } = await import('@sandtable/api/backups');
  const { header, safetyCopy, leftOut, brokenBattles, endings } = await attended(
    terminal,
    'Nothing was restored.',
    (watch) => restore(file, { ...place, ...watch, force: options.force, undoEndings: options.undoEndings }),
  );
  const { createdAt } = header;
  if (options.json)
    return printJson(terminal, {
      file,
      createdAt,
      ...countsIn(header),
      safetyCopy: safetyCopy ?? null,
      leftOut,
      brokenBattles,
      endings,
    });
  printLines(terminal, [
    `Restored ${file} into ${inWords(place)}.`,
    `It was made on ${createdAt.slice(0, 10)} at ${createdAt.slice(11, 16)} UTC, and holds ${countsInWords(header)}.`,
    ...(safetyCopy ? [`What was there before is kept in ${safetyCopy}`] : []),
    ...(leftOut.length > 0
      ? [`These tables are not Sandtable's, and were left out: ${leftOut.join(', ')}.`]
      : []),
    ...brokenBattles.map(
      (id) => `Battle ${id} had lost entries before this backup. It is kept, but not shown.`,
    ),
    ...(options.undoEndings
      ? [`Passwords, tokens, members and links are as they were then. ${CHECK_AGAIN}`]
      : endingsInWords(endings)),
    ...endings.clubsWithoutOwner.map(
      (name) =>
        `The last owner of the club "${name}" had gone. The first administrator, if there is one, owns it.`,
    ),
    'Everybody with an account must sign in again.',
  ]);
}

/** Somebody who tries a backup out in a new folder must learn that they are aiming at the server's data. */
function warnOfTwoDatabases(command: Command, terminal: Terminal): void {
  if (command.getOptionValueSource('dataDir') !== 'cli' || !placeFor(command.opts()).databaseUrl) return;
  terminal.err(
    'DATABASE_URL is set, so this uses that Postgres server, and not the database in --data-dir.\n',
  );
}

function withDatabase(command: Command, terminal: Terminal, moreHelp = ''): Command {
  return command
    .option('--data-dir <folder>', 'where the embedded database is kept', notEmpty, defaultDataDir())
    .option('--json', 'print JSON')
    .hook('preAction', () => warnOfTwoDatabases(command, terminal))
    .addHelpText(
      'after',
      `\nEnvironment:\n  DATABASE_URL  a Postgres server to use in place of the embedded database${moreHelp}`,
    );
}

export function addBackup(program: Command, terminal: Terminal): void {
  withDatabase(program.command('backup'), terminal)
    .description('save the whole database to a file, even while the server is running')
    .argument('<file>', 'the file to write, such as club.sandtable-backup', notEmpty)
    .action((file: string, options: Options) => backUpTo(file, options, terminal));
}

export function addRestore(program: Command, terminal: Terminal): void {
  const moreHelp =
    '\n  BACKUP_DIR    where --force saves its copy; by default "backups" in the data directory';
  withDatabase(program.command('restore'), terminal, moreHelp)
    .description('fill the database from a backup, while the server is stopped')
    .argument('<file>', 'a backup, from this or any earlier Sandtable', notEmpty)
    .option('--force', 'replace the data that is there, after saving a copy of it')
    .option('--undo-endings', 'also bring back the passwords, tokens, members and people of that time')
    .action((file: string, options: Options) => restoreFrom(file, options, terminal));
}
