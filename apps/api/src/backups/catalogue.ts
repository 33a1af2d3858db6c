// What Postgres says that the schema holds. No list of tables is kept, so a new one is backed up unasked.
import { TEXT_FORMS } from '@sandtable/server-platform';
import pg from 'pg';
import type { EntityManager } from 'typeorm';

export const quoted = pg.escapeIdentifier;

export const IN_SCHEMA = '(SELECT oid FROM pg_namespace WHERE nspname = current_schema())';

function notOfExtension(oid: string): string {
  return `NOT EXISTS (SELECT FROM pg_depend WHERE objid = ${oid} AND deptype = 'e')`;
}

/** Repeated for the transaction, which a pooler may run on another connection than the one that was set up. */
export const EXACT_TEXT = [...TEXT_FORMS, 'statement_timeout = 0', 'idle_in_transaction_session_timeout = 0']
  .map((setting) => `SET LOCAL ${setting}`)
  .join('; ');

export interface StoredTable {
  name: string;
  columns: { name: string; type: string }[];
}

/** Without `migrations`, whose rows come from running them, or unlogged tables, which any crash would empty. */
export function tablesIn(manager: EntityManager): Promise<StoredTable[]> {
  return manager.query(`
    SELECT relname AS name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum) AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = ${IN_SCHEMA} AND relkind IN ('r', 'p') AND NOT relispartition AND relname <> 'migrations'
      AND relpersistence = 'p'      AND attnum > 0 AND NOT attisdropped AND attgenerated = '' AND ${notOfExtension('pg_class.oid')}
    GROUP BY relname ORDER BY relname`);
}

export async function sequencesIn(manager: EntityManager): Promise<string[]> {
  const sequences = await manager.query<{ name: string }[]>(`
    SELECT relname AS name FROM pg_class
    WHERE relnamespace = ${IN_SCHEMA} AND relkind = 'S' AND relname <> 'migrations_id_seq'
      AND ${notOfExtension('pg_class.oid')}
    ORDER BY relname`);
  return sequences.map(({ name }) => name);
}

/** None, unless Sandtable has used this database: other programs also have a table named `migrations`. */
export async function migrationsIn(manager: EntityManager): Promise<string[]> {
  const [{ used }] = await manager.query<[{ used: boolean }]>(`
    SELECT count(*) = 2 AS used FROM pg_class
    WHERE relnamespace = ${IN_SCHEMA} AND relname IN ('migrations', 'installation')`);
  const applied = used
    ? await manager.query<{ name: string }[]>('SELECT name FROM migrations ORDER BY id')
    : [];
  return applied.map(({ name }) => name);
}

export interface SchemaObject {
  /** As DROP names it. */
  kind: string;
  /** Quoted where SQL needs that. */
  name: string;
}

/** All that a migration may have made, in an order of kinds in which it can be dropped. */
export function objectsIn(manager: EntityManager): Promise<SchemaObject[]> {
  return manager.query(`
    SELECT kind, name FROM (
      SELECT oid, relnamespace AS schema, oid::regclass::text AS name,
        CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE' ELSE 'TABLE' END AS kind
      FROM pg_class WHERE relkind IN ('v', 'm', 'r', 'p', 'S')
      UNION ALL SELECT oid, pronamespace, oid::regprocedure::text, 'ROUTINE' FROM pg_proc
      UNION ALL SELECT oid, typnamespace, oid::regtype::text, 'TYPE' FROM pg_type WHERE typtype IN ('e', 'd')
    ) AS object
    WHERE schema = ${IN_SCHEMA} AND ${notOfExtension('object.oid')}
    ORDER BY array_position('{VIEW,MATERIALIZED VIEW,TABLE,SEQUENCE,ROUTINE,TYPE}', kind), name`);
}
