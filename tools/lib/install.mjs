import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { npm, readJson, root, run, stopWith } from './processes.mjs';

function installedVersion(folder) {
  try {
    return readJson(join(folder, 'package.json')).version;
  } catch {
    return undefined;
  }
}

/** The lockfile's packages that are absent or at another version. It reads the packages, not timestamps. */
export function stalePackages(checkout) {
  const { packages } = readJson(join(checkout, 'package-lock.json'));
  const lists = (allowed, value) => allowed?.includes(value) ?? true;
  return Object.entries(packages)
    .filter(([path, locked]) => {
      if (path === '') return false;
      const version = installedVersion(join(checkout, path));
      if (version !== undefined) return version.replace(/^v/, '') !== locked.version;
      // A native package for this platform is needed, though optional. Linux has one for each C library.
      const isNative = locked.os && lists(locked.os, process.platform) && lists(locked.cpu, process.arch);
      return !locked.optional || (isNative && !locked.libc);
    })
    .map(([path]) => path);
}

/** Installs the locked packages unless they are all there. None of them needs its install script. */
export async function ensureInstalled(folder = root) {
  if (stalePackages(folder).length === 0) return;
  console.error('Installing packages...');
  const verb = existsSync(join(folder, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  // An outer `npm install --global` or `npm pack --dry-run` hands its settings down.
  const here = ['--global=false', '--dry-run=false', `--prefix=${folder}`];
  const code = await run([...npm(), ...verb, ...flags, ...here], { stdio: ['ignore', 2, 2] });
  if (code !== 0) stopWith('The packages could not be installed; npm has said why above.');
}
