import { once } from 'node:events';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Duplex } from 'node:stream';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { lockDirectory } from './directory-lock';

// Inline, so that it is found alike in the bundle and under jest. Each message is a port, which
// carries one connection's wire protocol, or null, which closes the database.
const WORKER = `
  const { existsSync, renameSync, rmSync } = require('node:fs');
  const { parentPort, workerData: { library, directory } } = require('node:worker_threads');
  const { PGlite } = require(library);

  async function serve() {
    if (!existsSync(directory)) {
      // Made aside, so that an interrupted first start leaves no half of a database.
      const fresh = directory + '.new';
      rmSync(fresh, { recursive: true, force: true });
      await (await PGlite.create(fresh)).close();
      renameSync(fresh, directory);
    }
    const database = await PGlite.create(directory);
    let queue = Promise.resolve();
    const inTurn = (task) => { queue = queue.then(task); };
    parentPort.on('message', (port) => {
      if (!port) return inTurn(() => database.close().then(() => process.exit(0)));
      inTurn(() => database.isInTransaction() && database.exec('ROLLBACK'));
      port.on('message', (bytes) => inTurn(async () => port.postMessage((await database.execProtocolRaw(bytes)).slice())));
    });
    parentPort.postMessage('ready');
  }
  serve();
`;

const TERMINATE = 'X'.charCodeAt(0);

/** As much of a socket as the pg driver uses. */
class PortSocket extends Duplex {
  constructor(private readonly port: MessagePort) {
    super();
    port.on('message', (bytes: Uint8Array) => {
      if (bytes.length > 0) this.push(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    });
    port.on('close', () => this.destroy());
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}

  ref(): void {}

  override _read(): void {}

  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    const bytes = Buffer.concat(chunks.map(({ chunk }) => chunk));
    // PGlite has one session, which must outlive any connection.
    if (bytes[0] !== TERMINATE) this.port.postMessage(new Uint8Array(bytes));
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.port.close();
    done(error);
  }
}

/** PGlite in a worker thread. It opens no socket or pipe, so it works the same on every platform. */
export class EmbeddedPostgres {
  private readonly exited: Promise<unknown>;

  private constructor(
    private readonly worker: Worker,
    private readonly unlock: () => Promise<void>,
  ) {
    this.exited = new Promise((done) => worker.once('exit', done));
  }

  static async start(dataDir: string): Promise<EmbeddedPostgres> {
    const unlock = await lockDirectory(dataDir).catch((error: NodeJS.ErrnoException) => {
      throw error.code
        ? new Error(`The data directory ${dataDir} cannot be used (${error.message}).`)
        : error;
    });
    const directory = resolve(dataDir, 'postgres');
    try {
      const library = createRequire(import.meta.url).resolve('@electric-sql/pglite');
      const worker = new Worker(WORKER, { eval: true, execArgv: [], workerData: { library, directory } });
      await once(worker, 'message');
      return new EmbeddedPostgres(worker, unlock);
    } catch (cause) {
      await unlock();
      throw new Error(
        `The embedded database in ${directory} cannot be opened (${(cause as Error).message}).`,
        { cause },
      );
    }
  }

  connect(): Duplex {
    const { port1, port2 } = new MessageChannel();
    this.worker.postMessage(port2, [port2]);
    return new PortSocket(port1);
  }

  async close(): Promise<void> {
    this.worker.postMessage(null);
    await this.exited;
    await this.unlock();
  }
}
