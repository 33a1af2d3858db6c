// Runs the API, restarted whenever its code or a library's changes, behind `next dev`.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureInstalled } from './lib/install.mjs';
import { exitCodeOf, launch, root, run, tool } from './lib/processes.mjs';
import { scratchFolder } from './lib/scripts.mjs';

const { values: settings } = parseArgs({
  options: {
    port: { type: 'string', default: '3000' },
    'api-port': { type: 'string', default: '4000' },
    'data-dir': { type: 'string', default: join(root, '.sandtable') },
  },
});

await ensureInstalled();
const { context } = await import('esbuild');
const { commandOptions } = await import('./lib/esbuild-options.mjs');

const folder = join(scratchFolder('dev'), 'cli');
const serve = [process.execPath, '--enable-source-maps', join(folder, 'sandtable.mjs'), 'serve'];
await run([process.execPath, 'tools/explorers.mjs', join(folder, '..')]);
const env = {
  TRUSTED_PROXIES: 'loopback',
  PUBLIC_URL: process.env.PUBLIC_URL ?? `http://localhost:${settings.port}`,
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
  const child = launch([...serve, '--port', settings['api-port'], '--data-dir', settings['data-dir']], {
    env,
  });
  api = { child, ended: exitCodeOf(child) };
}

const options = commandOptions(folder);
const restart = { name: 'restart', setup: (build) => build.onEnd(restartApi) };
const watcher = await context({ ...options, plugins: [...options.plugins, restart] });
await watcher.watch();

process.exitCode = await run([...tool('next'), 'dev', '--hostname', 'localhost', '--port', settings.port], {
  cwd: join(root, 'apps', 'dashboard'),
  env: { SANDTABLE_API: `http://127.0.0.1:${settings['api-port']}` },
});
await watcher.dispose();
await stopApi();
