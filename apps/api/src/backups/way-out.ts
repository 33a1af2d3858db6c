import { UnreadableDatabase } from '../database/embedded-postgres';
import { checkBackup } from './reading';
import { backupsOn, shelfOf, type Shelved } from './shelf';

/** Postgres's codes for corrupt data or indexes, an internal error, a missing file and a failed read. */
const DAMAGE = /^(XX00[012]|58P01|58030)$/;

interface Folders {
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

/** What somebody can do whose embedded database cannot be used. */
export async function wayOut(folders: Folders): Promise<string> {
  const shelf = shelfOf(folders);
  const newest = await newestSound(await backupsOn(shelf));
  return [
    newest
      ? 'To go on from the newest backup, run this. It sets the present files aside, and deletes nothing:'
      : `There is no sound backup in ${shelf}. To start empty, choose another data directory. With a backup from elsewhere, run:`,
    `  sandtable restore "${newest?.file ?? 'FILE'}" --data-dir "${folders.dataDir}" --force`,
    'If another version of Sandtable can open the data, first run `sandtable backup` with that one, and restore its file.',
  ].join('\n');
}

/** For `catch`: adds the way out to an error that says that the embedded database is damaged. */
export function withWayOut(options: Folders & { databaseUrl?: string }): (error: unknown) => Promise<never> {
  return async (error) => {
    if (options.databaseUrl || !isDamage(error)) throw error;
    throw new Error(`${(error as Error).message}\n${await wayOut(options)}`, { cause: error });
  };
}
