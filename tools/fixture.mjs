// `npm run fixture [-- --force]` makes this version's fixture, which every later version must restore.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureInstalled } from './lib/install.mjs';
import { exitOnSignals, readJson, root, stopWith } from './lib/processes.mjs';
import { scratchFolder } from './lib/scripts.mjs';

const args = process.argv.slice(2);
if (args.some((arg) => arg !== '--force')) stopWith('Usage: npm run fixture [-- --force]');
const folder = join(root, 'apps', 'api-e2e', 'fixtures', readJson(join(root, 'package.json')).version);
if (existsSync(folder) && args.length === 0) {
  stopWith(
    `${relative(root, folder)} exists. Once its version is released it must never change. Until then, \`npm run fixture -- --force\` replaces it.`,
  );
}
await ensureInstalled();
exitOnSignals();

const { build } = await import('esbuild');
const { bundleOptions } = await import('./lib/esbuild-options.mjs');
const scratch = scratchFolder('fixture');
const [draft, dataDir] = ['draft', 'data'].map((name) => join(scratch, name));
await build(bundleOptions({ maker: 'apps/api-e2e/src/app/releases/testing/make-fixture.ts' }, scratch));
execFileSync(process.execPath, [join(root, 'tools', 'empty-database.mjs'), dataDir]);
mkdirSync(draft);

process.setSourceMapsEnabled(true);
const { makeFixture } = await import(pathToFileURL(join(scratch, 'maker.mjs')));
await makeFixture(draft, dataDir);
rmSync(folder, { recursive: true, force: true });
cpSync(draft, folder, { recursive: true });
console.log(`Made ${relative(root, folder)}.`);
