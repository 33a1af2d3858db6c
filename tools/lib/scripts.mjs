import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureInstalled } from './install.mjs';
import { root, run } from './processes.mjs';

/** A folder for a passing bundle, gone at exit. It lies where Node can find the packages. */
export function scratchFolder(name) {
  const cache = join(root, 'node_modules', '.cache', 'sandtable');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, `${name}-`));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Bundles tools/src/NAME.ts, and runs it with this process's arguments. `companions` are bundled beside it. */
export async function runScript(name, companions = {}) {
  await ensureInstalled();
  const { build } = await import('esbuild');
  const { bundleOptions } = await import('./esbuild-options.mjs');
  const folder = scratchFolder(name);
  await build(bundleOptions({ [name]: `tools/src/${name}.ts`, ...companions }, folder)).catch(() =>
    process.exit(1),
  );
  const script = join(folder, `${name}.mjs`);
  process.exitCode = await run([process.execPath, '--enable-source-maps', script, ...process.argv.slice(2)]);
}
