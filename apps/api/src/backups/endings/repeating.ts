// A restore repeats the endings that its backup lacks.
import type { DatabasePlace } from '@sandtable/server-platform';
import { dirname, resolve } from 'node:path';
import type { EntityManager } from 'typeorm';
import { migrationsIn, quoted, tablesIn, type StoredTable } from '../catalogue';
import type { Header } from '../format';
import { backupFolderOf } from '../backup-folder';
import { endingsIn, type Ending } from './ending';
import { endingsFileIn, readEndings } from './endings-file';
import { Endings } from '../../migrations/1798761611000-endings';

export interface KnownEndings {
  endings: Ending[];
  /** Whether the database that is replaced had a record of them. */
  fromDatabase: boolean;
  files: string[];
}

export interface RepeatedEndings extends Omit<KnownEndings, 'endings'> {
  /** How many changed the restored data. */
  count: number;
  /** The backup is older than the record, so what ended in between is not known. */
  predatesRecord: boolean;
  /** The names of clubs whose last owner had gone. */
  clubsWithoutOwner: string[];
}

const OF_JSON = (parameter: string): string => `jsonb_populate_recordset(NULL::ending, ${parameter})`;
const UNKNOWN_TO_BACKUP = `
  SELECT to_json(later) AS ending FROM (SELECT DISTINCT ON (table_name, key, kind) * FROM ${OF_JSON('$1')}
                                        ORDER BY table_name, key, kind, at DESC) AS later
  LEFT JOIN ending AS known USING (table_name, key, kind) WHERE later.at > coalesce(known.at, 0) ORDER BY later.at`;
const OWNED_CLUBS = `SELECT club_id AS id FROM membership WHERE role = 'owner'`;

/** Call it before the database is emptied. A file is looked for beside the backup, and among the automatic ones. */
export async function findEndings(
  manager: EntityManager,
  backup: string,
  { installation }: Header,
  place: DatabasePlace & { backupDir?: string },
): Promise<KnownEndings> {
  const fromDatabase =
    (await migrationsIn(manager)).includes(new Endings().name) &&
    (await manager.query<unknown[]>('SELECT FROM installation WHERE id = $1', [installation])).length > 0;
  const [found, files]: [Ending[][], string[]] = [fromDatabase ? [await endingsIn(manager)] : [], []];
  const folders = [
    dirname(resolve(backup)),
    backupFolderOf(place),
    backupFolderOf({ ...place, databaseUrl: undefined }),
  ];
  for (const file of new Set(folders.map((folder) => endingsFileIn(folder, installation)))) {
    const endings = await readEndings(file);
    if (!endings) continue;
    found.push(endings);
    files.push(file);
  }
  return { endings: found.flat(), fromDatabase, files };
}

/** It only shuts them out. `Endings` does the rest as the server starts, since that concedes their battles. */
async function shutOut(manager: EntityManager, guestId: unknown): Promise<number> {
  await manager.query('DELETE FROM credential WHERE guest_id = $1', [guestId]);
  await manager.query('DELETE FROM account WHERE guest_id = $1', [guestId]);
  const [, count] = await manager.query<[unknown, number]>(
    'UPDATE guest SET recovery_hash = NULL WHERE id = $1',
    [guestId],
  );
  return count;
}

/** A later Sandtable, from which one is going back, may have recorded endings in tables that this one lacks. */
function fits(tables: StoredTable[], { table_name, key, new_values }: Ending): boolean {
  const columns = tables.find(({ name }) => name === table_name)?.columns.map(({ name }) => name) ?? [];
  return Object.keys({ ...key, ...new_values }).every((name) => columns.includes(name));
}

async function repeat(manager: EntityManager, { table_name, key, new_values }: Ending): Promise<number> {
  if (table_name === 'guest' && !new_values) return shutOut(manager, key['id']);
  const table = quoted(table_name);
  const [keyColumns, changed] = [key, new_values ?? {}].map((row) => Object.keys(row).map(quoted).join(', '));
  if (new_values && !changed) return 0;
  const valuesOf = (columns: string | undefined, parameter: string): string =>
    `(${columns}) = (SELECT ${columns} FROM jsonb_populate_record(NULL::${table}, ${parameter}))`;
  const change = new_values ? `UPDATE ${table} SET ${valuesOf(changed, '$2')}` : `DELETE FROM ${table}`;
  const [, count] = await manager.query<[unknown, number]>(
    `${change} WHERE ${valuesOf(keyColumns, '$1')}`,
    (new_values ? [key, new_values] : [key]).map((row) => JSON.stringify(row)),
  );
  return count;
}

/** The next owner may have joined after the backup. The first administrator stands in, and can pass the club on. */
async function adoptOwnerless(manager: EntityManager, clubIds: string[]): Promise<string[]> {
  const clubs = await manager.query<{ name: string }[]>(
    `WITH ownerless AS (SELECT id, name FROM club WHERE id = ANY($1) AND id NOT IN (${OWNED_CLUBS})),
     adopted AS (
       INSERT INTO membership (club_id, guest_id, role, created_at)
       SELECT id, guest_id, 'owner', date_trunc('milliseconds', now())
       FROM ownerless, (SELECT guest_id FROM account WHERE is_administrator ORDER BY created_at LIMIT 1) AS first
       ON CONFLICT (club_id, guest_id) DO UPDATE SET role = 'owner'
     ) SELECT name FROM ownerless ORDER BY name`,
    [clubIds],
  );
  return clubs.map(({ name }) => name);
}

/** Call it once the backup is loaded. With `undo` the endings are recorded as changing nothing, for later restores too. */
export async function repeatEndings(
  manager: EntityManager,
  { endings, ...sources }: KnownEndings,
  { migrations }: Header,
  undo = false,
): Promise<RepeatedEndings> {
  const owned = (await manager.query<{ id: string }[]>(OWNED_CLUBS)).map(({ id }) => id);
  const rows = await manager.query<{ ending: Ending }[]>(UNKNOWN_TO_BACKUP, [JSON.stringify(endings)]);
  const later = rows.map(({ ending }) => (undo ? { ...ending, new_values: {}, at: ending.at + 1 } : ending));
  const tables = await tablesIn(manager);
  let count = 0;
  for (const ending of later.filter((each) => fits(tables, each))) count += await repeat(manager, ending);
  await manager.query(
    `INSERT INTO ending SELECT * FROM ${OF_JSON('$1')}
     ON CONFLICT (table_name, key, kind) DO UPDATE SET new_values = excluded.new_values, at = excluded.at`,
    [JSON.stringify(later)],
  );
  // Signing in again costs little, and so does a new link in place of one that may have been used.
  await manager.query(`DELETE FROM credential WHERE kind = 'session'`);
  const predatesRecord = !migrations.includes(new Endings().name);
  if (predatesRecord || (!sources.fromDatabase && sources.files.length === 0))
    await manager.query('DELETE FROM one_time_link');
  return { ...sources, count, predatesRecord, clubsWithoutOwner: await adoptOwnerless(manager, owned) };
}
