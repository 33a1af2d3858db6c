import { randomUUID } from 'node:crypto';
import pg from 'pg';

const superuserUrl = process.env['TEST_DATABASE_URL'];

export const hasPostgres = Boolean(superuserUrl);

export async function asSuperuser(sql: string, parameters: unknown[] = []): Promise<any[]> {
  const client = new pg.Client(superuserUrl);
  await client.connect();
  try {
    return (await client.query(sql, parameters)).rows;
  } finally {
    await client.end();
  }
}

export async function freshDatabase(): Promise<{ url: string; name: string; drop(): Promise<unknown> }> {
  const name = `sandtable_${randomUUID().replaceAll('-', '')}`;
  await asSuperuser(`CREATE DATABASE ${name}`);
  const url = superuserUrl!.replace(/^([^/]*\/\/[^/?]*)[^?]*/, `$1/${name}`);
  return { url, name, drop: () => asSuperuser(`DROP DATABASE ${name} WITH (FORCE)`) };
}
