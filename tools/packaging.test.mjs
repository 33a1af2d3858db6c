import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertServes, install, scratch, succeed } from './lib/installed.mjs';
import { npm, root } from './lib/processes.mjs';

test('the output of npm pack serves the dashboard', async () => {
  await succeed([...npm(), 'pack', `--pack-destination=${scratch}`], root);
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  await assertServes(await install('from-tarball', join(scratch, tarball)));
});
