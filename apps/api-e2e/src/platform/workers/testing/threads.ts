import { temporaryDirectory } from '@sandtable/test-kit/jest';
import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const ROOT = resolve(__dirname, '../../../../../..');

/** Bundles the threads' script for a suite, as the build does it. It knows the shipped games alone. */
export function realThreads(): URL {
  const folder = temporaryDirectory();
  beforeAll(() => {
    const build = `
      import { build } from 'esbuild';
      import { bundleOptions } from './tools/lib/esbuild-options.mjs';
      await build({ ...bundleOptions({}, process.argv[1]), sourcemap: false });`;
    execFileSync(process.execPath, ['--input-type=module', '-e', build, folder], { cwd: ROOT });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  });
  return pathToFileURL(join(folder, 'worker-thread.mjs'));
}
