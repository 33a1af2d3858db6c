// Backups must not fill the disk that the database needs.
import { freeBytesIn, MB } from '@sandtable/server-platform';
import { rm, stat } from 'node:fs/promises';
import { BackupFailure } from './format';
import { surplusOf, type StoredBackup } from './backup-folder';

/** A backup matters more than a new photo, and so may use half of the reserve. The rest is for battles under way. */
export function requireRoom(folder: string, reserveBytes: number, bytes = 0): void {
  if (freeBytesIn(folder) - bytes >= reserveBytes / 2) return;
  throw new BackupFailure(
    `There is no room for a backup in ${folder}: it would leave less than ${Math.ceil(reserveBytes / 2 / MB)} MB free.`,
  );
}

async function bytesOf(backups: StoredBackup[]): Promise<number> {
  const facts = await Promise.all(backups.map(({ file }) => stat(file).catch(() => undefined)));
  return facts.reduce((sum, each) => sum + (each?.size ?? 0), 0);
}

/**
 * Deletes one database's surplus backups. It keeps fewer of each kind, but never none, where they would otherwise take
 * more than half of the room that the disk has beyond its reserve. Says how many of each kind it kept.
 */
export async function rotate(
  backups: StoredBackup[],
  { keep, roomBytes, spared }: { keep: number; roomBytes: number; spared?: string },
): Promise<number> {
  const allowed = (roomBytes + (await bytesOf(backups))) / 2;
  const keptWith = (each: number): StoredBackup[] => {
    const surplus = surplusOf(backups, each);
    return backups.filter((backup) => backup.file === spared || !surplus.includes(backup));
  };
  let each = keep;
  while (each > 1 && (await bytesOf(keptWith(each))) > allowed) each -= 1;
  const kept = keptWith(each);
  for (const backup of backups) if (!kept.includes(backup)) await rm(backup.file, { force: true });
  return each;
}
