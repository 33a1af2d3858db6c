import { randomUUID } from 'node:crypto';
import pg from 'pg';
import type { Json } from '../clients/http';

/** A superuser's address on the Postgres server that the tests share. */
const SHARED_URL = process.env['TEST_DATABASE_URL'] ?? '';

export const hasPostgres = Boolean(SHARED_URL);

export interface TestDatabase {
  url: string;
  name: string;
  drop(): Promise<unknown>;
}

/** One statement, on a connection of its own. */
export async function asSuperuser<Row extends object = Json>(
  sql: string,
  values: unknown[] = [],
  url = SHARED_URL,
): Promise<Row[]> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  client.on('error', () => undefined);
  try {
    await client.connect();
    return (await client.query<Row>(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** A new, empty database on the server at this address. */
export async function freshDatabase(serverUrl = SHARED_URL): Promise<TestDatabase> {
  const name = `sandtable_${randomUUID().replaceAll('-', '')}`;
  await asSuperuser(`CREATE DATABASE ${name}`, [], serverUrl);
  const url = serverUrl.replace(/^([^/]*\/\/[^/?]*)[^?]*/, `$1/${name}`);
  return { url, name, drop: () => asSuperuser(`DROP DATABASE ${name} WITH (FORCE)`, [], serverUrl) };
}
