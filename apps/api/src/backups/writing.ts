import { createHash, randomUUID } from 'node:crypto';
import { open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { cannot } from './file-failure';
import { fingerprintFor, trailerFor, watched, type Contents, type Watch } from './format';

const DRAFT = /^\.sandtable-[\da-f-]{36}\.tmp$/;
const ABANDONED_MS = 3_600_000;

/** What crashes have left behind. A newer draft may be another process's work in hand. */
export async function abandonedDraftsIn(folder: string): Promise<string[]> {
  const drafts = (await readdir(folder)).filter((name) => DRAFT.test(name)).map((name) => join(folder, name));
  const facts = await Promise.all(drafts.map((draft) => stat(draft).catch(() => undefined)));
  return drafts.filter((_, index) => (facts[index]?.mtimeMs ?? Infinity) < Date.now() - ABANDONED_MS);
}

/** Makes a new name outlast a power cut. Windows and some network disks cannot, and need not. */
export async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

async function writeDraft(draft: string, contents: Contents, watch: Watch): Promise<string> {
  const fingerprint = fingerprintFor(contents.header);

  async function* text(): AsyncGenerator<Buffer | string> {
    const header = `${JSON.stringify(contents.header)}\n`;
    const checksum = createHash('sha256').update(header);
    yield header;
    for await (const { rows } of watched(contents, 'saving', watch)) {
      const bytes = Buffer.from(`${rows.join('\n')}\n`);
      checksum.update(bytes);
      fingerprint.update(bytes);
      yield bytes;
    }
    yield `${trailerFor(checksum)}\n`;
  }

  const handle = await open(draft, 'wx', 0o600);
  try {
    await pipeline(text, createGzip({ chunkSize: 256 * 1024 }), (packed) => writeFile(handle, packed));
    await handle.sync();
  } finally {
    await handle.close();
  }
  return fingerprint.digest('hex');
}

/** The file is either whole and on the disk, or as it was. `write` forces a draft to disk, and says whether to use it. */
export async function replaceFile(
  file: string,
  write: (draft: string) => Promise<boolean>,
): Promise<boolean> {
  const draft = join(dirname(file), `.sandtable-${randomUUID()}.tmp`);
  try {
    if (!(await write(draft))) return false;
    await rename(draft, file);
    await syncFolder(dirname(file));
    return true;
  } catch (error) {
    return cannot('write', file)(error);
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
  }
}

/** It is not written if the data turns out to have the fingerprint `unlessSameAs`. Says whether it was written. */
export function writeBackup(
  file: string,
  contents: Contents,
  { unlessSameAs, ...watch }: Watch & { unlessSameAs?: string } = {},
): Promise<boolean> {
  return replaceFile(file, async (draft) => (await writeDraft(draft, contents, watch)) !== unlessSameAs);
}
