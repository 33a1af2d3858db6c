import { backUp, restore } from '@sandtable/api/backups';
import {
  backupFolderOf,
  backupsIn,
  nameFor,
  prepareBackupFolder,
  readBackup,
  withSnapshot,
  writeBackup,
} from '@sandtable/api/testing';
import { checkPages } from '@sandtable/server-platform';
import { captureLog, PAGE_BYTES } from '@sandtable/server-platform/testing';
import { ENDLESS, numbers, until } from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite, temporaryDirectory } from '@sandtable/test-kit/jest';
import type { TestServer } from '@sandtable/test-kit/server';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

jest.setTimeout(120_000);
const DAMAGED = { status: 503, body: { code: 'database-damaged' } };

async function longBattle(server: TestServer) {
  const battle = await server.battle({ options: ENDLESS });
  for (const turn of numbers(0, 59)) await battle[turn % 2 ? 'red' : 'blue'].order(battle.id, 'Shoot');
  expect((await battle.blue.state(battle.id)).seq).toBe(63);
  return battle;
}

type Spoil = (bytes: Buffer) => Buffer;
const zeroed =
  (page: number, part = 1): Spoil =>
  (bytes) => {
    const end = (page < 0 ? bytes.length : 0) + (page + 1) * PAGE_BYTES;
    return Buffer.from(bytes).fill(0, end - part * PAGE_BYTES, end);
  };
const torn = (page: number) => zeroed(page, 0.5);
const cutShort: Spoil = (bytes) => bytes.subarray(0, -PAGE_BYTES);

describe('the embedded database', () => {
  const server = serverForSuite({ embedded: true, backupSeconds: 900, backupKeep: 1 });
  const stored = async () => (await backupsIn(backupFolderOf(server.options))).map(({ file }) => file);
  const check = () => server.database.manager.transaction(checkPages);
  let battle: Awaited<ReturnType<typeof longBattle>>;

  async function fileOf(relation: string): Promise<string> {
    const [{ path }] = await server.database.manager.query(
      `SELECT coalesce(pg_relation_filepath(to_regclass($1)), (SELECT pg_relation_filepath(reltoastrelid)
         FROM pg_class WHERE relname || ' overflow' = $2), $2) AS path`,
      [relation.replace(/\W/g, '_'), relation],
    );
    return join(server.options.dataDir, 'postgres', path);
  }

  beforeAll(async () => {
    battle = await longBattle(server);
    await server.database.manager.query(`INSERT INTO reason
      SELECT '${battle.id}', 1, string_agg(md5(n::text), '') FROM generate_series(1, 2000) AS n`);
    await withSnapshot(server.database.manager, (contents) =>
      writeBackup(join(prepareBackupFolder(server.options), nameFor('auto', contents!.header)), contents!),
    );
  });

  test.each([
    ['entry', 'a zeroed page in the middle', zeroed(1), 'page 1 of entry is blank'],
    ['entry', 'a zeroed last page', zeroed(-1), 'of entry is blank'],
    ['entry', 'a torn page', torn(1), 'page 1 of entry fails its checksum'],
    ['entry', 'its end cut off', cutShort, 'of entry is blank or missing'],
    ['entry_once', 'a zeroed page', zeroed(1), 'page 1 of entry_once is blank'],
    ['entry_once', 'a torn page', torn(1), 'of entry_once fails its checksum'],
    ['entry_once', 'its end cut off', cutShort, 'of entry_once is blank or missing'],
    ['reason overflow', 'a zeroed page', zeroed(3), 'page 3 of pg_toast.'],
    ['credential', 'a zeroed page', zeroed(0), 'page 0 of credential is blank'],
    ['credential', 'an empty file', cutShort, 'page 0 of credential is blank or missing'],
    ['pg_constraint', 'a zeroed page', zeroed(-1), 'of pg_constraint is blank'],
    ['pg_xact/0000', 'a zeroed page', zeroed(0), 'its record of commits'],
  ])('%s with %s is found', async (relation, _, spoil, finding) => {
    const file = await fileOf(relation);
    await check();
    const sound = readFileSync(file);
    writeFileSync(file, spoil(sound));
    const outcome = await check().then(String, ({ message }) => message);
    writeFileSync(file, sound);
    expect(outcome).toContain(finding);
  });

  test('pages that were added and never used, as a crash leaves them, are no damage', async () => {
    for (const file of [await fileOf('entry'), await fileOf('entry_once')])
      writeFileSync(file, Buffer.alloc(PAGE_BYTES), { flag: 'a' });
    await expect(check()).resolves.toBeUndefined();
  });

  test('a lost tail is not backed up, stops the next start, and the way back works', async () => {
    const sound = await stored();
    const file = await fileOf('entry');
    await server.guest('Sample Latecomer');
    await check();
    writeFileSync(file, zeroed(-2)(readFileSync(file)));
    const wayBack = `sandtable restore "${sound[0]}" --data-dir "${server.options.dataDir}" --force`;

    const log = captureLog();
    await server.stop();
    expect(log.stop()).toMatch(/The automatic backup failed.*sandtable restore/s);
    expect(await stored()).toEqual(sound);
    await expect(server.start()).rejects.toThrow(wayBack);

    await restore(sound[0]!, { ...server.options, force: true });
    await server.start();
    // The 63 entries, and the restore's own.
    expect((await battle.blue.state(battle.id)).seq).toBe(64);
  });

  test('once a query has met a damaged page, nothing more is served or stored', async () => {
    // Postgres has not read this value since it started.
    const file = await fileOf('reason overflow');
    writeFileSync(file, torn(0)(readFileSync(file)));
    const log = captureLog();
    await expect(server.database.manager.query('TABLE reason')).rejects.toThrow('invalid page');
    await until(() => log.lines.join().includes('sandtable restore'));
    expect(await server.client().send('GET', '/api/health')).toMatchObject(DAMAGED);
    expect(await server.client().post('/guests', {})).toMatchObject(DAMAGED);
    await server.stop();
    log.stop();
  });
});

describeOnPostgres('a database on a server', () => {
  const server = serverForSuite();
  const file = join(temporaryDirectory(), 'backup');

  /** Changes the rows behind the triggers' backs, as a failing disk does, for as long as `look` takes. */
  async function whileSpoilt(table: string, change: string, look: () => Promise<void>) {
    const run = (sql: string) =>
      server.database.manager.query(`
      ALTER TABLE ${table} DISABLE TRIGGER ALL; ${sql}; ALTER TABLE ${table} ENABLE TRIGGER ALL`);
    await run(`CREATE SCHEMA kept; CREATE TABLE kept.rows AS TABLE ${table}; ${change}`);
    await look().finally(() =>
      run(`DELETE FROM ${table}; INSERT INTO ${table} TABLE kept.rows; DROP SCHEMA kept CASCADE`),
    );
  }

  let battle: Awaited<ReturnType<typeof longBattle>>;
  let other: typeof battle;
  beforeAll(async () => {
    [battle, other] = [await longBattle(server), await server.battle()];
    await battle.red.order(battle.id, 'Concede');
  });

  test.each([
    ['a gap', 'DELETE FROM entry WHERE seq BETWEEN 11 AND 21', 'has lost entry 11'],
    [
      'no beginning',
      'DELETE FROM entry WHERE seq = 1 AND battle_id IN (SELECT battle_id FROM entry WHERE seq = 9)',
      'has lost entry 1',
    ],
    ['a changed entry', 'UPDATE entry SET at = at + 1 WHERE seq = 30', 'does not match its hash'],
  ])('a log with %s is neither served nor backed up, and other battles go on', (_, change, finding) =>
    whileSpoilt('entry', change, async () => {
      await server.restart();
      const log = captureLog();
      const reply = await battle.blue.get(`/battles/${battle.id}/state`);
      expect(reply).toMatchObject(DAMAGED);
      await expect(backUp(file, server.options)).rejects.toThrow(
        new RegExp(`${finding}.*sandtable restore`, 's'),
      );
      expect(log.stop()).toContain('sandtable restore');
      expect((await other.blue.get(`/battles/${other.id}/state`)).status).toBe(200);
    }),
  );

  test.each([
    ['entry', 'DELETE FROM entry WHERE seq > 60', 'has lost entry 61'],
    ['guest', 'DELETE FROM guest', 'guest has lost rows that others refer to'],
  ])('lost rows of %s are not backed up', (table, change, finding) =>
    whileSpoilt(table, change, () => expect(backUp(file, server.options)).rejects.toThrow(finding)),
  );

  test('a table that disagrees with its index is not backed up', () => {
    const isKeptUp = (ready: boolean) =>
      `UPDATE pg_index SET indisready = ${ready} WHERE indrelid = 'guest'::regclass`;
    const change = `${isKeptUp(false)}; INSERT INTO guest (id) VALUES (gen_random_uuid()); ${isKeptUp(true)}`;
    return whileSpoilt('guest', change, () =>
      expect(backUp(file, server.options)).rejects.toThrow('guest has 5 rows, and its index has 4'),
    );
  });

  test('a backup in which 0.1.0 saved a gap is named as such, and restores with that battle hidden', async () => {
    const header = await backUp(file, server.options);
    const stored = (year: number) =>
      join(
        backupFolderOf(server.options),
        nameFor('auto', { ...header, createdAt: `${year}-01-01T00:00:00.000Z` }),
      );
    prepareBackupFolder(server.options);
    await readBackup(file, (contents) => writeBackup(stored(2001), contents));
    await readBackup(file, ({ header, batches }) => {
      async function* withGap() {
        for await (const { table, rows } of batches)
          yield {
            table,
            rows: table.name === 'entry' ? rows.map((row) => row.replace(',"11",', ',"99",')) : rows,
          };
      }
      return writeBackup(stored(2002), { header, batches: withGap() });
    });
    await whileSpoilt('guest', 'DELETE FROM guest', () =>
      expect(backUp(file, server.options)).rejects.toThrow(`The newest with none is "${stored(2001)}"`),
    );

    await server.stop();
    const { brokenBattles } = await restore(stored(2002), { ...server.options, force: true });
    expect(brokenBattles).toEqual([battle.id]);
    await server.start();
    const withFreshDice = `SELECT battle_id AS id FROM entry WHERE "order"->>'type' = 'Restore'`;
    expect(await server.database.manager.query(withFreshDice)).toEqual([{ id: other.id }]);
    expect((await battle.blue.get(`/battles/${battle.id}/state`)).status).toBe(404);
    expect((await other.blue.get(`/battles/${other.id}/state`)).status).toBe(200);
    await expect(backUp(file, server.options)).resolves.toMatchObject({ installation: header.installation });
  });
});
