import type { SpawnOptions } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once, setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WORKSPACE } from '../workspace';
import { Child } from './child';

const BUILT_COMMAND = join(process.env['SANDTABLE_DIST'] ?? join(WORKSPACE, 'dist'), 'cli');

export interface NodeOptions {
  env?: Record<string, string | undefined>;
  /** For Node itself, such as `--max-old-space-size=256`. */
  nodeArgs?: string[];
}

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer().on('error', () => resolve(false));
    server.listen(port, '127.0.0.1', () => server.close(() => resolve(true)));
  });
}

/** Everything that one test, drill or benchmark starts or writes. It is cleared at the latest when this process exits. */
export class Sandbox {
  private readonly toUndo: (() => unknown)[] = [];
  private readonly children: Child[] = [];
  private readonly clearing = new AbortController();
  /** Aborted when it is cleared. Whatever loops should watch it. */
  readonly signal = this.clearing.signal;

  /** `bundle` is the folder that holds the command, and any other script that `node` is to run. */
  constructor(readonly bundle = BUILT_COMMAND) {
    setMaxListeners(0, this.signal);
    process.prependListener('exit', this.undo);
  }

  /** These run last first. One may run as this process exits, so what matters in it must be synchronous. */
  atEnd(undo: () => unknown): void {
    this.toUndo.push(undo);
  }

  folder(): string {
    this.signal.throwIfAborted();
    const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
    this.atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    return folder;
  }

  /** Below the range that the system hands out, so that nothing takes it while its server is down. */
  async freePort(): Promise<number> {
    for (;;) {
      const port = randomInt(20_000, 32_000);
      if (await isFree(port)) return port;
    }
  }

  /** Serves HTTP on loopback. */
  async listen(answer: RequestListener): Promise<{ server: Server; port: number; url: string }> {
    const server = createServer(answer);
    this.atEnd(() => server.close().closeAllConnections());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address() as AddressInfo;
    return { server, port, url: `http://127.0.0.1:${port}` };
  }

  spawn(program: string, args: string[], options: SpawnOptions = {}): Child {
    this.signal.throwIfAborted();
    const child = new Child(program, args, options);
    this.children.push(child);
    this.atEnd(() => child.signal('SIGKILL'));
    return child;
  }

  /** Runs a script of the bundle, such as `sandtable`. It inherits none of our settings, so it cannot reach a real database. */
  node(script: string, args: string[], { env, nodeArgs = [] }: NodeOptions = {}): Child {
    const file = join(this.bundle, `${script}.mjs`);
    const [home, { PATH, NODE_OPTIONS }] = [this.folder(), process.env];
    return this.spawn(process.execPath, [...nodeArgs, file, ...args], {
      cwd: home,
      env: { PATH, NODE_OPTIONS, HOME: home, TMPDIR: home, NODE_ENV: 'production', ...env },
    });
  }

  async clear(): Promise<void> {
    process.off('exit', this.undo);
    this.undo();
    await Promise.all(this.children.map(({ ended }) => ended));
  }

  private readonly undo = (): void => {
    this.clearing.abort();
    for (const undo of this.toUndo.splice(0).reverse()) {
      try {
        undo();
      } catch (error) {
        console.error(`Something could not be cleared away: ${String(error)}`);
      }
    }
  };
}
