import { MIGRATIONS, openDatabase } from '@sandtable/api/testing';
import { MIGRATION_LOCK, placeOf } from '@sandtable/server-platform';
import { asSuperuser, freshDatabase, until } from '@sandtable/test-kit';
import { describeOnPostgres } from '@sandtable/test-kit/jest';
import pg from 'pg';

test.each([
  ['postgres://club:p@ss?w/rd@db:5432/battles?ssl=true', 'db:5432/battles'],
  ['postgres://db/battles?password=secret', 'db/battles'],
  ['postgres://db/battles?password=se@cret', 'DATABASE_URL'],
])('%s is spoken of as %s', (url, place) => {
  expect(placeOf(url)).toBe(place);
});

describeOnPostgres('opening a database', () => {
  let database: Awaited<ReturnType<typeof freshDatabase>>;
  let other: pg.Client;
  const open = (databaseUrl = database.url) => openDatabase({ databaseUrl, dataDir: '' });
  const rows = async (sql: string) => (await other.query(sql)).rows;

  beforeEach(async () => {
    database = await freshDatabase();
    other = new pg.Client(database.url);
    await other.connect();
  });
  afterEach(async () => {
    await other.end();
    await database.drop();
  });

  test('servers that reach an empty one at the same moment migrate it once', async () => {
    await other.query('SELECT pg_advisory_lock($1)', [MIGRATION_LOCK]);
    const opening = Promise.all([open(), open(), open()]);
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`;
    await until(async () => (await rows(waiting)).length === 3);
    await other.query('SELECT pg_advisory_unlock($1)', [MIGRATION_LOCK]);

    const opened = await opening;
    await Promise.all(opened.map((each) => each.close()));
    expect(new Set(opened.map(({ installation }) => installation)).size).toBe(1);
    expect(await rows('SELECT name FROM migrations')).toHaveLength(MIGRATIONS.length);
  });

  test('a migration that fails half-way leaves nothing behind', async () => {
    await other.query('CREATE TABLE club ()');
    await expect(open()).rejects.toThrow('relation "club" already exists');
    expect(await rows(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)).toEqual([
      { tablename: 'club' },
    ]);
  });

  test("a newer release's database is refused before any migration runs, and so is another program's", async () => {
    await (await open()).close();
    await other.query(`UPDATE migrations SET name = 'Later' WHERE id = (SELECT max(id) FROM migrations)`);
    await expect(open()).rejects.toThrow('a newer Sandtable has used it; upgrade this one');
    await other.query(`UPDATE migrations SET name = 'Foreign'`);
    await expect(open()).rejects.toThrow("it holds another program's tables");
  });

  test('one that is missing, or not in Unicode, says what to do', async () => {
    const [name, url] = [`${database.name}_old`, database.url.replace(database.name, '$&_old')];
    await expect(open(url)).rejects.toThrow('does not exist). Create it first, with createdb.');
    await asSuperuser(`CREATE DATABASE ${name} ENCODING LATIN1 LOCALE 'C' TEMPLATE template0`);
    await expect(open(url)).rejects.toThrow('its encoding is LATIN1, and must be UTF8');
    await asSuperuser(`DROP DATABASE ${name} WITH (FORCE)`);
  });
});
