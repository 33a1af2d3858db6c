import { serverConfigFor } from '@sandtable/server-platform';
import { describeOnPostgres, temporaryDirectory } from '@sandtable/test-kit/jest';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

const authority = join(temporaryDirectory(), 'root.crt');
beforeAll(() => writeFileSync(authority, 'Sample authority'));

/** What the driver makes of the settings. None of these modes needs a trial, so nothing connects. */
async function checksOf(query: string): Promise<string> {
  const { ssl } = new pg.Client(await serverConfigFor(`postgres://ann@localhost/club?${query}`)) as any;
  if (!ssl) return 'plain';
  if (ssl.rejectUnauthorized === false) return 'encrypted';
  return `${ssl.ca ?? 'Public authorities'}${ssl.checkServerIdentity ? '' : ' and name'}`;
}

test.each([
  ['sslmode=disable', 'plain'],
  ['sslmode=require', 'encrypted'],
  ['sslmode=require&uselibpqcompat=true', 'encrypted'],
  ['sslmode=require&sslrootcert=FILE', 'Sample authority'],
  ['sslmode=verify-ca&sslrootcert=FILE', 'Sample authority'],
  ['sslmode=verify-full&sslrootcert=FILE', 'Sample authority and name'],
  ['sslmode=verify-ca', 'Public authorities and name'],
  ['sslrootcert=system', 'Public authorities and name'],
  ['ssl=true', 'Public authorities and name'],
  ['sslmode=require&host=/var/run/postgresql', 'plain'],
])('%s: %s', async (query, checks) => {
  expect(await checksOf(query.replace('FILE', encodeURIComponent(authority)))).toBe(checks);
});

test('a misspelt mode is refused', async () => {
  await expect(checksOf('sslmode=requierd')).rejects.toThrow('sslmode must be');
});

describeOnPostgres('a server with or without TLS', () => {
  test.each(['prefer', 'allow'])('is reached with sslmode=%s', async (mode) => {
    const url = process.env['TEST_DATABASE_URL']!;
    const client = new pg.Client(
      await serverConfigFor(`${url}${url.includes('?') ? '&' : '?'}sslmode=${mode}`),
    );
    await client.connect();
    expect((await client.query('SELECT 1 AS one')).rows).toEqual([{ one: 1 }]);
    await client.end();
  });
});
