// Bundles the command and the server, without the dashboard, to DIR/cli. DIR is dist unless one is given.
import { build } from 'esbuild';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { commandOptions } from './lib/esbuild-options.mjs';
import { root } from './lib/processes.mjs';

const folder = resolve(process.argv[2] ?? join(root, 'dist'));
const outdir = join(folder, 'cli');

// Only an earlier bundle is cleared: the folder could be anybody's.
if (existsSync(join(outdir, 'sandtable.mjs'))) rmSync(outdir, { recursive: true });
mkdirSync(outdir, { recursive: true });

// Packages are not bundled, so a bundle outside the checkout needs a way to them.
const packages = join(folder, 'node_modules');
if (!(folder + sep).startsWith(root + sep) && !existsSync(packages)) {
  symlinkSync(join(root, 'node_modules'), packages, 'junction');
}

// esbuild has already printed why.
await build(commandOptions(outdir)).catch(() => process.exit(1));
