import { asSuperuser, freshDatabase, until, type Child, type Sandbox } from '@sandtable/test-kit';
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { makeCluster } from '../../../lib/postgres.mjs';
import { findPostgres } from '../../../lib/programs.mjs';

function childrenOf(parent: number | undefined): number[] {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).split('\n');
  const pairs = lines.map((line) => line.trim().split(/\s+/).map(Number));
  return pairs.flatMap(([pid, ppid]) => (pid && ppid === parent ? [pid] : []));
}

/** A Postgres server of the drill's own, with fsync on. */
export class Postgres {
  readonly url: string;
  private postmaster: Child | undefined;

  private constructor(
    private readonly sandbox: Sandbox,
    private readonly cluster: ReturnType<typeof makeCluster>,
  ) {
    this.url = cluster.url;
  }

  static async start(sandbox: Sandbox): Promise<Postgres> {
    const programs = findPostgres();
    if (!programs) throw new Error('This drill needs the programs of a Postgres server.');
    const port = await sandbox.freePort();
    const postgres = new Postgres(sandbox, makeCluster(programs, sandbox.folder(), { port, fsync: true }));
    await postgres.restart();
    return postgres;
  }

  /** Starts it again after `kill`, and waits until it has recovered. */
  async restart(): Promise<void> {
    await until(async () => {
      // It refuses to start while a killed process still holds its shared memory.
      if (!this.postmaster?.isRunning) this.launch();
      return this.query('SELECT 1').catch(() => false);
    }, 'Postgres to start').catch((cause: unknown) => {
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

  query<Row extends object>(text: string, values: unknown[] = [], url = this.url): Promise<Row[]> {
    return asSuperuser(text, values, url);
  }

  /** Makes another, empty database, and gives its URL. */
  async newDatabase(): Promise<string> {
    return (await freshDatabase(this.url)).url;
  }

  private launch(): void {
    const { programs, data, user, call } = this.cluster;
    // With mmap, a killed server leaves nothing in /dev/shm.
    const args = ['-D', data, '-c', 'dynamic_shared_memory_type=mmap'];
    const options = { cwd: dirname(data), detached: true, ...user };
    const postmaster = this.sandbox.spawn(join(programs, 'postgres'), args, options);
    this.postmaster = postmaster;
    this.sandbox.atEnd(() => {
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
