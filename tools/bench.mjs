import { join } from 'node:path';
import { buildOrStop } from './lib/build.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { startPostgres } from './lib/postgres.mjs';
import { exitOnSignals, root, stopWith } from './lib/processes.mjs';
import { findChromium, findPostgres } from './lib/programs.mjs';
import { runScript } from './lib/scripts.mjs';

const IN_A_BROWSER = ['features', 'pages', 'replay'];

exitOnSignals();

if (!process.argv.includes('--help')) {
  const programs = findPostgres() ?? stopWith('The benchmark needs the programs of a Postgres server.');
  await ensureInstalled(join(root, 'tools', 'peers'));
  const named = process.argv.slice(2).filter((each) => !each.startsWith('-'));
  if (named.length === 0 || named.some((name) => IN_A_BROWSER.includes(name))) {
    process.env.CHROMIUM = findChromium() ?? stopWith('The benchmark of pages needs Chromium or Chrome.');
    await ensureInstalled();
    await buildOrStop();
  }
  process.env.BENCH_DATABASE_URL = await startPostgres(programs, { fsync: true });
}

const processes = ['sandtable', 'bare-apollo', 'bare-answers', 'emmett', 'boardgame', 'decisions'];
await runScript(
  'bench',
  Object.fromEntries(processes.map((name) => [name, `tools/src/bench/processes/${name}.ts`])),
);
