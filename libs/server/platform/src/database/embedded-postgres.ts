import { existsSync } from 'node:fs';
import { readFile, statfs } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { MessageChannel } from 'node:worker_threads';
import type { PoolConfig } from 'pg';
import { lockDirectory } from './directory-lock';
import { DiskFull } from '../errors/database-errors';
import { PortSocket } from './port-socket';
import { PostgresThread, type ThreadOptions } from './postgres-thread';

/** PGlite's. A directory that another major version made can be carried over only by a backup. */
const POSTGRES_MAJOR = '19';

/** One file of the write-ahead log. Postgres gives up when it cannot make the next. */
const LEAST_ROOM_BYTES = 16 * 1024 * 1024;
const RESTART_PAUSE_MS = 1000;
const NO_ROOM = /No space left|quota exceeded/i;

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

async function startThread(directory: string, options?: ThreadOptions): Promise<PostgresThread> {
  const existed = existsSync(directory);
  if (existed) await checkVersion(directory);
  return PostgresThread.start(directory, options).catch(({ message }: Error) => {
    if (NO_ROOM.test(message)) throw new DiskFull(directory);
    if (existed && !/Permission denied|Read-only/i.test(message))
      throw new UnreadableDatabase(directory, `it is damaged (${message})`);
    throw new Error(`The embedded database in ${directory} cannot be opened (${message}).`);
  });
}

/** PGlite in a worker thread. It opens no socket or pipe, so it works the same on every platform. */
export class EmbeddedPostgres {
  private readonly sockets = new Set<Duplex>();
  private readonly closing = new AbortController();
  private unlock: (() => Promise<void>) | undefined;
  /** While there is one, every connection fails with it. */
  private refusal: Error | undefined;
  private restarting: Promise<void> | undefined;

  private constructor(
    private readonly directory: string,
    private thread: PostgresThread,
  ) {}

  /** A server's own database, which is made if there is none. No other process can start it meanwhile. */
  static async start(dataDir: string): Promise<EmbeddedPostgres> {
    const unlock = await lockDirectory(dataDir);
    try {
      const embedded = await EmbeddedPostgres.open(postgresDirectoryIn(dataDir));
      embedded.unlock = unlock;
      embedded.supervise();
      return embedded;
    } catch (error) {
      await unlock();
      throw error;
    }
  }

  /** Takes no lock: for a private copy, or for a caller that holds it. */
  static async open(directory: string, options?: ThreadOptions): Promise<EmbeddedPostgres> {
    const thread = await startThread(directory, options);
    const embedded = new EmbeddedPostgres(directory, thread);
    thread.onFatal = (reason) => embedded.refuse(new Error(reason));
    return embedded;
  }

  /** For the pg driver. One connection, kept for good: PGlite has a single session. The rest keeps PG* variables out. */
  get pool(): PoolConfig & { directory: string } {
    const { directory } = this;
    const login = { user: 'postgres', database: 'postgres', ssl: false };
    return { ...login, max: 1, idleTimeoutMillis: 0, stream: () => this.connect(), directory };
  }

  async requireRoom(): Promise<void> {
    const { bavail, bsize } = await statfs(this.directory);
    if (bavail * bsize < LEAST_ROOM_BYTES) throw new DiskFull(this.directory);
  }

  /** Fails the queries under way, and all later ones. */
  refuse(error: Error): void {
    this.refusal = error;
    for (const socket of this.sockets) socket.destroy(error);
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.restarting;
    await this.thread.close();
    await this.unlock?.();
  }

  private connect(): Duplex {
    const { port1, port2 } = new MessageChannel();
    const socket: Duplex = new PortSocket(port1).on('close', () => this.sockets.delete(socket));
    this.sockets.add(socket);
    if (this.refusal) socket.destroy(this.refusal);
    else this.thread.serve(port2);
    return socket;
  }

  /** A full disk is waited out. Whatever else makes Postgres give up ends the process, as an uncaught error. */
  private supervise(): void {
    this.thread.onFatal = (reason) => {
      if (NO_ROOM.test(reason)) {
        this.refuse(new DiskFull(this.directory));
        this.restarting = this.restartWhenThereIsRoom();
        return;
      }
      this.refuse(new Error(reason));
      throw new Error(`The embedded database has stopped (${reason}). Start Sandtable again to recover it.`);
    };
  }

  private async restartWhenThereIsRoom(): Promise<void> {
    const { signal } = this.closing;
    await this.thread.close();
    while (await sleep(RESTART_PAUSE_MS, true, { signal }).catch(() => false)) {
      try {
        await this.requireRoom();
        this.thread = await startThread(this.directory);
        this.refusal = undefined;
        return this.supervise();
      } catch (error) {
        if (!(error instanceof DiskFull)) throw error;
      }
    }
  }
}
