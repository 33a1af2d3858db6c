import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import pg from 'pg';

const dist = process.env['SANDTABLE_DIST'] ?? join(__dirname, '../../../../dist');

export interface Server {
  url: string;
  stop(): Promise<void>;
  /** Kills it with -9, and starts it at the same address once `meanwhile` is done. */
  crash(meanwhile: () => Promise<void>): Promise<void>;
}

/** A Postgres server is much cheaper to run than the embedded one, which the other suites cover. */
async function newDatabase(): Promise<{ url: string; drop(): Promise<void> } | undefined> {
  const superuser = process.env['TEST_DATABASE_URL'];
  if (!superuser) return undefined;
  const name = `sandtable_e2e_${randomUUID().slice(0, 8)}`;
  const client = new pg.Client(superuser);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  return {
    url: Object.assign(new URL(superuser), { pathname: name }).href,
    drop: () => client.query(`DROP DATABASE ${name} WITH (FORCE)`).then(() => client.end()),
  };
}

/** The built command's `serve`, on a free loopback port, with a database that is thrown away. */
export async function startServer(): Promise<Server> {
  const dataDir = mkdtempSync(join(tmpdir(), 'sandtable-e2e-'));
  const database = await newDatabase();
  const env = {
    ...process.env,
    DATABASE_URL: database?.url,
    PUBLIC_URL: undefined,
    WEBHOOK_NETWORKS: '127.0.0.1',
  };
  const command = [
    '--import',
    pathToFileURL(join(__dirname, 'fake-dns.mjs')).href,
    join(dist, 'cli', 'sandtable.mjs'),
    'serve',
    '--host',
    '127.0.0.1',
    '--data-dir',
    dataDir,
  ];
  let end: (signal: NodeJS.Signals) => Promise<unknown>;
  async function stop(): Promise<void> {
    await end('SIGTERM');
    await database?.drop();
    rmSync(dataDir, { recursive: true, force: true });
  }
  async function serve(port: string): Promise<URL> {
    const child = spawn(process.execPath, [...command, '--port', port], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exited = once(child, 'exit');
    end = (signal) => (child.kill(signal), exited);
    for await (const line of createInterface({ input: child.stdout })) {
      const url = /running at (http:\S+)/.exec(line)?.[1];
      if (url) {
        child.stdout.resume();
        return new URL(url);
      }
    }
    await stop();
    throw new Error(`The server in ${dist} did not start. Has it been built?`);
  }
  const { origin, port } = await serve('0');
  async function crash(meanwhile: () => Promise<void>): Promise<void> {
    await end('SIGKILL');
    await meanwhile().finally(() => serve(port));
  }
  return { url: origin, stop, crash };
}
