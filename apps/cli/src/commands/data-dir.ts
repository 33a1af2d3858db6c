import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';

/** Where each system expects a program to keep one user's data. */
export function defaultDataDir(platform = process.platform, env = process.env, home = homedir()): string {
  if (platform === 'win32') {
    return win32.join(env['LOCALAPPDATA'] || win32.join(home, 'AppData', 'Local'), 'Sandtable');
  }
  if (platform === 'darwin') return posix.join(home, 'Library', 'Application Support', 'Sandtable');
  const chosen = env['XDG_DATA_HOME'] ?? '';
  return posix.join(posix.isAbsolute(chosen) ? chosen : posix.join(home, '.local', 'share'), 'sandtable');
}
