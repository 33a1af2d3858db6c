import { transform } from '@swc/core';
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readJson, root } from './processes.mjs';

/** By path and source, since several bundles read the same files. */
const transformed = new Map();

/** NestJS and TypeORM need decorator metadata, which esbuild does not emit. */
const decorators = {
  name: 'swc-decorators',
  setup(build) {
    build.onLoad({ filter: /(apps[\\/]api|libs[\\/]server)[\\/].*\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      const known = transformed.get(path);
      if (known?.source === source) return { contents: known.code, loader: 'js' };
      const { code } = await transform(source, {
        filename: path,
        swcrc: false,
        sourceMaps: 'inline',
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
        },
      });
      transformed.set(path, { source, code });
      return { contents: code, loader: 'js' };
    });
  },
};

/** Bundles a script by itself. Chunks shared with the server would make it load all of the server, for one function. */
function apart(name, entry) {
  return {
    name,
    setup({ onStart, esbuild, initialOptions }) {
      const options = { ...initialOptions, entryPoints: { [name]: entry }, plugins: [decorators] };
      onStart(async () => void (await esbuild.build(options)));
    },
  };
}

/**
 * Bundles the workspace's own code for Node. A dynamic import becomes a file that loads only when reached.
 * Whatever starts a server needs the script of its worker threads beside it, so every bundle has that.
 */
export function bundleOptions(entryPoints, outdir) {
  return {
    absWorkingDir: root,
    tsconfig: join(root, 'tsconfig.base.json'),
    entryPoints,
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    packages: 'external',
    sourcemap: true,
    sourcesContent: false,
    logLevel: 'warning',
    plugins: [decorators, apart('worker-thread', 'apps/api/src/worker-thread.ts')],
  };
}

/** With this beside it, the command makes a new embedded database without running initdb. */
const emptyDatabase = {
  name: 'empty-database',
  setup(build) {
    const archive = join(build.initialOptions.outdir, 'empty-database.tar.gz');
    const script = join(root, 'tools', 'empty-database.mjs');
    build.onEnd(() => void execFileSync(process.execPath, [script, '--archive', archive]));
  },
};

const backupsBeside = {
  name: 'backups-beside',
  setup(build) {
    build.onResolve({ filter: /^@sandtable\/api\/backups$/ }, ({ importer }) =>
      importer.startsWith(join(root, 'apps', 'cli')) ? { path: './backups.mjs', external: true } : undefined,
    );
  },
};

export function commandOptions(outdir) {
  const define = { SANDTABLE_VERSION: JSON.stringify(readJson(join(root, 'package.json')).version) };
  const entryPoints = {
    sandtable: 'apps/cli/src/main.ts',
    'workbook-thread': 'apps/cli/src/pair/read-job.ts',
  };
  const options = bundleOptions(entryPoints, outdir);
  const backups = [apart('backups', 'apps/api/src/backups/index.ts'), backupsBeside];
  return { ...options, define, plugins: [...options.plugins, ...backups, emptyDatabase] };
}
