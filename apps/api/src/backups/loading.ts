import { withImmediateChecks } from '@sandtable/server-platform';
import { MigrationExecutor, type EntityManager } from 'typeorm';
import { MIGRATIONS } from '../migrations';
import {
  EXACT_TEXT,
  IN_SCHEMA,
  objectsIn,
  quoted,
  sequencesIn,
  tablesIn,
  type StoredTable,
} from './catalogue';
import { BackupFailure, watched, type Batch, type Contents, type Watch } from './format';

/** Foreign keys and triggers, each with the statement that suspends it and the one that brings it back. */
const GUARDS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS off,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS "on", oid
  FROM pg_constraint WHERE contype = 'f' AND conparentid = 0 AND connamespace = ${IN_SCHEMA}
  UNION ALL
  SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
    format('ALTER TABLE %s ENABLE %s TRIGGER %I', tgrelid::regclass,
      CASE tgenabled WHEN 'A' THEN 'ALWAYS' WHEN 'R' THEN 'REPLICA' END, tgname), pg_trigger.oid
  FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid
  WHERE NOT tgisinternal AND tgenabled <> 'D' AND relnamespace = ${IN_SCHEMA}
  ORDER BY oid`;

export function knowsAll(migrations: string[]): boolean {
  const known = MIGRATIONS.map((Migration) => new Migration().name);
  return migrations.every((name) => known.includes(name));
}

/** Runs those of the named migrations that have not run, or all that have not. */
async function migrate(manager: EntityManager, names?: string[]): Promise<void> {
  const executor = new MigrationExecutor(manager.dataSource, manager.queryRunner);
  const pending = await executor.getPendingMigrations();
  const chosen = names?.flatMap((name) => pending.filter((migration) => migration.name === name)) ?? pending;
  for (const migration of chosen) await executor.executeMigration(migration);
}

/** Never by CASCADE, which would reach into other schemas. */
async function dropEverything(manager: EntityManager): Promise<void> {
  const objects = await objectsIn(manager);
  for (const kind of new Set(objects.map((object) => object.kind))) {
    const names = objects.filter((object) => object.kind === kind).map(({ name }) => name);
    await manager.query(`DROP ${kind} IF EXISTS ${names.join(', ')}`);
  }
}

/** Names what the schema holds that these migrations did not make. It finds out by trying them, and undoes that. */
export async function strangersIn(manager: EntityManager, migrations: string[]): Promise<string[]> {
  const present = await objectsIn(manager);
  if (migrations.length === 0) return present.map(({ name }) => name);
  await manager.query('SAVEPOINT trial');
  await dropEverything(manager);
  await migrate(manager, migrations);
  const own = new Set((await objectsIn(manager)).map(({ name }) => name));
  await manager.query('ROLLBACK TO trial');
  return present.map(({ name }) => name).filter((name) => !own.has(name));
}

async function insert(
  manager: EntityManager,
  { columns }: StoredTable,
  { table, rows }: Batch,
): Promise<void> {
  const values = table.columns.map((name, index) => {
    const type = columns.find((column) => column.name === name)?.type;
    if (!type) throw new BackupFailure(`Sandtable's table ${table.name} has no column ${name}.`);
    return `(row->>${index})::${type}`;
  });
  await manager.query(
    `INSERT INTO ${quoted(table.name)} (${table.columns.map(quoted).join(', ')}) OVERRIDING SYSTEM VALUE
     SELECT ${values.join(', ')} FROM jsonb_array_elements($1::jsonb) AS row`,
    [`[${rows.join(',')}]`],
  );
}

/**
 * Rebuilds the schema as it was when the backup was made, fills it, and migrates it to the present. Call it inside
 * a transaction. Gives the names of tables that it left out, because somebody else had put them beside Sandtable's.
 */
export async function load(manager: EntityManager, contents: Contents, watch: Watch): Promise<string[]> {
  const { header } = contents;
  await manager.query(EXACT_TEXT);
  await dropEverything(manager);
  await migrate(manager, header.migrations);

  const tables = new Map((await tablesIn(manager)).map((table) => [table.name, table]));
  const everyTable = [...tables.keys()].map(quoted).join(', ');
  const guards = await manager.query<{ off: string; on: string }[]>(GUARDS);
  await manager.query(guards.map(({ off }) => off).join('; '));
  // Migrations write rows of their own.
  await manager.query(`TRUNCATE ${everyTable}`);
  for await (const batch of watched(contents, 'restoring', watch)) {
    const table = tables.get(batch.table.name);
    if (table) await insert(manager, table, batch);
  }
  await manager.query(guards.map(({ on }) => on).join('; '));

  const sequences = await sequencesIn(manager);
  for (const { name, value, isCalled } of header.sequences.filter(({ name }) => sequences.includes(name)))
    await manager.query('SELECT setval($1::regclass, $2::bigint, $3)', [quoted(name), value, isCalled]);
  await manager.query(`ANALYZE ${everyTable}`);
  await withImmediateChecks(manager, () => migrate(manager));
  return header.tables.map(({ name }) => name).filter((name) => !tables.has(name));
}
