import { Sandbox } from '@sandtable/test-kit';
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';

/** A sandbox that runs the `sandtable` command as it is shipped. The bundle is gone at exit. */
export function commandSandbox(): Sandbox {
  const folder = join(dirname(process.argv[1] as string), 'command');
  execFileSync(process.execPath, ['tools/bundle.mjs', folder], { stdio: 'inherit' });
  return new Sandbox(join(folder, 'cli'));
}
