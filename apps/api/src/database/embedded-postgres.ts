import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Duplex } from 'node:stream';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { PoolConfig } from 'pg';
import { lockDirectory } from './directory-lock';
import { PortSocket } from './port-socket';

/** PGlite's. A directory that another major version made can be carried over only by a backup. */
const POSTGRES_MAJOR = '19';

const SETTINGS = [
  // A short write-ahead log makes for quick recoveries and small copies.
  'max_wal_size=256MB',
  'wal_recycle=off',
  // The log is watched for fatal errors. Lesser ones quote what users wrote, which must not be taken for one.
  'log_min_messages=fatal',
  'log_line_prefix=',
];

// Inline, so that it is found alike in the bundle and under jest. Each message is a port, which
// carries one connection's wire protocol, or null, which closes the database.
const WORKER = `
  const { existsSync, renameSync, rmSync } = require('node:fs');
  const { parentPort, workerData: { library, directory, settings } } = require('node:worker_threads');
  const { PGlite } = require(library);

  // PGlite would carry on after Postgres has given up, on memory that can no longer be trusted.
  function onStderr(line) {
    const fatal = /^(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
    if (!fatal) return;
    parentPort.postMessage({ fatal });
    process.exit(1);
  }

  // Not execProtocolRaw, which keeps every row that it has ever returned.
  async function answer(database, bytes) {
    const parts = [];
    await database.execProtocolRawStream(bytes, { onRawData: (part) => parts.push(part.slice()) });
    return new Uint8Array(Buffer.concat(parts));
  }

  async function serve() {
    if (!existsSync(directory)) {
      // Made aside, so that an interrupted first start leaves no half of a database.
      const fresh = directory + '.new';
      rmSync(fresh, { recursive: true, force: true });
      await (await PGlite.create(fresh)).close();
      renameSync(fresh, directory);
    }
    const startParams = [...PGlite.defaultStartParams, ...settings.flatMap((setting) => ['-c', setting])];
    const database = await PGlite.create(directory, { startParams, onStderr });
    let queue = Promise.resolve();
    const inTurn = (task) => { queue = queue.then(task); };
    parentPort.on('message', (port) => {
      if (!port) return inTurn(() => database.close().then(() => process.exit(0)));
      inTurn(() => database.isInTransaction() && database.exec('ROLLBACK'));
      port.on('message', (bytes) => inTurn(async () => port.postMessage(await answer(database, bytes))));
    });
    parentPort.postMessage({});
  }
  serve().catch((error) => parentPort.postMessage({ fatal: error.message ?? 'its files cannot be read' }));
`;

/** The files are there, but this Sandtable's Postgres cannot start on them. */
export class UnreadableDatabase extends Error {
  constructor(
    directory: string,
    readonly why: string,
  ) {
    super(`The embedded database in ${directory} cannot be opened: ${why}.`);
  }
}

export function postgresDirectoryIn(dataDir: string): string {
  return resolve(dataDir, 'postgres');
}

/** Without its version file, PGlite would write a new database over the old one. */
export async function checkVersion(directory: string): Promise<void> {
  const text = await readFile(resolve(directory, 'PG_VERSION'), 'utf8').catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return '';
      throw new Error(`The embedded database in ${directory} cannot be read (${error.message}).`);
    },
  );
  const major = /^\d{1,3}(?=\s*$)/.exec(text)?.[0];
  if (major === POSTGRES_MAJOR) return;
  throw new UnreadableDatabase(
    directory,
    major
      ? `Postgres ${major} made it, and this Sandtable has Postgres ${POSTGRES_MAJOR}`
      : 'it is damaged (PG_VERSION is missing or garbled)',
  );
}

interface Report {
  fatal?: string;
}

/** PGlite in a worker thread. It opens no socket or pipe, so it works the same on every platform. */
export class EmbeddedPostgres {
  private readonly exited: Promise<unknown>;
  private readonly sockets = new Set<Duplex>();
  private unlock: (() => Promise<void>) | undefined;
  /** Why Postgres has stopped by itself. */
  private fatal: Error | undefined;
  private onFatal: ((error: Error) => void) | undefined;

  private constructor(private readonly worker: Worker) {
    this.exited = new Promise((done) => worker.once('exit', done));
    worker.on('message', ({ fatal }: Report) => fatal && this.fail(new Error(fatal)));
    worker.on('error', (error) => this.fail(error));
  }

  /** A server's own database, which is made if there is none. No other process can start it meanwhile. */
  static async start(dataDir: string): Promise<EmbeddedPostgres> {
    const unlock = await lockDirectory(dataDir);
    try {
      const embedded = await EmbeddedPostgres.open(postgresDirectoryIn(dataDir));
      embedded.unlock = unlock;
      embedded.onFatal = ({ message }) => {
        throw new Error(
          `The embedded database has stopped (${message}). Start Sandtable again to recover it.`,
        );
      };
      return embedded;
    } catch (error) {
      await unlock();
      throw error;
    }
  }

  /** Takes no lock: for a private copy, or for a caller that holds it. */
  static async open(directory: string): Promise<EmbeddedPostgres> {
    const existed = existsSync(directory);
    if (existed) await checkVersion(directory);
    const library = createRequire(import.meta.url).resolve('@electric-sql/pglite');
    const workerData = { library, directory, settings: SETTINGS };
    const worker = new Worker(WORKER, { eval: true, execArgv: [], workerData });
    const embedded = new EmbeddedPostgres(worker);
    await Promise.race([once(worker, 'message'), embedded.exited]).catch(() => undefined);
    if (!embedded.fatal && worker.threadId !== -1) return embedded;

    await worker.terminate();
    const cause = embedded.fatal?.message ?? 'Postgres stopped';
    if (existed && !/No space left|Permission denied|Read-only/i.test(cause))
      throw new UnreadableDatabase(directory, `it is damaged (${cause})`);
    throw new Error(`The embedded database in ${directory} cannot be opened (${cause}).`);
  }

  /** For the pg driver. One connection, kept for good: PGlite has a single session. The rest keeps PG* variables out. */
  get pool(): PoolConfig {
    const login = { user: 'postgres', database: 'postgres', ssl: false };
    return { ...login, max: 1, idleTimeoutMillis: 0, stream: () => this.connect() };
  }

  private connect(): Duplex {
    const { port1, port2 } = new MessageChannel();
    const socket: Duplex = new PortSocket(port1).on('close', () => this.sockets.delete(socket));
    this.sockets.add(socket);
    if (this.fatal) socket.destroy(this.fatal);
    else this.worker.postMessage(port2, [port2]);
    return socket;
  }

  async close(): Promise<void> {
    this.worker.postMessage(null);
    await this.exited;
    await this.unlock?.();
  }

  private fail(error: Error): void {
    this.fatal ??= error;
    for (const socket of this.sockets) socket.destroy(error);
    this.onFatal?.(error);
  }
}
