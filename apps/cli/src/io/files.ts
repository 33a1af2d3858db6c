import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { codeOf, Failure } from './failure';

export interface Limit {
  bytes: number;
  exceeded: string;
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

function fileFailure(verb: string, file: string, error: unknown): Failure {
  if (error instanceof Failure) return error;
  return new Failure(`Cannot ${verb} ${file}: ${CAUSES[codeOf(error) ?? ''] ?? (error as Error).message}.`);
}

/** A file past the limit is refused unread. A pipe has no size, so it is read only as far as the limit. */
export async function readBytes(file: string, limit: Limit): Promise<Buffer> {
  try {
    const fits = (await stat(file)).size <= limit.bytes;
    const bytes = fits && (await buffer(createReadStream(file, { end: limit.bytes })));
    if (!bytes || bytes.length > limit.bytes) throw new Failure(`${file}: ${limit.exceeded}`);
    return bytes;
  } catch (error) {
    throw fileFailure('read', file, error);
  }
}

export async function readText(file: string, limit: Limit): Promise<string> {
  const { decodeText } = await import('@sandtable/battle/decode-text');
  return decodeText(await readBytes(file, limit));
}

async function replaceFile(file: string, text: string, mode: number | undefined): Promise<void> {
  const draft = join(dirname(file), `.${basename(file).slice(0, 100)}.${randomUUID()}.tmp`);
  const handle = await open(draft, 'wx', mode);
  try {
    try {
      await handle.writeFile(text);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** The file is either whole or as it was. A link is followed, and a pipe or a device is simply written to. */
export async function writeAtomically(file: string, text: string): Promise<void> {
  try {
    const existing = await stat(file).catch(() => undefined);
    if (existing && !existing.isFile()) await writeFile(file, text);
    else await replaceFile(existing ? await realpath(file) : file, text, existing?.mode);
  } catch (error) {
    throw fileFailure('write', file, error);
  }
}

export async function isSameFile(one: string, other: string): Promise<boolean> {
  const [first, second] = await Promise.all(
    [one, other].map((file) => realpath(file).catch(() => undefined)),
  );
  return first !== undefined && first === second;
}
