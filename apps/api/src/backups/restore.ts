import { giveFreshDice } from '@sandtable/server-battles';
import { forgetUnconfirmedEmail } from '@sandtable/server-identity';
import { forgetUnsent } from '@sandtable/server-notifications';
import {
  DirectoryInUse,
  lockDirectory,
  MIGRATION_LOCK,
  postgresDirectoryIn,
  PULSE,
  type DatabasePlace,
} from '@sandtable/server-platform';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { migrationsIn, quoted, tablesIn } from './catalogue';
import { inWords, namingThe, onEmbedded, onServer } from './connecting';
import { contentsOf } from './dumping';
import { findEndings, repeatEndings, type RepeatedEndings } from './endings/repeating';
import { BackupFailure, holdsData, type Header, type Watch } from './format';
import { knowsAll, load, strangersIn } from './loading';
import { checkBackup, readBackup, tooNew } from './reading';
import { nameFor, prepareBackupFolder, timeForName } from './backup-folder';
import { hideBrokenBattles } from './integrity-checks';
import { isDamage, withRecoveryAdvice } from './recovery-advice';
import { syncFolder, writeBackup } from './writing';

export interface RestoreOptions extends DatabasePlace, Watch {
  /** Where the safety copy goes. */
  backupDir?: string;
  /** Replaces data that is there, after saving it. */
  force?: boolean;
  /** Gives back the access that has ended since the backup, as after a break-in. */
  undoEndings?: boolean;
}

export interface Restored {
  header: Header;
  /** What was there before: a backup, or the folder of an embedded database that could not be read. */
  safetyCopy?: string;
  /** Tables in the backup that are not Sandtable's. */
  leftOut: string[];
  /** Battles that had lost entries before the backup was made. They are kept, unseen. */
  brokenBattles: string[];
  endings: RepeatedEndings;
}

/**
 * Sessions that are at work, or were just now, and those of a server, even a suspended one. A pooler's idle connections
 * are neither. Other roles' sessions show only their names; a server's role may differ from the one that restores.
 */
const OTHER_SESSIONS = `SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()
  AND (usename = current_user AND (state <> 'idle' OR state_change > clock_timestamp() - interval '1 second')
       OR application_name = 'sandtable' AND (state IS NULL OR query = '${PULSE}'))`;

function inUse(place: DatabasePlace): Error {
  return new BackupFailure(
    `A Sandtable server, or another program, is using ${inWords(place)}. Stop it first.`,
  );
}

/** A server that starts meanwhile waits for the lock. One that has just stopped takes a moment to disappear. */
async function waitToBeAlone(manager: EntityManager, place: DatabasePlace): Promise<void> {
  for (let tries = 0; tries < 20; tries += 1) {
    const [{ locked }] = await manager.query<[{ locked: boolean }]>(
      'SELECT pg_try_advisory_xact_lock($1) AS locked, pg_stat_clear_snapshot()',
      [MIGRATION_LOCK],
    );
    if (locked && (await manager.query<unknown[]>(OTHER_SESSIONS)).length === 0) return;
    await sleep(100);
  }
  throw inUse(place);
}

/** What a newer Sandtable made cannot be told from a stranger's, and going back to an older one must be possible. */
async function refuseSharedSchema(manager: EntityManager, place: DatabasePlace): Promise<void> {
  const migrations = await migrationsIn(manager);
  const strangers = knowsAll(migrations) ? await strangersIn(manager, migrations) : [];
  if (strangers.length === 0) return;
  throw new BackupFailure(
    `A restore would delete what is not Sandtable's from ${inWords(place)}: ${strangers.slice(0, 5).join(', ')}. Restore into an empty database.`,
  );
}

async function keepWhatIsThere(manager: EntityManager, options: RestoreOptions): Promise<string | undefined> {
  const present = await contentsOf(manager);
  if (!present || !holdsData(present.header)) return undefined;
  if (!options.force)
    throw new BackupFailure(
      `There is data in ${inWords(options)}. To replace it, add --force, which first saves a copy of it.`,
    );
  const file = join(prepareBackupFolder(options), nameFor('before-restore', present.header));
  await writeBackup(file, present, options);
  return file;
}

/** One transaction, so a failure or a crash at any point leaves the database as it was. */
function replaceContents(database: EntityManager, file: string, options: RestoreOptions): Promise<Restored> {
  return database.transaction('READ COMMITTED', async (manager) => {
    if (options.databaseUrl) {
      await waitToBeAlone(manager, options);
      await refuseSharedSchema(manager, options);
      // Nothing can then be written that the safety copy lacks.
      for (const { name } of await tablesIn(manager)) await manager.query(`LOCK TABLE ${quoted(name)}`);
    }
    const safetyCopy = await keepWhatIsThere(manager, options);
    return readBackup(file, async (contents) => {
      const known = await findEndings(manager, file, contents.header, options);
      const leftOut = await load(manager, contents, options);
      const endings = await repeatEndings(manager, known, contents.header, options.undoEndings);
      const brokenBattles = await hideBrokenBattles(manager);
      await giveFreshDice(manager, Date.parse(contents.header.createdAt));
      await forgetUnconfirmedEmail(manager);
      await forgetUnsent(manager);
      options.signal?.throwIfAborted();
      return { header: contents.header, safetyCopy, leftOut, brokenBattles, endings };
    });
  });
}

/** The new database is built beside the old files, which are then renamed and kept. */
async function replaceUnreadable(
  directory: string,
  file: string,
  options: RestoreOptions,
): Promise<Restored> {
  const staging = `${directory}.restoring`;
  const safetyCopy = `${directory}-set-aside-${timeForName(new Date().toISOString())}`;
  const clear = (): Promise<void> => rm(staging, { recursive: true, force: true, maxRetries: 5 });
  await clear();
  try {
    const restored = await onEmbedded(staging, (manager) => replaceContents(manager, file, options));
    await rename(directory, safetyCopy);
    await rename(staging, directory).catch(async (error: unknown) => {
      await rename(safetyCopy, directory);
      throw error;
    });
    await syncFolder(options.dataDir);
    return { ...restored, safetyCopy };
  } finally {
    await clear();
  }
}

async function restoreEmbedded(file: string, options: RestoreOptions): Promise<Restored> {
  const directory = postgresDirectoryIn(options.dataDir);
  const unlock = await lockDirectory(options.dataDir).catch((error: unknown) => {
    throw error instanceof DirectoryInUse ? inUse(options) : error;
  });
  try {
    return await onEmbedded(directory, (manager) => replaceContents(manager, file, options));
  } catch (error) {
    if (!isDamage(error) || !existsSync(directory)) throw error;
    if (options.force) return await replaceUnreadable(directory, file, options);
    throw new BackupFailure(`${(error as Error).message}\nTo set its files aside and restore, add --force.`);
  } finally {
    await unlock();
  }
}

/** Makes the database hold what the backup holds, migrated to this version, or leaves it as it was. */
export async function restore(file: string, options: RestoreOptions): Promise<Restored> {
  const { header } = await checkBackup(file, options);
  if (!knowsAll(header.migrations)) throw tooNew(file);
  const { databaseUrl } = options;
  const restoring = databaseUrl
    ? onServer(databaseUrl, (manager) => replaceContents(manager, file, options)).catch(
        withRecoveryAdvice(options),
      )
    : restoreEmbedded(file, options);
  return restoring.catch(namingThe(options));
}
