import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Making an embedded database takes seconds, and copying an empty one does not. */
export async function copyEmptyDatabase(dataDir: string): Promise<void> {
  await promisify(execFile)(process.execPath, [
    join(__dirname, '../../../tools/empty-database.mjs'),
    dataDir,
  ]);
}
