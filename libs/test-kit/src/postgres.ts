import { randomUUID } from 'node:crypto';
import pg from 'pg';

const superuserUrl = process.env['TEST_DATABASE_URL'];

export const hasPostgres = Boolean(superuserUrl);

/** A suite that needs a Postgres server. Without one it is skipped, which in CI is a failure. */
export function describeOnPostgres(name: string, suite: () => void): void {
  if (hasPostgres) return describe(name, suite);
  const why = `${name}: SKIPPED, because TEST_DATABASE_URL names no Postgres server`;
  if (process.env['CI']) return test(name, () => Promise.reject(new Error(why)));
  process.stderr.write(`${why}\n`);
  describe.skip(name, suite);
}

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
