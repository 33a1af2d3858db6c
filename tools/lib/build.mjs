import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { capture, root, stopWith, tool } from './processes.mjs';

export const builtCommand = [process.execPath, join(root, 'dist', 'cli', 'sandtable.mjs')];

/** Builds dist/cli and dist/dashboard. Nx skips whatever has not changed. */
export async function build() {
  const built = await capture([...tool('nx'), 'run-many', '--targets=build', '--output-style=static']);
  if (built.code === 0) {
    const dashboard = join(root, 'dist', 'dashboard');
    rmSync(dashboard, { recursive: true, force: true });
    cpSync(join(root, 'apps', 'dashboard', 'out'), dashboard, { recursive: true });
  }
  return built;
}

export async function buildOrStop() {
  console.error('Building. The first time takes a minute or so...');
  const { code, output } = await build();
  if (code !== 0) stopWith(`${output}\nThe build failed.`);
}
