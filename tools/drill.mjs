// Bundles the command with the drills, and runs those in this process, so that one exit clears everything away.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureInstalled } from './lib/install.mjs';
import { exitOnSignals, root, stopWith } from './lib/processes.mjs';
import { scratchFolder } from './lib/scripts.mjs';

if (process.platform === 'win32') stopWith('The drills use signals that Windows lacks. Run them under WSL.');
await ensureInstalled();
exitOnSignals();

// A short drill's processes live for seconds, however it was started.
if (process.argv.includes('--short')) {
  const brief = JSON.stringify(join(root, 'tools', 'lib', 'brief-process.cjs'));
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --require ${brief}`;
  await import('./lib/brief-process.cjs');
}

const { build } = await import('esbuild');
const { commandOptions } = await import('./lib/esbuild-options.mjs');
const bundle = scratchFolder('drill');
const options = commandOptions(bundle);
const companions = join(root, 'tools', 'src', 'drill', 'processes');
const entryPoints = { ...options.entryPoints, drill: 'tools/src/drill.ts' };
for (const file of readdirSync(companions)) {
  entryPoints[basename(file, '.ts')] = join(companions, file);
}
await build({ ...options, entryPoints }).catch(() => process.exit(1));
// Only --require reaches the database's thread, and it takes CommonJS.
const recorder = { recorder: 'tools/src/drill/power-cuts/recorder.ts' };
await build({
  ...options,
  entryPoints: recorder,
  plugins: [],
  format: 'cjs',
  splitting: false,
  outExtension: { '.js': '.cjs' },
});

process.setSourceMapsEnabled(true);
const { main } = await import(pathToFileURL(join(bundle, 'drill.mjs')));
await main(bundle);
