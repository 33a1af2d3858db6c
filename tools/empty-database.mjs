// `node tools/empty-database.mjs DATA_DIR` puts an empty embedded database there, for a test or a drill.
// With `--archive FILE` it writes the archive from which the built command makes a new one.
// Making one takes about ten seconds and copying one does not, so they all share one template.
import { cpSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { lock } from 'proper-lockfile';
import { readJson, root, stopWith } from './lib/processes.mjs';

const { values, positionals } = parseArgs({
  options: { archive: { type: 'string' } },
  allowPositionals: true,
});
const target = values.archive ?? positionals[0] ?? stopWith('Name a data directory.');
const cache = join(root, 'node_modules', '.cache', 'sandtable');
const { version } = readJson(join(root, 'node_modules', '@electric-sql', 'pglite', 'package.json'));
const template = join(cache, `empty-database-${version}`);

async function makeTemplate() {
  const { PGlite } = await import('@electric-sql/pglite');
  const draft = `${template}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft);
  const database = await PGlite.create(join(draft, 'postgres'));
  const archive = await database.dumpDataDir('gzip');
  await database.close();
  writeFileSync(join(draft, 'postgres.tar.gz'), Buffer.from(await archive.arrayBuffer()));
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
if (values.archive) cpSync(join(template, 'postgres.tar.gz'), target);
else cpSync(join(template, 'postgres'), join(target, 'postgres'), { recursive: true });
