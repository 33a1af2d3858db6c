import type { ClientBase } from 'pg';
import type { DataSource } from 'typeorm';

/** With these, each value's text is the same on every server, and reads back to the last digit. */
export const TEXT_FORMS = [
  "client_encoding = 'UTF8'",
  "TimeZone = 'UTC'",
  "DateStyle = 'ISO, YMD'",
  "IntervalStyle = 'postgres'",
  'extra_float_digits = 3',
  "bytea_output = 'hex'",
];

/**
 * Statements and not start-up options, which PgBouncer refuses. Any `synchronous_commit` but `off` reaches the disk.
 * Compiling a statement with many subqueries takes far longer than running it, so JIT is off.
 */
const SESSION = `${TEXT_FORMS.map((setting) => `SET ${setting};`).join(' ')}
  SET standard_conforming_strings = on; SET array_nulls = on; SET default_transaction_isolation = 'read committed';
  SET jit = off;
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

/** Gives a new connection the settings that the driver and Sandtable's statements rely on, whatever the server's are. */
export async function setUpSession(client: ClientBase): Promise<void> {
  await client.query(SESSION);
}

const FACTS = `SELECT getdatabaseencoding() AS encoding, current_schema() AS schema,
  (SELECT nspname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
   WHERE pg_class.oid = to_regclass('installation')) AS home`;

/** Refuses what no session's setting can make up for. */
export async function checkRequirements(source: DataSource): Promise<void> {
  const [{ encoding, schema, home }] =
    await source.query<[{ encoding: string; schema: string | null; home: string | null }]>(FACTS);
  // In any other encoding, the first name from outside it would fail to be stored. SQL_ASCII keeps any bytes.
  if (!['UTF8', 'SQL_ASCII'].includes(encoding))
    throw new Error(`its encoding is ${encoding}, and must be UTF8`);
  if (!schema) throw new Error('its search_path names no schema that exists');
  // Or Sandtable would start afresh in the first schema, and seem to have lost everything.
  if (home && home !== schema)
    throw new Error(`Sandtable's tables are in the schema ${home}, which must come first in its search_path`);
}
