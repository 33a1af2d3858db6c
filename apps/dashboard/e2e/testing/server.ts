import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const dist = process.env['SANDTABLE_DIST'] ?? join(__dirname, '../../../../dist');

export interface Server {
  url: string;
  stop(): Promise<void>;
}

/** The built command's `serve`, on a free loopback port, with a database that is thrown away. */
export async function startServer(): Promise<Server> {
  const dataDir = mkdtempSync(join(tmpdir(), 'sandtable-e2e-'));
  const { DATABASE_URL, PUBLIC_URL, ...env } = process.env;
  const command = [
    join(dist, 'cli', 'sandtable.mjs'),
    'serve',
    '--host',
    '127.0.0.1',
    '--port',
    '0',
    '--data-dir',
    dataDir,
  ];
  const child = spawn(process.execPath, command, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  async function stop(): Promise<void> {
    child.kill();
    await exited;
    rmSync(dataDir, { recursive: true, force: true });
  }
  for await (const line of createInterface({ input: child.stdout })) {
    const url = /running at (http:\S+)/.exec(line)?.[1];
    if (url) {
      child.stdout.resume();
      return { url: new URL(url).origin, stop };
    }
  }
  await stop();
  throw new Error(`The server in ${dist} did not start. Has it been built?`);
}
