import { accessSync, constants, statfsSync } from 'node:fs';

export const MB = 1024 * 1024;

/** The bytes that this user may still write on a folder's disk. A folder that is missing or read-only says nothing of any disk in use. */
export function freeBytesIn(folder: string): number {
  try {
    accessSync(folder, constants.W_OK);
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize;
  } catch {
    return Infinity;
  }
}
