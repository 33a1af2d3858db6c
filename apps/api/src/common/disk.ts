import { statfsSync } from 'node:fs';

export const MB = 1024 * 1024;

/** The bytes that this user may still write on a folder's disk. No limit is known for a folder that is not there. */
export function freeBytesIn(folder: string): number {
  try {
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize;
  } catch {
    return Infinity;
  }
}
