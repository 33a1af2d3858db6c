import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const executable = (name) => (process.platform === 'win32' ? `${name}.exe` : name);

function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, executable(name)));
}

function newestFirst(parent, pattern, ...rest) {
  const names = existsSync(parent) ? readdirSync(parent).filter((name) => pattern.test(name)) : [];
  names.sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  return names.map((name) => join(parent, name, ...rest));
}

/** The folder of a Postgres server's programs. Most systems keep it off the PATH. */
export function findPostgres() {
  const server = ['bin', executable('postgres')];
  const found = [
    ...onPath('postgres'),
    ...newestFirst('/usr/lib/postgresql', /^\d/, ...server),
    ...newestFirst('/usr', /^pgsql-/, ...server),
    ...['/opt/homebrew/opt', '/usr/local/opt'].flatMap((opt) => newestFirst(opt, /^postgresql/, ...server)),
    ...newestFirst(join(process.env.ProgramFiles ?? '/', 'PostgreSQL'), /^\d/, ...server),
  ].find(existsSync);
  return found && dirname(realpathSync(found));
}

export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const windowsFolders = ['ProgramFiles', 'ProgramFiles(x86)', 'LOCALAPPDATA'].flatMap(
    (name) => process.env[name] ?? [],
  );
  return [
    // The same engine without a browser's windows, which takes about a third less processor time.
    ...onPath('chromium-headless-shell'),
    ...['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'].flatMap(onPath),
    ...['Google Chrome', 'Chromium'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...windowsFolders.map((folder) => join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')),
    ...windowsFolders.map((folder) => join(folder, 'Microsoft', 'Edge', 'Application', 'msedge.exe')),
  ].find(existsSync);
}
