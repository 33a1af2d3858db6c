// A backup is gzipped JSON, one value to a line: the header, each table's rows in the header's order, and a
// trailer with the SHA-256 of all that. Released for good: a change needs a new version, read beside this one.
import { createHash, type Hash } from 'node:crypto';
import { z } from 'zod';

export const FORMAT = 'sandtable-backup';
export const VERSION = 1;
export const EXTENSION = '.sandtable-backup';

const tableSchema = z.object({ name: z.string(), columns: z.string().array(), rows: z.int().min(0) });
const sequenceSchema = z.object({ name: z.string(), value: z.string(), isCalled: z.boolean() });

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  createdAt: z.iso.datetime(),
  /** The id that tells one server's data from another's. */
  installation: z.uuid(),
  /** The migrations that had made these tables, in the order in which they ran. */
  migrations: z.string().array().min(1),
  tables: tableSchema.array(),
  sequences: sequenceSchema.array(),
});

export type Header = z.output<typeof headerSchema>;
export type Table = z.output<typeof tableSchema>;
export type Sequence = z.output<typeof sequenceSchema>;

/** Some rows of one table. Each is a JSON array with every column in Postgres's own text form, or null. */
export interface Batch {
  table: Table;
  rows: string[];
}

export interface Contents {
  header: Header;
  batches: AsyncIterable<Batch>;
}

/** About how much of the data is in memory at once. */
export const BATCH_BYTES = 4 * 1024 * 1024;

/** A backup or a restore that was refused, or could not be done. The message is for a user. */
export class BackupFailure extends Error {}

/** How a caller follows long work, and ends it early. */
export interface Watch {
  signal?: AbortSignal;
  onProgress?(stage: 'copying' | 'saving' | 'checking' | 'restoring', done: number, total: number): void;
}

export function rowsIn({ tables }: Header): number {
  return tables.reduce((sum, { rows }) => sum + rows, 0);
}

/** A server writes in these before anybody has used it. */
const BOOKKEEPING = ['ending', 'installation', 'one_time_link', 'throttle'];

export function holdsData({ tables }: Header): boolean {
  return tables.some(({ name, rows }) => rows > 0 && !BOOKKEEPING.includes(name));
}

/** Fed the rows, this gives one digest for two backups of the same data, whenever they were made. */
export function fingerprintFor({ migrations, tables, sequences }: Header): Hash {
  return createHash('sha256').update(JSON.stringify([migrations, tables, sequences]));
}

export function trailerFor(checksum: Hash): string {
  return JSON.stringify({ sha256: checksum.digest('hex') });
}

/** Passes the batches on, and counts their rows for whoever watches. */
export async function* watched(
  { header, batches }: Contents,
  stage: 'saving' | 'checking' | 'restoring',
  { signal, onProgress }: Watch,
): AsyncGenerator<Batch> {
  let done = 0;
  for await (const batch of batches) {
    signal?.throwIfAborted();
    yield batch;
    onProgress?.(stage, (done += batch.rows.length), rowsIn(header));
  }
}
