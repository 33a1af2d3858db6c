import type { SpawnOptions } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Child } from './child';

/** What `makeCluster` of tools/lib/postgres.mjs gives. */
export interface Cluster {
  url: string;
  programs: string;
  data: string;
  user?: { uid: number; gid: number };
  call(program: string, args: string[], stdio: 'ignore'): unknown;
}

export interface Equipment {
  /** Holds the command, and each file of `processes/`. */
  bundle: string;
  makeCluster(folder: string, port: number): Cluster;
}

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

/** Everything that one drill starts or writes. It is cleared when the drill ends, however it does. */
export class Ground {
  private readonly toUndo: (() => unknown)[] = [];
  private readonly children: Child[] = [];
  private readonly clearing = new AbortController();
  /** Aborted when the drill is over. Whatever loops should watch it. */
  readonly signal = this.clearing.signal;

  constructor(readonly equipment: Equipment) {
    setMaxListeners(0, this.signal);
    process.prependListener('exit', this.undo);
  }

  /** These run last first. One may run as this process exits, so what matters in it must be synchronous. */
  atEnd(undo: () => unknown): void {
    this.toUndo.push(undo);
  }

  folder(): string {
    this.signal.throwIfAborted();
    const folder = mkdtempSync(join(tmpdir(), 'sandtable-drill-'));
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

  spawn(program: string, args: string[], options: SpawnOptions = {}): Child {
    this.signal.throwIfAborted();
    const child = new Child(program, args, options);
    this.children.push(child);
    this.atEnd(() => child.signal('SIGKILL'));
    return child;
  }

  /** Runs `sandtable`, or a file of `processes/`. It inherits no setting, so it cannot reach a real database. */
  node(script: string, args: string[], { env, nodeArgs = [] }: NodeOptions = {}): Child {
    const file = join(this.equipment.bundle, `${script}.mjs`);
    const home = this.folder();
    return this.spawn(process.execPath, [...nodeArgs, file, ...args], {
      cwd: home,
      env: { PATH: process.env['PATH'], HOME: home, TMPDIR: home, NODE_ENV: 'production', ...env },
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
