import { isCorruption, log, UnreadableDatabase } from '@sandtable/server-platform';
import { checkBackup, readBackup } from './reading';
import { backupsIn, backupFolderOf, type StoredBackup } from './backup-folder';
import { hasWholeLogs } from './integrity-checks';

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
  backups: StoredBackup[],
): Promise<(StoredBackup & { fingerprint: string }) | undefined> {
  for (const backup of backups) {
    const checked = await checkBackup(backup.file).catch(() => undefined);
    if (checked) return { ...backup, fingerprint: checked.fingerprint };
  }
  return undefined;
}

/** The newest backup that can be read, and if that has broken logs, the newest that has none. */
async function choicesIn(backupFolder: string): Promise<{ newest?: string; whole?: string }> {
  let newest: string | undefined;
  for (const { file } of await backupsIn(backupFolder)) {
    const isWhole = await readBackup(file, hasWholeLogs).catch(() => undefined);
    if (isWhole) return newest ? { newest, whole: file } : { newest: file };
    if (isWhole === false) newest ??= file;
  }
  return { newest };
}

/** What somebody can do whose database cannot be used. */
async function recoveryAdvice(place: Place): Promise<string> {
  const backupFolder = backupFolderOf(place);
  const { newest, whole } = await choicesIn(backupFolder);
  const { databaseUrl, dataDir } = place;
  return [
    newest
      ? 'To go on from the newest backup,'
      : `There is no sound backup in ${backupFolder}. With one from elsewhere,`,
    databaseUrl
      ? ' create an empty database, name it in DATABASE_URL, and run:'
      : ' run this. It sets the present files aside, and deletes nothing:',
    `\n  sandtable restore "${newest ?? 'FILE'}"${databaseUrl ? '' : ` --data-dir "${dataDir}" --force`}`,
    whole && `\nThat backup has battles that have lost entries. The newest with none is "${whole}".`,
    !databaseUrl && !newest && '\nTo start empty, choose another data directory.',
    !databaseUrl &&
      '\nIf another version of Sandtable can open the data, first run `sandtable backup` with that one, and restore its file.',
  ]
    .filter(Boolean)
    .join('');
}

/** For `catch`: adds advice on recovery to an error that says that the database is damaged. */
export function withRecoveryAdvice(place: Place): (error: unknown) => Promise<never> {
  return async (error) => {
    // From a server, or a pooler in front of it, the other codes mean many things.
    if (!(place.databaseUrl ? isCorruption(error) : isDamage(error))) throw error;
    throw new Error(`${(error as Error).message}\n${await recoveryAdvice(place)}`, { cause: error });
  };
}

/** For damage that a running server meets. */
export function logRecoveryAdvice(place: Place): (err: Error) => Promise<void> {
  return async (err) =>
    log.error({ err }, `The database is damaged. Stop Sandtable. ${await recoveryAdvice(place)}`);
}
