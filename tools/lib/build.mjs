import { join } from 'node:path';
import { capture, root, stopWith, tool } from './processes.mjs';

export const builtCommand = [process.execPath, join(root, 'dist', 'cli', 'sandtable.mjs')];

/** Builds dist, and says more only if that fails. Nx skips whatever has not changed. */
export async function buildOrStop() {
  console.error('Building whatever has changed. The first time takes a minute or so...');
  const { code, output } = await capture([...tool('nx'), 'build', 'cli', '--output-style=static']);
  if (code !== 0) stopWith(`${output}\nThe build failed.`);
}
