import { build, type BuildOptions } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** The commit of version 0.1.0. */
const RELEASE = 'f44ed31';

/** Bundles one of the benchmark's files, beside the others, with the domain as it was released. Gives the bundle's path. */
export async function bundleRelease(entry: string, name: string, options: BuildOptions): Promise<string> {
  const outfile = join(dirname(process.argv[1] as string), name);
  // Not beside the bundles, since esbuild follows no tsconfig's paths inside node_modules.
  const source = mkdtempSync(join(tmpdir(), 'sandtable-release-'));
  process.on('exit', () => rmSync(source, { recursive: true }));
  const input = execFileSync('git', ['archive', RELEASE, 'libs/domain', 'tsconfig.base.json'], {
    maxBuffer: Infinity,
  });
  execFileSync('tar', ['-x', '-C', source], { input });
  await build({
    entryPoints: [`tools/src/bench/${entry}`],
    outfile,
    tsconfig: join(source, 'tsconfig.base.json'),
    nodePaths: ['node_modules'],
    bundle: true,
    ...options,
  });
  return outfile;
}
