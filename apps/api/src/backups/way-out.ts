import { UnreadableDatabase } from '../database/embedded-postgres';
import { isCorruption } from '../database/errors';
import { log } from '../logging/log';
import { checkBackup, readBackup } from './reading';
import { backupsOn, shelfOf, type Shelved } from './shelf';
import { hasWholeLogs } from './soundness';

/** Postgres's codes for corrupt data or indexes, an internal error, a missing file and a failed read. */
const DAMAGE = /^(XX00[012]|58P01|58030)$/;

interface Place {
  databaseUrl?: string;
  dataDir: string;
  backupDir?: string;
}

export function isDamage(error: unknown): boolean {
  if (!(error instanceof Object)) return false;
  const { code, cause } = error as { code?: string; cause?: unknown };
  return error instanceof UnreadableDatabase || DAMAGE.test(String(code)) || isDamage(cause);
}

/** The newest of these that can be read to its end. */
export async function newestSound(
  backups: Shelved[],
): Promise<(Shelved & { fingerprint: string }) | undefined> {
  for (const backup of backups) {
    const checked = await checkBackup(backup.file).catch(() => undefined);
    if (checked) return { ...backup, fingerprint: checked.fingerprint };
  }
  return undefined;
}

async function newestUndamaged(shelf: string): Promise<string | undefined> {
  for (const { file } of await backupsOn(shelf)) {
    if (await readBackup(file, hasWholeLogs).catch(() => false)) return file;
  }
  return undefined;
}

/** What somebody can do whose database cannot be used. */
async function wayOut(place: Place): Promise<string> {
  const shelf = shelfOf(place);
  const newest = await newestUndamaged(shelf);
  const none = `There is no sound backup in ${shelf}.`;
  const restore = `  sandtable restore "${newest ?? 'FILE'}"`;
  if (place.databaseUrl)
    return [
      newest ? 'To go on from the newest backup,' : `${none} To go on from another,`,
      `create an empty database, name it in DATABASE_URL, and run:\n${restore}`,
    ].join(' ');
  return [
    newest
      ? 'To go on from the newest backup, run this. It sets the present files aside, and deletes nothing:'
      : `${none} To start empty, choose another data directory. With a backup from elsewhere, run:`,
    `${restore} --data-dir "${place.dataDir}" --force`,
    'If another version of Postgres made the data, first run `sandtable backup` with the Sandtable that has it, and restore that file.',
  ].join('\n');
}

/** For `catch`: adds the way out to an error that says that the database is damaged. */
export function withWayOut(place: Place): (error: unknown) => Promise<never> {
  return async (error) => {
    // From a server, or a pooler in front of it, the other codes mean many things.
    if (!(place.databaseUrl ? isCorruption(error) : isDamage(error))) throw error;
    throw new Error(`${(error as Error).message}\n${await wayOut(place)}`, { cause: error });
  };
}

/** For damage that a running server meets. */
export function logWayOut(place: Place): (err: Error) => Promise<void> {
  return async (err) => log.error({ err }, `The database is damaged. Stop Sandtable. ${await wayOut(place)}`);
}
