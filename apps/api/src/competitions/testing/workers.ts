import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { temporaryDirectory } from '../../testing/test-server';
import { Workshop } from '../rounds/workshop';

const NAME = 'pairing-worker';
const ROOT = resolve(__dirname, '../../../../..');

/** A thread cannot load TypeScript, so a suite that needs one bundles it as the build does. */
export function bundledWorker(): void {
  const folder = temporaryDirectory();
  beforeAll(() => {
    const build = `
      import { build } from 'esbuild';
      import { commandOptions } from './tools/lib/esbuild-options.mjs';
      const [name, folder] = process.argv.slice(1);
      const options = commandOptions(folder);
      await build({ ...options, entryPoints: { [name]: options.entryPoints[name] } });`;
    execFileSync(process.execPath, ['--input-type=module', '-e', build, NAME, folder], { cwd: ROOT });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    jest.spyOn(Workshop.prototype, 'script').mockReturnValue(pathToFileURL(join(folder, `${NAME}.mjs`)));
  });
}
