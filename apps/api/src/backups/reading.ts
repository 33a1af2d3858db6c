import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { cannot } from './file-failure';
import {
  BackupFailure,
  BATCH_BYTES,
  fingerprintFor,
  FORMAT,
  headerSchema,
  trailerFor,
  VERSION,
  watched,
  type Batch,
  type Contents,
  type Header,
  type Watch,
} from './format';

const GZIP = Buffer.from([0x1f, 0x8b]);
const OPENING = new RegExp(`^\\{"format":"${FORMAT}","version":(\\d+)`);
const NEWLINE = 0x0a;
const HEADER_BYTES = 1024 * 1024;
/** Far above any row that a server accepts. A crafted file cannot make the reader hold more. */
const ROW_BYTES = 128 * 1024 * 1024;

const foreign = (file: string): Error => new BackupFailure(`${file} is not a Sandtable backup.`);
const cutShort = (file: string): Error => new BackupFailure(`${file} is cut short: its end is missing.`);
const damaged = (file: string, why: string): Error => new BackupFailure(`${file} is damaged: ${why}.`);

export function tooNew(file: string): Error {
  return new BackupFailure(`${file} was made by a newer Sandtable. Upgrade this one to restore it.`);
}

async function* unzipped(file: string): AsyncGenerator<Buffer> {
  try {
    const facts = await stat(file);
    if (facts.isDirectory()) throw new BackupFailure(`${file} is a folder, not a backup.`);
    if (!facts.isFile()) throw new BackupFailure(`${file} is not an ordinary file.`);
    if (facts.size === 0) throw new BackupFailure(`${file} is empty.`);
    if (!GZIP.equals(await buffer(createReadStream(file, { end: GZIP.length - 1 })))) throw foreign(file);
    // An error in either stream reaches the reader of the last.
    yield* pipeline(createReadStream(file), createGunzip({ chunkSize: 256 * 1024 }), () => undefined);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'Z_BUF_ERROR') throw cutShort(file);
    if (code?.startsWith('Z_')) throw damaged(file, 'it cannot be unpacked');
    cannot('read', file)(error);
  }
}

/** Not readline, which has no limit on a line. */
async function* linesOf(file: string): AsyncGenerator<string, void> {
  let [parts, length, isFirst]: [Buffer[], number, boolean] = [[], 0, true];
  for await (let chunk of unzipped(file)) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]).toString();
      [parts, length, isFirst, chunk] = [[], 0, false, chunk.subarray(end + 1)];
    }
    parts.push(chunk);
    length += chunk.length;
    if (isFirst && length > HEADER_BYTES) throw foreign(file);
    if (length > ROW_BYTES) throw damaged(file, 'a row is too long');
  }
  if (length > 0) yield Buffer.concat(parts).toString();
}

function headerFrom(file: string, line: string): Header {
  const version = OPENING.exec(line)?.[1];
  if (!version) throw foreign(file);
  if (Number(version) > VERSION) throw tooNew(file);
  try {
    return headerSchema.parse(JSON.parse(line));
  } catch {
    throw damaged(file, 'its header cannot be read');
  }
}

/** Gives `use` the file's contents. Its batches end in an error unless the whole file is sound. */
export async function readBackup<Result>(
  file: string,
  use: (contents: Contents) => Promise<Result>,
): Promise<Result> {
  const lines = linesOf(file);
  const checksum = createHash('sha256');

  async function nextLine(): Promise<string> {
    const { done, value } = await lines.next();
    if (done) throw cutShort(file);
    return value;
  }

  async function* batchesAfter(header: Header): AsyncGenerator<Batch> {
    for (const table of header.tables) {
      for (let left = table.rows; left > 0;) {
        const rows: string[] = [];
        for (let length = 0; left > 0 && length < BATCH_BYTES; left -= 1) {
          const row = await nextLine();
          checksum.update(`${row}\n`);
          rows.push(row);
          length += row.length + 32;
        }
        yield { table, rows };
      }
    }
    if ((await nextLine()) !== trailerFor(checksum)) throw damaged(file, 'it does not match its checksum');
    if (!(await lines.next()).done) throw damaged(file, 'something follows its end');
  }

  try {
    const first = await nextLine();
    checksum.update(`${first}\n`);
    const header = headerFrom(file, first);
    return await use({ header, batches: batchesAfter(header) });
  } finally {
    await lines.return();
  }
}

export function readHeader(file: string): Promise<Header> {
  return readBackup(file, ({ header }) => Promise.resolve(header));
}

/** Reads the file to its end, and fails unless it is sound. */
export function checkBackup(
  file: string,
  watch: Watch = {},
): Promise<{ header: Header; fingerprint: string }> {
  return readBackup(file, async (contents) => {
    const fingerprint = fingerprintFor(contents.header);
    for await (const { rows } of watched(contents, 'checking', watch))
      fingerprint.update(`${rows.join('\n')}\n`);
    return { header: contents.header, fingerprint: fingerprint.digest('hex') };
  });
}
