import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { WORKSPACE } from '../workspace';

/** Making an embedded database takes seconds, and copying an empty one does not. Gives the folder back. */
export function copyEmptyDatabase(dataDir: string): string {
  execFileSync(process.execPath, [join(WORKSPACE, 'tools', 'empty-database.mjs'), dataDir]);
  return dataDir;
}
