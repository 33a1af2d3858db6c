// The folder of automatic backups. A name says all that rotation needs: whose data it is, and when it was taken.
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { EXTENSION, type Header } from './format';

export interface Shelved {
  file: string;
  /** In UTC, as 2026-12-25T15-04-05.678Z. */
  time: string;
  /** The start of the installation's id. */
  owner: string;
}

const NAME = /^auto-(\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z)-([\da-f]{8})\.sandtable-backup$/;
/** How much of a time names its hour, its day and its month. */
const PERIODS = ['2026-12-25T15', '2026-12-25', '2026-12'].map(({ length }) => length);

export function shelfOf({ dataDir, backupDir }: { dataDir: string; backupDir?: string }): string {
  return backupDir ? resolve(backupDir) : resolve(dataDir, 'backups');
}

export function ownerFor(installation: string): string {
  return installation.slice(0, 8);
}

/** Windows allows no colon in a name. */
export function timeForName(time: string): string {
  return time.replaceAll(':', '-');
}

export function takenAt({ time }: Shelved): number {
  return Date.parse(time.replace(/T(\d\d)-(\d\d)-/, 'T$1:$2:'));
}

export function nameFor(kind: 'auto' | 'before-restore', { createdAt, installation }: Header): string {
  return `${kind}-${timeForName(createdAt)}-${ownerFor(installation)}${EXTENSION}`;
}

/** The newest first. */
export async function backupsOn(shelf: string): Promise<Shelved[]> {
  const names = await readdir(shelf).catch(() => []);
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, time, owner] = NAME.exec(name) ?? [];
      return time && owner ? [{ file: join(shelf, name), time, owner }] : [];
    });
}

/**
 * Of one installation's backups, newest first, those that are not kept. Kept are the newest few, and the first of each
 * of the last few hours, days and months that have any. So no burst of backups pushes out the older ones.
 */
export function surplusOf(backups: Shelved[], keep: number): Shelved[] {
  const firstOfEach = PERIODS.flatMap((length) => {
    const byPeriod = new Map(backups.map((backup) => [backup.time.slice(0, length), backup]));
    return [...byPeriod.values()].slice(0, keep);
  });
  return backups.slice(keep).filter((backup) => !firstOfEach.includes(backup));
}
