// Runs the API, restarted whenever its code or a library's changes.
import { context } from 'esbuild';
import { join } from 'node:path';
import { commandOptions } from './lib/esbuild-options.mjs';
import { exitCodeOf, launch, root, run } from './lib/processes.mjs';
import { scratchFolder } from './lib/scripts.mjs';

const folder = join(scratchFolder('dev'), 'cli');
const serve = [process.execPath, '--enable-source-maps', join(folder, 'sandtable.mjs'), 'serve'];
await run([process.execPath, 'tools/explorers.mjs', join(folder, '..')]);
const env = {
  TRUSTED_PROXIES: 'loopback',
  PUBLIC_URL: process.env.PUBLIC_URL ?? 'http://localhost:3000',
};
let api;

async function stopApi() {
  api?.child.kill();
  await api?.ended;
}

async function restartApi({ errors }) {
  // The last good build keeps running while the code is broken.
  if (errors.length > 0) return;
  await stopApi();
  const child = launch([...serve, `--data-dir=${join(root, '.sandtable')}`, ...process.argv.slice(2)], {
    env,
  });
  api = { child, ended: exitCodeOf(child) };
}

const options = commandOptions(folder);
const restart = { name: 'restart', setup: (build) => build.onEnd(restartApi) };
const watcher = await context({ ...options, plugins: [...options.plugins, restart] });
await watcher.watch();

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => watcher.dispose().then(stopApi));
