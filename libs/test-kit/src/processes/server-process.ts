import type { ServerOptions } from '@sandtable/api';
import { copyEmptyDatabase } from '../databases/embedded';
import { until } from '../until';
import type { Child } from './child';
import type { NodeOptions, Sandbox } from './sandbox';

export interface ServerSetup extends NodeOptions {
  /** Without one it uses the embedded database. */
  databaseUrl?: string;
  /** By default, a new folder, with an empty embedded database if one is needed. */
  dataDir?: string;
  /** More of the command's flags, such as `--demo`. */
  args?: string[];
  /** What the command has no option for, such as rates. With this, the bundle's `tuned-server` runs in its place. */
  tuning?: Partial<ServerOptions>;
}

/** `sandtable serve` in a child process, which keeps its address when it is restarted. */
export class ServerProcess {
  readonly url: string;
  private readonly children: Child[] = [];

  private constructor(
    private readonly sandbox: Sandbox,
    private readonly setup: ServerSetup,
    private readonly port: number,
    readonly dataDir: string,
  ) {
    this.url = `http://127.0.0.1:${port}`;
  }

  static async start(sandbox: Sandbox, setup: ServerSetup = {}): Promise<ServerProcess> {
    const dataDir =
      setup.dataDir ?? (setup.databaseUrl ? sandbox.folder() : copyEmptyDatabase(sandbox.folder()));
    const server = new ServerProcess(sandbox, setup, await sandbox.freePort(), dataDir);
    await server.restart();
    return server;
  }

  get child(): Child {
    return this.children.at(-1) as Child;
  }

  /** Starts it again after `kill` or `stop`, and waits until it listens. */
  async restart(): Promise<void> {
    const child = this.launch();
    this.children.push(child);
    await until(() => !child.isRunning || child.output.includes('running at'), 'Sandtable to start', 120);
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

  /** Runs another `sandtable` command on the same data, and throws if it fails. */
  async command(...args: string[]): Promise<void> {
    const env = { DATABASE_URL: this.setup.databaseUrl };
    const child = this.sandbox.node('sandtable', [...args, `--data-dir=${this.dataDir}`], { env });
    if ((await child.ended) !== 0) throw new Error(child.output);
  }

  /** The lines that it has logged as errors, before and after any restart. */
  loggedErrors(): string[] {
    const lines = this.children.flatMap(({ output }) => output.split('\n'));
    return lines.filter((line) => /\b(ERROR|FATAL)\b|"level":("error"|"fatal"|[56]0)/.test(line));
  }

  private launch(): Child {
    const { sandbox, port, dataDir } = this;
    const { databaseUrl, tuning, env, nodeArgs, args = [] } = this.setup;
    if (tuning) {
      const options: ServerOptions = { host: '127.0.0.1', port, dataDir, databaseUrl, ...tuning };
      return sandbox.node('tuned-server', [JSON.stringify(options)], { env, nodeArgs });
    }
    const command = ['serve', '--host=127.0.0.1', `--port=${port}`, `--data-dir=${dataDir}`, ...args];
    return sandbox.node('sandtable', command, { env: { DATABASE_URL: databaseUrl, ...env }, nodeArgs });
  }
}
