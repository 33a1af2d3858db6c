// `node tools/empty-database.mjs DATA_DIR` puts an empty embedded database there, for a test or a drill.
// Making one takes about ten seconds and copying one does not, so they all share one template.
import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { readJson, root, stopWith } from './lib/processes.mjs';

const dataDir = process.argv[2] ?? stopWith('Name a data directory.');
const cache = join(root, 'node_modules', '.cache', 'sandtable');
const { version } = readJson(join(root, 'node_modules', '@electric-sql', 'pglite', 'package.json'));
const template = join(cache, `embedded-${version}`);

async function makeTemplate() {
  const { PGlite } = await import('@electric-sql/pglite');
  const draft = `${template}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, template);
}

if (!existsSync(template)) {
  mkdirSync(cache, { recursive: true });
  // PGlite blocks this thread, so the lock is not refreshed meanwhile.
  const retries = { retries: 1000, factor: 1, minTimeout: 200 };
  const release = await lock(template, { realpath: false, stale: 120_000, retries });
  if (!existsSync(template)) await makeTemplate();
  await release();
}
cpSync(template, join(dataDir, 'postgres'), { recursive: true });
