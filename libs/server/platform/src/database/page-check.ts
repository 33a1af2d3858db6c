// Postgres checks a page's checksum only when it reads it, and takes a page of zeros, or a file that ends early,
// for one with no rows. But an index never points to a page that was not written, so the indexes show what is lost.
import { open, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { EntityManager } from 'typeorm';
import { DamagedData } from '../errors/database-errors';
import { isBlank, logPositionOf, matchesChecksum, PAGE_BYTES, pointersIn } from './page-format';

const PAGES_PER_FILE = 131_072;
const PAGES_PER_READ = 64;

/** The commit log has two bits for each transaction, and no checksums. Only a crash leaves one undecided. */
const TRANSACTIONS_PER_FILE = 1_048_576;
const UNDECIDED_IN_A_ROW = 256;

/** The catalogues that this is read from could have lost rows too, so they are listed whatever they hold. */
const RELATIONS = `
  WITH known(oid, of_table) AS (VALUES
    ('pg_class'::regclass::oid, NULL::oid), ('pg_class_oid_index'::regclass, 'pg_class'::regclass),
    ('pg_index'::regclass, NULL), ('pg_index_indexrelid_index'::regclass, 'pg_index'::regclass))
  SELECT oid::regclass::text AS name, pg_relation_filepath(oid) AS path, of_table::regclass::text AS "table"
  FROM (
    TABLE known UNION
    SELECT pg_class.oid, CASE WHEN relam = (SELECT oid FROM pg_am WHERE amname = 'btree') THEN indrelid END
    FROM pg_class LEFT JOIN pg_index ON indexrelid = pg_class.oid
    WHERE relkind IN ('r', 't', 'm', 'i', 'S') AND relpersistence = 'p'
  ) AS relation ORDER BY of_table NULLS FIRST, oid`;

const POSITIONS = `SELECT (pg_current_wal_insert_lsn() - '0/0')::float8 AS "logEnd",
  pg_snapshot_xmax(pg_current_snapshot())::text::float8 AS "nextTransaction"`;

interface Relation {
  name: string;
  path: string | null;
  /** For a B-tree, the table that it indexes. */
  table: string | null;
}

/** Each page lasts only until the next is given. */
async function* pagesOf(file: string, buffer: Buffer): AsyncGenerator<Buffer> {
  for (let part = 0, pages = 0; pages === part * PAGES_PER_FILE; part += 1) {
    const handle = await open(part === 0 ? file : `${file}.${part}`).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
      if (part === 0) throw new DamagedData(`the file ${file} is missing`);
    });
    if (!handle) return;
    try {
      for (let length = buffer.length; length === buffer.length;) {
        length = (await handle.read(buffer, 0, buffer.length)).bytesRead;
        for (let end = PAGE_BYTES; end <= length; end += PAGE_BYTES, pages += 1)
          yield buffer.subarray(end - PAGE_BYTES, end);
      }
    } finally {
      await handle.close();
    }
  }
}

async function checkRelations(directory: string, relations: Relation[], logEnd: number): Promise<void> {
  const buffer = Buffer.alloc(PAGES_PER_READ * PAGE_BYTES);
  /** For each relation so far, which of its pages have been written. Tables come before indexes. */
  const written = new Map<string | null, boolean[]>();
  const requireWritten = (name: string | null, blocks: number[]): void => {
    const pages = written.get(name);
    const lost = blocks.find((block) => !pages?.[block]);
    if (lost !== undefined) throw new DamagedData(`page ${lost} of ${name} is blank or missing`);
  };

  for (const { name, path, table } of relations) {
    if (!path) throw new DamagedData(`the catalogue has lost ${name}`);
    const pages: boolean[] = [];
    const ownPointers = [table ? [0] : []];
    written.set(name, pages);
    for await (const page of pagesOf(join(directory, path), buffer)) {
      const block = pages.push(!isBlank(page)) - 1;
      if (!pages[block]) continue;
      if (!matchesChecksum(page, block)) throw new DamagedData(`page ${block} of ${name} fails its checksum`);
      if (logPositionOf(page) > logEnd) throw new DamagedData('the end of its write-ahead log is lost');
      if (!table) continue;
      const { into, blocks } = pointersIn(page);
      if (into === 'table') requireWritten(table, blocks);
      else ownPointers.push(blocks);
    }
    requireWritten(name, ownPointers.flat());
  }
}

/** Postgres hides the rows of a transaction whose commit has been zeroed. */
async function checkCommitLog(folder: string, nextTransaction: number): Promise<void> {
  for (const name of (await readdir(folder)).filter((name) => /^[\dA-F]{4}$/.test(name))) {
    const bits = await readFile(join(folder, name));
    const used = Math.min(
      nextTransaction - parseInt(name, 16) * TRANSACTIONS_PER_FILE,
      TRANSACTIONS_PER_FILE,
    );
    for (let end = UNDECIDED_IN_A_ROW; end <= used; end += UNDECIDED_IN_A_ROW) {
      if (isBlank(bits.subarray((end - UNDECIDED_IN_A_ROW) / 4, end / 4)))
        throw new DamagedData('part of its record of commits is blank or missing');
    }
  }
}

/**
 * Reads every page of an embedded database, and does nothing on a server. Call it inside a transaction: that
 * holds the only connection, so no file changes meanwhile.
 */
export async function checkPages(manager: EntityManager): Promise<void> {
  const { directory } = manager.dataSource.options.extra as { directory?: string };
  if (!directory) return;
  const relations = await manager.query<Relation[]>(RELATIONS);
  await manager.query('CHECKPOINT');
  const [{ logEnd, nextTransaction }] =
    await manager.query<[{ logEnd: number; nextTransaction: number }]>(POSITIONS);
  await checkRelations(directory, relations, logEnd);
  await checkCommitLog(join(directory, 'pg_xact'), nextTransaction);
}
