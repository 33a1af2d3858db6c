import type { ServerOptions } from '@sandtable/api';
import type { Child } from './child';
import type { Ground, NodeOptions } from './ground';
import { until } from './waiting';

export interface ServerSetup extends NodeOptions {
  /** Without one it uses the embedded database. */
  databaseUrl?: string;
  /** By default, a new folder. */
  dataDir?: string;
  /** More options for `serve`. */
  args?: string[];
  /** What the command has no option for, such as rates. With this, `processes/tuned-server` runs in its place. */
  tuning?: Partial<ServerOptions>;
}

/** `sandtable serve`, which keeps its address when it is restarted. */
export class Server {
  readonly url: string;
  private readonly lives: Child[] = [];

  private constructor(
    private readonly ground: Ground,
    private readonly setup: ServerSetup,
    private readonly port: number,
    readonly dataDir: string,
  ) {
    this.url = `http://127.0.0.1:${port}`;
  }

  static async start(ground: Ground, setup: ServerSetup = {}): Promise<Server> {
    const server = new Server(ground, setup, await ground.freePort(), setup.dataDir ?? ground.folder());
    await server.restart();
    return server;
  }

  get child(): Child {
    return this.lives.at(-1) as Child;
  }

  /** Starts it again after `kill` or `stop`, and waits until it listens. */
  async restart(): Promise<void> {
    const child = this.launch();
    this.lives.push(child);
    await until('Sandtable to start', () => !child.isRunning || child.output.includes('running at'), 120);
    if (child.isRunning) return;
    await child.ended;
    throw new Error(`Sandtable did not start.\n${child.output}`);
  }

  async kill(): Promise<void> {
    await this.child.signal('SIGKILL');
  }

  /** Asks it to stop, and gives its exit code. */
  stop(): Promise<number | null> {
    return this.child.signal('SIGTERM');
  }

  /** The lines that it has logged as errors, in all its lives. */
  loggedErrors(): string[] {
    const lines = this.lives.flatMap(({ output }) => output.split('\n'));
    return lines.filter((line) => /\b(ERROR|FATAL)\b|"level":("error"|"fatal"|[56]0)/.test(line));
  }

  private launch(): Child {
    const { ground, port, dataDir } = this;
    const { databaseUrl, args = [], tuning, env, nodeArgs } = this.setup;
    if (tuning) {
      const options: ServerOptions = { host: '127.0.0.1', port, dataDir, databaseUrl, ...tuning };
      return ground.node('tuned-server', [JSON.stringify(options)], { env, nodeArgs });
    }
    const command = ['serve', '--host=127.0.0.1', `--port=${port}`, `--data-dir=${dataDir}`, ...args];
    return ground.node('sandtable', command, { env: { DATABASE_URL: databaseUrl, ...env }, nodeArgs });
  }
}
