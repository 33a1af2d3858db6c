// What needs jest's hooks.
import type { ServerOptions } from '@sandtable/api';
import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { copyEmptyDatabase } from './databases/embedded';
import { freshDatabase, hasPostgres, type TestDatabase } from './databases/postgres';
import { DUEL, TestServer } from './in-process/test-server';
import { QUICK_HASH, UNLIMITED_RATES } from './in-process/tuning';

/** A suite that needs a Postgres server. Without one it is skipped, which in CI is a failure. */
export function describeOnPostgres(name: string, suite: () => void): void {
  if (hasPostgres) return describe(name, suite);
  const why = `${name}: SKIPPED, because TEST_DATABASE_URL names no Postgres server`;
  if (process.env['CI']) return test(name, () => Promise.reject(new Error(why)));
  process.stderr.write(`${why}\n`);
  describe.skip(name, suite);
}

export function temporaryDirectory(): string {
  const directory = join(tmpdir(), `sandtable-api-${randomUUID()}`);
  beforeAll(() => void mkdirSync(directory, { recursive: true }));
  afterAll(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** A server for one suite, with a database of its own: on the Postgres server if there is one. */
export function serverForSuite({
  embedded = !hasPostgres,
  ...options
}: Partial<ServerOptions> & { embedded?: boolean } = {}): TestServer {
  let database: TestDatabase | undefined;
  afterAll(async () => {
    await server.stop();
    await database?.drop();
  });
  const server = new TestServer({
    port: 0,
    host: '127.0.0.1',
    dataDir: temporaryDirectory(),
    rulesets: [DUEL],
    rates: { requests: UNLIMITED_RATES.requests },
    passwordCost: QUICK_HASH,
    backupSeconds: 0,
    ...options,
  });
  beforeAll(async () => {
    if (embedded) copyEmptyDatabase(server.options.dataDir);
    else database = await freshDatabase();
    await server.start({ databaseUrl: database?.url });
  });
  return server;
}
