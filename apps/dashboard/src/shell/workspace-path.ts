import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Finds a file of the workspace during the build. Next may be started from the workspace or from the app. */
export function workspacePath(path: string, from = process.cwd()): string {
  const found = join(/* turbopackIgnore: true */ from, path);
  return existsSync(found) || from === dirname(from) ? found : workspacePath(path, dirname(from));
}
