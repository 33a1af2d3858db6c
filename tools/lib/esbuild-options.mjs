import { transformFile } from '@swc/core';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { readJson, root } from './processes.mjs';

/** NestJS and TypeORM need decorator metadata, which esbuild does not emit. */
const decorators = {
  name: 'swc-decorators',
  setup(build) {
    build.onLoad({ filter: /(apps[\\/]api|libs[\\/]server)[\\/].*\.ts$/ }, async ({ path }) => {
      const { code } = await transformFile(path, {
        swcrc: false,
        sourceMaps: 'inline',
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
        },
      });
      return { contents: code, loader: 'js' };
    });
  },
};

/**
 * Bundles the workspace's own code for Node. A dynamic import becomes a file that loads only when reached.
 * Whatever starts a server needs the script of its worker threads beside it, so every bundle has that.
 */
export function bundleOptions(entryPoints, outdir) {
  return {
    absWorkingDir: root,
    tsconfig: join(root, 'tsconfig.base.json'),
    entryPoints: { ...entryPoints, 'worker-thread': 'apps/api/src/worker-thread.ts' },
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
    plugins: [decorators],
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

export function commandOptions(outdir) {
  const define = { SANDTABLE_VERSION: JSON.stringify(readJson(join(root, 'package.json')).version) };
  const entryPoints = {
    sandtable: 'apps/cli/src/main.ts',
    'workbook-thread': 'apps/cli/src/pair/read-job.ts',
  };
  return { ...bundleOptions(entryPoints, outdir), define, plugins: [decorators, emptyDatabase] };
}
