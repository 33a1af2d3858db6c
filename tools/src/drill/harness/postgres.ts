import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import pg from 'pg';
import type { Child } from './child';
import type { Cluster, Ground } from './ground';
import { until } from './waiting';

function childrenOf(parent: number | undefined): number[] {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).split('\n');
  const pairs = lines.map((line) => line.trim().split(/\s+/).map(Number));
  return pairs.flatMap(([pid, ppid]) => (pid && ppid === parent ? [pid] : []));
}

/** A Postgres server of the drill's own, with fsync on. */
export class Postgres {
  readonly url: string;
  private postmaster: Child | undefined;
  private databases = 0;

  private constructor(
    private readonly ground: Ground,
    private readonly cluster: Cluster,
  ) {
    this.url = cluster.url;
  }

  static async start(ground: Ground): Promise<Postgres> {
    const port = await ground.freePort();
    const postgres = new Postgres(ground, ground.equipment.makeCluster(ground.folder(), port));
    await postgres.restart();
    return postgres;
  }

  /** Starts it again after `kill`, and waits until it has recovered. */
  async restart(): Promise<void> {
    await until('Postgres to start', async () => {
      // It refuses to start while a killed process still holds its shared memory.
      if (!this.postmaster?.isRunning) this.launch();
      return this.query('SELECT 1').catch(() => false);
    }).catch((cause: unknown) => {
      throw new Error(`Postgres did not start.\n${this.postmaster?.output}`, { cause });
    });
  }

  /** Kills every one of its processes with -9. */
  async kill(): Promise<void> {
    this.signalAll('SIGKILL');
    await this.postmaster?.ended;
  }

  /** Its connections stay open, and nothing answers on them: to a client, a host that has lost power. */
  freeze(): void {
    this.signalAll('SIGSTOP');
  }

  thaw(): void {
    this.signalAll('SIGCONT');
  }

  /** One statement, on a connection of its own. */
  async query<Row extends object>(text: string, values: unknown[] = [], url = this.url): Promise<Row[]> {
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
    client.on('error', () => undefined);
    try {
      await client.connect();
      return (await client.query<Row>(text, values)).rows;
    } finally {
      await client.end();
    }
  }

  /** Makes another, empty database, and gives its URL. */
  async newDatabase(): Promise<string> {
    const name = `drill_${++this.databases}`;
    await this.query(`CREATE DATABASE ${name}`);
    return new URL(name, this.url).href;
  }

  private launch(): void {
    const { programs, data, user, call } = this.cluster;
    // With mmap, a killed server leaves nothing in /dev/shm.
    const args = ['-D', data, '-c', 'dynamic_shared_memory_type=mmap'];
    const options = { cwd: dirname(data), detached: true, ...user };
    const postmaster = this.ground.spawn(join(programs, 'postgres'), args, options);
    this.postmaster = postmaster;
    this.ground.atEnd(() => {
      if (!postmaster.isRunning) return;
      this.thaw();
      call('pg_ctl', ['stop', '--mode=immediate'], 'ignore');
    });
  }

  /** Each backend leads a process group of its own, so they are found by their parent, which is held still. */
  private signalAll(signal: NodeJS.Signals): void {
    const { postmaster } = this;
    if (!postmaster?.isRunning) return;
    void postmaster.signal('SIGSTOP');
    for (const pid of childrenOf(postmaster.pid)) process.kill(pid, signal);
    void postmaster.signal(signal);
  }
}
