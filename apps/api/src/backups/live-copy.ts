// The embedded database has one session, so a long read would hold up every order. Instead its files are copied
// while it runs, and a second Postgres recovers the copy as it would after a crash. That gives one instant's
// state, provided that the write-ahead log is copied last and reaches back to the copied checkpoint: the log
// then repairs every page that changed, or was torn, during the copying.
import { checkVersion, UnreadableDatabase } from '@sandtable/server-platform';
import { mkdir, open, readdir, readFile, rm, writeFile, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { onEmbedded, type Work } from './connecting';
import { cannot } from './file-failure';
import { BackupFailure, type Watch } from './format';

const CONTROL = join('global', 'pg_control');
const LOG = 'pg_wal';
const TRIES = 5;
const FILES_AT_ONCE = 8;
const PIECE_BYTES = 512 * 1024;

/** Postgres deletes files as it runs, and its log says so. */
function unlessGone<Value>(instead: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code !== 'ENOENT') throw error;
    return instead;
  };
}

/** Makes the folders, and lists the files. */
async function mirrorFolder(from: string, to: string, folder: string): Promise<string[]> {
  await mkdir(join(to, folder), { recursive: true, mode: 0o700 });
  const files: string[][] = [];
  for (const item of await readdir(join(from, folder), { withFileTypes: true }).catch(unlessGone([]))) {
    const path = join(folder, item.name);
    if (path !== LOG) files.push(item.isDirectory() ? await mirrorFolder(from, to, path) : [path]);
  }
  return files.flat();
}

/** Each lasts only until the next is given. A stream's new buffers would leave as much garbage as there is data. */
async function* piecesOf(file: FileHandle, buffer: Buffer): AsyncGenerator<Buffer> {
  for (let length; (length = (await file.read(buffer)).bytesRead) > 0;) yield buffer.subarray(0, length);
}

/** Not `copyFile`, which on Windows may keep the server from opening the file meanwhile. */
async function copyOne(from: string, to: string, buffer: Buffer): Promise<void> {
  const source = await open(from).catch(unlessGone(undefined));
  if (!source) return;
  try {
    await writeFile(to, piecesOf(source, buffer), { mode: 0o600 });
  } finally {
    await source.close();
  }
}

async function copyFolder(
  from: string,
  to: string,
  folder: string,
  { signal, onProgress }: Watch,
): Promise<void> {
  const files = await mirrorFolder(from, to, folder);
  const buffers = Array.from({ length: FILES_AT_ONCE }, () => Buffer.allocUnsafe(PIECE_BYTES));
  for (let done = 0; done < files.length; done += FILES_AT_ONCE) {
    signal?.throwIfAborted();
    onProgress?.('copying', done, files.length);
    const some = files.slice(done, done + FILES_AT_ONCE);
    await Promise.all(
      some.map((file, lane) => copyOne(join(from, file), join(to, file), buffers[lane] as Buffer)),
    );
  }
}

/** A checkpoint rewrites the control file before it deletes any log. So the copy is sound if that file stayed the same. */
async function copyBetweenCheckpoints(from: string, to: string, watch: Watch): Promise<void> {
  const control = (): Promise<Buffer> => readFile(join(from, CONTROL)).catch(unlessGone(Buffer.alloc(0)));
  for (let tries = 0; tries < TRIES; tries += 1) {
    await rm(to, { recursive: true, force: true, maxRetries: 5 });
    const before = await control();
    await copyFolder(from, to, '', watch);
    await copyFolder(from, to, LOG, { signal: watch.signal });
    if (before.equals(await control())) return writeFile(join(to, CONTROL), before);
  }
  throw new BackupFailure(
    `The database in ${from} changes too fast to be copied. Try again, or stop the server.`,
  );
}

/** Runs `work` on a copy of an embedded database, whether or not a server is using it. `scratch` is then deleted. */
export async function onLiveCopy<Result>(
  { directory, scratch, ...watch }: Watch & { directory: string; scratch: string },
  work: Work<Result>,
): Promise<Result> {
  await checkVersion(directory);
  try {
    await copyBetweenCheckpoints(directory, scratch, watch).catch(cannot(`copy ${directory} to`, scratch));
    return await onEmbedded(scratch, work, { isScratch: true });
  } catch (error) {
    throw error instanceof UnreadableDatabase ? new UnreadableDatabase(directory, error.why) : error;
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
