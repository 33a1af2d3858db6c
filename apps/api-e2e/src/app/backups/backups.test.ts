import { backUp, restore } from '@sandtable/api/backups';
import { MIGRATIONS, openDatabase, withSnapshot, writeBackup } from '@sandtable/api/testing';
import { ENDLESS, freshDatabase } from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite, temporaryDirectory } from '@sandtable/test-kit/jest';
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { QueryRunner } from 'typeorm';
import { portraitOf, query } from './testing/portrait';

jest.setTimeout(120_000);
const TRAILER_BYTES = 78;

function migration(name: string, sql: string) {
  return class {
    name = name;
    up = (runner: QueryRunner) => runner.query(sql);
    down = () => Promise.resolve();
  };
}

/** A table that no backup code has heard of, with what is easily bent on the way. */
const Oddities = migration(
  'Oddities4000000000000',
  `CREATE TABLE "odd one" (
     id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, parent bigint REFERENCES "odd one",
     twice bigint GENERATED ALWAYS AS (2 * id) STORED, "row" text, at timestamptz, document json, number float8,
     bytes bytea, list text[], span interval);
   INSERT INTO "odd one" ("row") VALUES ('written by the migration')`,
);
const ODD_ROWS = `INSERT INTO "odd one" (parent, "row", at, document, number, bytes, list, span) VALUES
  (3, $1, '2026-03-29 01:02:03.456789+05:45', $2, 0.1::float8 + 0.2::float8, $3, '{NULL,"NULL","a,\\"b"}', '-1 day 0.000001 s'),
  (2, '', 'infinity', 'null', '-0', '', '{}', NULL), (NULL, 'null', NULL, NULL, 'NaN', NULL, NULL, NULL)`;

describeOnPostgres('backups of a Postgres server', () => {
  beforeAll(() => void MIGRATIONS.push(Oddities));
  afterAll(() => void MIGRATIONS.pop());
  const server = serverForSuite();
  const folder = temporaryDirectory();
  const [file, spare] = ['club', 'spare'].map((name) => join(folder, name)) as [string, string];
  const made: { drop(): Promise<unknown> }[] = [];
  afterAll(() => Promise.all(made.map(({ drop }) => drop())));

  async function newPlace() {
    const database = await freshDatabase();
    made.push(database);
    return { databaseUrl: database.url, dataDir: folder, name: database.name };
  }

  /** The backup with its text changed, and its checksum made to fit. */
  function forged(change: (text: string) => string): Buffer {
    const text = change(String(gunzipSync(readFileSync(file)).subarray(0, -TRAILER_BYTES)));
    return gzipSync(`${text}{"sha256":"${createHash('sha256').update(text).digest('hex')}"}\n`);
  }

  let original: Record<string, string[]>;
  let target: Awaited<ReturnType<typeof newPlace>>;

  beforeAll(async () => {
    const { id, blue } = await server.battle({ options: ENDLESS });
    // It is closed, since a restore adds an entry to a live battle.
    for (const order of ['Shoot', 'Concede']) await blue.order(id, order);
    const text = 'tab\t "quoted" \\N line\r\n\u2028 \u0001 Ø 🎲 $1';
    const document = '{"b": 1.10,  "a": "\\u0000\\ud800", "a": 1e400}';
    await server.database.manager.query(ODD_ROWS, [
      text,
      document,
      Buffer.alloc(2_200_000, randomBytes(999)),
    ]);
    await server.stop();
    await backUp(file, server.options);
    original = await portraitOf(server.options.databaseUrl!);
    await server.start();
    target = await newPlace();
  });

  test('a restore gives the same schema, rows and sequences, whatever the settings of the server', async () => {
    const settings = ["DateStyle = 'SQL, DMY'", "TimeZone = 'Asia/Kolkata'", 'extra_float_digits = -3'];
    const odd = await newPlace();
    for (const setting of [...settings, 'IntervalStyle = sql_standard', 'bytea_output = escape'])
      await query(odd.databaseUrl, `ALTER DATABASE ${odd.name} SET ${setting}`);
    expect(await restore(file, odd)).toMatchObject({ safetyCopy: undefined, leftOut: [] });
    await backUp(spare, odd);
    await restore(spare, target);
    expect(await portraitOf(target.databaseUrl)).toEqual(original);
    expect(original['odd one']).toHaveLength(4);
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test('orders that are given during a backup are not held up, and are not in it', async () => {
    const { id, blue } = await server.battle({ options: ENDLESS });
    const { seq } = await blue.state(id);
    await withSnapshot(server.database.manager, async (contents) => {
      expect((await blue.order(id, 'Shoot')).status).toBeLessThan(300);
      await writeBackup(spare, contents!);
    });
    const copy = await newPlace();
    await restore(spare, copy);
    const last = `SELECT max(seq) AS seq FROM entry WHERE battle_id = $1 AND "order"->>'type' <> 'Restore'`;
    expect(await query(copy.databaseUrl, last, [id])).toEqual([{ seq }]);
  });

  test('data is replaced only by force, and is first saved', async () => {
    await query(target.databaseUrl, "UPDATE guest SET name = 'Sample Later'");
    const later = await portraitOf(target.databaseUrl);
    await expect(restore(file, target)).rejects.toThrow(/There is data in the database at .* add --force/);
    expect(await portraitOf(target.databaseUrl)).toEqual(later);

    const { safetyCopy } = await restore(file, { ...target, force: true });
    expect(await portraitOf(target.databaseUrl)).toEqual(original);
    await restore(safetyCopy!, { ...target, force: true });
    expect(await portraitOf(target.databaseUrl)).toEqual(later);
  });

  test('a restore that fails half-way, or is stopped, changes nothing', async () => {
    const before = await portraitOf(target.databaseUrl);
    const forced = { ...target, force: true };
    // The guest is no longer the one that his seat names.
    const [{ id }] = await query(target.databaseUrl, 'SELECT guest_id AS id FROM seat LIMIT 1');
    writeFileSync(
      spare,
      forged((text) => text.replace(`["${id}"`, `["${'0'.repeat(32)}"`)),
    );
    await expect(restore(spare, forced)).rejects.toThrow('violates foreign key constraint');

    const stopping = new AbortController();
    const onProgress = (stage: string) => stage === 'restoring' && stopping.abort();
    await expect(restore(file, { ...forced, signal: stopping.signal, onProgress })).rejects.toThrow('abort');
    expect(await portraitOf(target.databaseUrl)).toEqual(before);
  });

  test('a database that a server is using is refused, even by force', async () => {
    await expect(restore(file, { ...server.options, force: true })).rejects.toThrow(
      /is using .* Stop it first/,
    );
  });

  test("another program's tables are neither deleted nor in the way of a backup", async () => {
    await query(target.databaseUrl, 'CREATE TABLE subs AS SELECT 1 AS pounds');
    await expect(restore(file, { ...target, force: true })).rejects.toThrow(/not Sandtable's .*: subs\./);
    await backUp(spare, target);
    expect((await restore(spare, await newPlace())).leftOut).toEqual(['subs']);
    await query(target.databaseUrl, 'DROP TABLE subs');
  });

  test('a later release migrates a backup forward, and an earlier one refuses the result but can go back', async () => {
    MIGRATIONS.push(
      migration('Later4000000000001', 'ALTER TABLE "odd one" RENAME "row" TO words; CREATE TABLE later ()'),
    );
    try {
      await restore(file, { ...target, force: true });
      await backUp(spare, target);
    } finally {
      MIGRATIONS.pop();
    }
    expect(await query(target.databaseUrl, 'SELECT words FROM "odd one" WHERE id = 4')).toEqual([
      { words: 'null' },
    ]);
    await expect(restore(spare, target)).rejects.toThrow(`${spare} was made by a newer Sandtable.`);
    await restore(file, { ...target, force: true });
    expect(await portraitOf(target.databaseUrl)).toEqual(original);
  });

  const flipped = (bytes: Buffer, at: number) => bytes.map((byte, index) => (index === at ? byte ^ 4 : byte));
  test.each<[string, (bytes: Buffer) => Uint8Array | string, string]>([
    ['nothing in it', () => '', 'is empty'],
    ['one byte', (bytes) => bytes.subarray(0, 1), 'is not a Sandtable backup'],
    ['half', (bytes) => bytes.subarray(0, bytes.length / 2), 'is cut short'],
    ['all but a byte', (bytes) => bytes.subarray(0, -1), 'is cut short'],
    ['a changed bit', (bytes) => flipped(bytes, bytes.length - 6), 'is damaged'],
    ['no trailer', (bytes) => gzipSync(gunzipSync(bytes).subarray(0, -TRAILER_BYTES)), 'is cut short'],
    [
      'an edited row',
      (bytes) => gzipSync(String(gunzipSync(bytes)).replace('Sample Red', 'Sample Rod')),
      'is damaged',
    ],
    ['two backups', (bytes) => Buffer.concat([bytes, bytes]), 'is damaged'],
    ['a battle file', () => '{"format":"sandtable-battle"}', 'is not a Sandtable backup'],
    ['another archive', () => gzipSync(Buffer.alloc(5_000_000)), 'is not a Sandtable backup'],
    ['a later format', () => gzipSync('{"format":"sandtable-backup","version":2}\n'), 'was made by a newer'],
  ])('a file with %s is refused by name, before any database is touched', async (_what, spoil, words) => {
    writeFileSync(spare, spoil(readFileSync(file)));
    const dataDir = join(folder, 'untouched');
    await expect(restore(spare, { dataDir })).rejects.toThrow(`${spare} ${words}`);
    expect(existsSync(dataDir)).toBe(false);
  });

  test('a backup replaces only a backup of the same data, and only when it is whole', async () => {
    const [bytes, notes] = [readFileSync(file), join(folder, 'notes.txt')];
    writeFileSync(notes, 'Round 1');
    await expect(backUp(notes, target)).rejects.toThrow(`${notes} exists, and is not a backup`);
    await expect(backUp(folder, target)).rejects.toThrow('is a folder');
    await expect(backUp(join(folder, 'no', 'such'), target)).rejects.toThrow('no such file or directory');
    await expect(backUp(file, target, { signal: AbortSignal.abort() })).rejects.toThrow('abort');

    const blank = await newPlace();
    await expect(backUp(file, blank)).rejects.toThrow('There is nothing to back up');
    await (await openDatabase(blank)).close();
    await expect(backUp(file, blank)).rejects.toThrow("is a backup of another Sandtable's data");
    expect([readFileSync(notes, 'utf8'), readFileSync(file).equals(bytes)]).toEqual(['Round 1', true]);
    expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });
});
