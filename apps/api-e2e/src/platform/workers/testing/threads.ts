import { temporaryDirectory } from '@sandtable/test-kit/jest';
import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Workshop } from '../../../../../../libs/server/platform/src/workers/workshop';

const ROOT = resolve(__dirname, '../../../../../..');

/** Gives a suite real threads, bundled as the build does it. They know the shipped games alone. */
export function realThreads(): void {
  const folder = temporaryDirectory();
  let script: jest.SpyInstance;
  beforeAll(() => {
    const build = `
      import { build } from 'esbuild';
      import { bundleOptions } from './tools/lib/esbuild-options.mjs';
      await build({ ...bundleOptions({}, process.argv[1]), sourcemap: false });`;
    execFileSync(process.execPath, ['--input-type=module', '-e', build, folder], { cwd: ROOT });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    script = jest
      .spyOn(Workshop.prototype, 'script')
      .mockReturnValue(pathToFileURL(join(folder, 'workshop-thread.mjs')));
  });
  afterAll(() => script.mockRestore());
}
