import { spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { assertServes, install, scratch, succeed } from './lib/installed.mjs';
import { root } from './lib/processes.mjs';

const listing = spawnSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
  cwd: root,
  encoding: 'utf8',
});

test(
  'an install from a git URL serves the dashboard',
  { skip: listing.status !== 0 && 'it needs git and a clone' },
  async () => {
    // A repository of the working tree, so that changes not yet committed are tested too.
    const repository = join(scratch, 'repository');
    for (const file of listing.stdout.split('\0').filter((name) => name && existsSync(join(root, name)))) {
      cpSync(join(root, file), join(repository, file));
    }
    const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
    const git = ['git', ...settings.flatMap((setting) => ['-c', setting])];
    for (const args of [['init'], ['add', '.'], ['commit', '--no-verify', '-m', 'Test']])
      await succeed([...git, ...args], repository);
    await assertServes(await install('from-git', `git+${pathToFileURL(repository)}`));
  },
);
