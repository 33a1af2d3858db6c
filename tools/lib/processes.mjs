import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

const quietTools = { NEXT_TELEMETRY_DISABLED: '1', NX_DAEMON: 'false', NX_TUI: 'false' };

export function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** A package's command, run by this Node: the shims in node_modules/.bin need a shell on Windows. */
export function tool(packageName, command = packageName) {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = readJson(join(folder, 'package.json'));
  return [process.execPath, join(folder, typeof bin === 'string' ? bin : bin[command])];
}

export function npm() {
  const cli = process.env.npm_execpath;
  if (cli?.endsWith('npm-cli.js')) return [process.execPath, cli];
  if (process.platform !== 'win32') return ['npm'];
  return [process.execPath, join(dirname(process.execPath), 'node_modules', 'npm', 'bin', 'npm-cli.js')];
}

export function launch([program, ...args], { env, ...options } = {}) {
  return spawn(program, args, {
    cwd: root,
    stdio: 'inherit',
    ...options,
    env: { ...process.env, ...quietTools, ...env },
  });
}

export function exitCodeOf(child) {
  return new Promise((resolve, reject) => {
    child.once('error', reject);
    child.once('close', (code) => resolve(code ?? 1));
  });
}

/** Runs a command on this terminal, passing on a request to stop, and gives its exit code. */
export async function run(command, options) {
  const child = launch(command, options);
  // On Windows the console tells the child itself, and `kill` would give it no time to close.
  const passOn = (signal) => process.platform === 'win32' || child.kill(signal);
  // After `exitOnSignals`, a signal ends this process before it can be passed on.
  const abandon = () => child.kill();
  process.on('SIGINT', passOn).on('SIGTERM', passOn).prependListener('exit', abandon);
  try {
    return await exitCodeOf(child);
  } finally {
    process.off('SIGINT', passOn).off('SIGTERM', passOn).off('exit', abandon);
  }
}

/** Runs a command and keeps what it prints. */
export async function capture(command, options) {
  const child = launch(command, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  }
  const abandon = () => child.kill();
  process.on('exit', abandon);
  const code = await exitCodeOf(child).finally(() => process.off('exit', abandon));
  return { code, output };
}

export function stopWith(message) {
  console.error(message);
  process.exit(1);
}

/** Without this a signal would skip the exit handlers, and leave Postgres running. */
export function exitOnSignals() {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
}

/** The address that a launched `sandtable serve` prints. */
export async function addressOf(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const address = /running at (http:\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error('The server ended without giving its address.');
}
