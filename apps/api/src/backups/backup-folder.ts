// The folder of automatic backups. A name says all that rotation needs: whose data it is, and when it was taken.
import { placeOf, type DatabasePlace } from '@sandtable/server-platform';
import { createHash } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { cannot } from './file-failure';
import { EXTENSION, type Header } from './format';

export interface StoredBackup {
  file: string;
  /** In UTC, as 2026-12-25T15-04-05.678Z. */
  time: string;
  /** The start of the installation's id. */
  owner: string;
}

const NAME = /^auto-(\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z)-([\da-f]{8})\.sandtable-backup$/;
/** How much of a time names its hour, its day and its month. */
const PERIODS = ['2026-12-25T15', '2026-12-25', '2026-12'].map(({ length }) => length);

/** In a `BACKUP_DIR`, this file names the data directory whose backups lie at its top. */
const CLAIM = '.data-directory';

interface Folders extends DatabasePlace {
  backupDir?: string;
}

function folderName(label: string, identity: string): string {
  return `${label.replace(/[^\w-]/g, '_')}-${createHash('sha256').update(identity).digest('hex').slice(0, 8)}`;
}

function isClaimedByAnother(folder: string, dataDir: string): boolean {
  const claim = join(folder, CLAIM);
  const claimant = existsSync(claim) ? readFileSync(claim, 'utf8') : dataDir;
  // A data directory that has been moved or lost must find its backups again.
  return existsSync(claimant) && (!existsSync(dataDir) || realpathSync(claimant) !== realpathSync(dataDir));
}

/** Each database has a folder of its own, since a restored copy has the same id as its original. */
export function backupFolderOf({ databaseUrl, dataDir, backupDir }: Folders): string {
  const folder = backupDir ? resolve(backupDir) : resolve(dataDir, 'backups');
  if (databaseUrl) {
    const place = placeOf(databaseUrl);
    const options = new URLSearchParams(databaseUrl.split('?')[1]);
    const whereabouts = ['host', 'port', 'options'].map((name) => options.get(name));
    return join(folder, folderName(basename(place), JSON.stringify([place, ...whereabouts])));
  }
  const own = join(folder, folderName('embedded', resolve(dataDir)));
  return backupDir && (existsSync(own) || isClaimedByAnother(folder, dataDir)) ? own : folder;
}

/** Makes the folder, for its owner alone, and gives its path. */
export function prepareBackupFolder(folders: Folders): string {
  const { backupDir, dataDir } = folders;
  const backupFolder = backupFolderOf(folders);
  try {
    mkdirSync(backupFolder, { recursive: true, mode: 0o700 });
    accessSync(backupFolder, constants.W_OK);
    if (backupDir && backupFolder === resolve(backupDir))
      writeFileSync(join(backupFolder, CLAIM), resolve(dataDir), { mode: 0o600 });
  } catch (error) {
    cannot(backupDir ? 'write in BACKUP_DIR,' : 'write in', backupFolder)(error);
  }
  return backupFolder;
}

export function ownerFor(installation: string): string {
  return installation.slice(0, 8);
}

/** Windows allows no colon in a name. */
export function timeForName(time: string): string {
  return time.replaceAll(':', '-');
}

export function takenAt({ time }: StoredBackup): number {
  return Date.parse(time.replace(/T(\d\d)-(\d\d)-/, 'T$1:$2:'));
}

export function nameFor(kind: 'auto' | 'before-restore', { createdAt, installation }: Header): string {
  return `${kind}-${timeForName(createdAt)}-${ownerFor(installation)}${EXTENSION}`;
}

/** The newest first. */
export async function backupsIn(backupFolder: string): Promise<StoredBackup[]> {
  const names = await readdir(backupFolder).catch(() => []);
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, time, owner] = NAME.exec(name) ?? [];
      return time && owner ? [{ file: join(backupFolder, name), time, owner }] : [];
    });
}

/**
 * Of one installation's backups, newest first, those that are not kept. Kept are the newest few, and the first of each
 * of the last few hours, days and months that have any. So no burst of backups pushes out the older ones.
 */
export function surplusOf(backups: StoredBackup[], keep: number): StoredBackup[] {
  const firstOfEach = PERIODS.flatMap((length) => {
    const byPeriod = new Map(backups.map((backup) => [backup.time.slice(0, length), backup]));
    return [...byPeriod.values()].slice(0, keep);
  });
  return backups.slice(keep).filter((backup) => !firstOfEach.includes(backup));
}
