import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker, type MessagePort } from 'node:worker_threads';
import { backgroundPriority } from '../system/background-priority';

const SETTINGS = [
  // A short write-ahead log makes for quick recoveries and small copies.
  'max_wal_size=256MB',
  'wal_recycle=off',
  // PGlite's fdatasync does nothing, and its fallocate reserves no room on the disk.
  'wal_sync_method=fsync',
  'file_extend_method=write_zeros',
  // The log is watched for fatal errors. Lesser ones quote what users wrote, which must not be taken for one.
  'log_min_messages=fatal',
  'log_line_prefix=',
];

/** PGlite makes all of these resident at once, and the system keeps the files in its own cache anyway. */
const BUFFERS = { served: 'shared_buffers=16MB', scratch: 'shared_buffers=2MB' };

/** The build puts it beside the command. Without it PGlite runs initdb, which takes ten seconds and 500 MB. */
const EMPTY_DATABASE = fileURLToPath(new URL('empty-database.tar.gz', import.meta.url));

// Inline, so that it is found alike in the bundle and under jest. Each message is a port, which
// carries one connection's wire protocol, or null, which closes the database.
const SOURCE = `
  const fs = require('node:fs');
  const os = require('node:os');
  const { dirname, join } = require('node:path');
  const { parentPort, workerData } = require('node:worker_threads');
  const { library, fileSystem, directory, settings, isScratch, priority, archive, pgliteWasmModule } = workerData;
  const { PGlite } = require(library);
  const { NodeFS } = require(fileSystem);

  if (priority !== undefined) os.setPriority(priority);

  // Windows cannot sync a folder, and NTFS journals its names anyway. Postgres skips them there too.
  const canSyncFolders = process.platform !== 'win32';

  // PGlite's own file system has no fsync, and tells Postgres that each one has succeeded.
  class SyncingFS extends NodeFS {
    async init(database, options) {
      const { emscriptenOpts } = await super.init(database, options);
      emscriptenOpts.preRun.push(({ FS, NODEFS }) => {
        NODEFS.stream_ops.fsync = ({ node, nfd }) => {
          if (canSyncFolders || !FS.isDir(node.mode)) NODEFS.tryFSOperation(() => fs.fsyncSync(nfd));
          return 0;
        };
      });
      return { emscriptenOpts };
    }
  }

  function sync(path, flags) {
    const descriptor = fs.openSync(path, flags);
    try { fs.fsyncSync(descriptor); } finally { fs.closeSync(descriptor); }
  }

  // Some file systems cannot sync a folder, and a folder above the data may be another user's.
  function syncFolder(folder) {
    try {
      if (canSyncFolders) sync(folder, 'r');
    } catch (error) {
      if (!['EINVAL', 'EBADF', 'ENOTSUP', 'EROFS', 'EACCES', 'EPERM'].includes(error.code)) throw error;
    }
  }

  // Postgres syncs only what it changes. A directory that is new, or copied, or from 0.1.0 may not be on the
  // disk at all. The mark names its inode, so a copy is not taken for the original.
  function syncOnce(folder) {
    const mark = join(folder, 'synced');
    const inode = String(fs.statSync(folder, { bigint: true }).ino);
    if (fs.existsSync(mark) && fs.readFileSync(mark, 'utf8') === inode) return;
    for (const name of fs.readdirSync(folder, { recursive: true })) {
      const path = join(folder, name);
      if (fs.statSync(path).isDirectory()) syncFolder(path);
      else sync(path, 'r+');
    }
    for (let above = folder; above !== dirname(above); above = dirname(above)) syncFolder(above);
    fs.writeFileSync(mark, inode);
  }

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

  // -F turns fsync off.
  const defaults = PGlite.defaultStartParams.filter((parameter) => isScratch || parameter !== '-F');
  const startParams = [...defaults, ...settings.flatMap((setting) => ['-c', setting])];

  // Made aside, so that an interrupted first start leaves no half of a database.
  async function create() {
    const fresh = directory + '.new';
    fs.rmSync(fresh, { recursive: true, force: true });
    const loadDataDir = archive && new File([fs.readFileSync(archive)], archive);
    await (await PGlite.create(fresh, { loadDataDir, startParams, pgliteWasmModule })).close();
    syncOnce(fresh);
    fs.renameSync(fresh, directory);
    parentPort.on('message', () => process.exit(0));
    parentPort.postMessage({});
  }

  async function serve() {
    if (!isScratch) {
      syncOnce(directory);
      syncFolder(dirname(directory));
    }
    const database = await PGlite.create({ fs: new SyncingFS(directory), startParams, onStderr, pgliteWasmModule });
    let queue = Promise.resolve();
    const inTurn = (task) => { queue = queue.then(task); };
    parentPort.on('message', (port) => {
      if (!port) return inTurn(() => database.close().then(() => process.exit(0)));
      inTurn(() => database.isInTransaction() && database.exec('ROLLBACK'));
      port.on('message', (bytes) => inTurn(async () => port.postMessage(await answer(database, bytes))));
    });
    parentPort.postMessage({});
  }
  (workerData.creates ? create() : serve()).catch((error) => {
    // The errors of PGlite's file system have only a number.
    const fatal = error.message ?? (error.errno === 51 ? 'No space left on device' : 'its files cannot be read');
    parentPort.postMessage({ fatal });
  });
`;

/** Every thread shares it, and so holds no copy of Postgres's code. */
let compiled: Promise<object> | undefined;
/** Node's types leave it out. */
declare const WebAssembly: { compile(bytes: Uint8Array): Promise<object> };

export interface ThreadOptions {
  /** A copy that is about to be deleted, so nothing in it is forced to disk. */
  isScratch?: boolean;
}

/** One run of PGlite, in a worker thread. It ends when it is closed, or when Postgres gives up. */
export class PostgresThread {
  /** Hears why Postgres has given up. */
  onFatal: ((reason: string) => void) | undefined;
  private readonly exited: Promise<unknown>;
  private fatal: string | undefined;

  private constructor(private readonly worker: Worker) {
    this.exited = new Promise((done) => worker.once('exit', done));
    worker.on('message', ({ fatal }: { fatal?: string }) => fatal && this.fail(fatal));
    worker.on('error', ({ message }) => this.fail(message));
  }

  /** Makes the database if there is none. If Postgres cannot start, the error's message is its reason. */
  static async start(directory: string, { isScratch }: ThreadOptions = {}): Promise<PostgresThread> {
    if (!existsSync(directory)) {
      // A thread's memory goes back to the system only when it ends.
      const archive = existsSync(EMPTY_DATABASE) ? EMPTY_DATABASE : undefined;
      await (await PostgresThread.run({ directory, creates: true, archive }, BUFFERS.scratch)).close();
    }
    const priority = isScratch ? backgroundPriority() : undefined;
    return PostgresThread.run({ directory, isScratch, priority }, BUFFERS[isScratch ? 'scratch' : 'served']);
  }

  private static async run(task: object, buffers: string): Promise<PostgresThread> {
    const { resolve } = createRequire(import.meta.url);
    const [library, fileSystem] = [resolve('@electric-sql/pglite'), resolve('@electric-sql/pglite/nodefs')];
    compiled ??= readFile(join(dirname(library), 'pglite.wasm')).then((bytes) => WebAssembly.compile(bytes));
    const pgliteWasmModule = await compiled;
    const workerData = { ...task, library, fileSystem, pgliteWasmModule, settings: [...SETTINGS, buffers] };
    const resourceLimits = { maxYoungGenerationSizeMb: 3 };
    const worker = new Worker(SOURCE, { eval: true, execArgv: [], workerData, resourceLimits });
    const thread = new PostgresThread(worker);
    await Promise.race([once(worker, 'message'), thread.exited]).catch(() => undefined);
    if (!thread.fatal && worker.threadId !== -1) return thread;
    await worker.terminate();
    throw new Error(thread.fatal ?? 'Postgres stopped');
  }

  serve(port: MessagePort): void {
    this.worker.postMessage(port, [port]);
  }

  async close(): Promise<void> {
    this.worker.postMessage(null);
    await this.exited;
  }

  private fail(reason: string): void {
    if (this.fatal) return;
    this.fatal = reason;
    this.onFatal?.(reason);
  }
}
