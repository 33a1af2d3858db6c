import { backUp, restore } from '@sandtable/api/backups';
import { backupFolderOf, backupsIn, prepareBackupFolder, rotate } from '@sandtable/api/testing';
import { captureLog } from '@sandtable/server-platform/testing';
import { freshDatabase, until } from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite, temporaryDirectory } from '@sandtable/test-kit/jest';
import { TestServer } from '@sandtable/test-kit/server';
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

const folder = temporaryDirectory();

describeOnPostgres('automatic backups of a Postgres server', () => {
  const server = serverForSuite({ backupSeconds: 0.05, backupKeep: 100 });
  const stored = ({ options }: TestServer) => backupsIn(backupFolderOf(options));

  test('one process takes them, in private, and another takes over when it stops', async () => {
    await server.guest();
    const [first] = (await until(async () => (await stored(server)).length > 0 && stored(server))) as any;
    const other = await new TestServer({ ...server.options, backupDir: folder }).start();
    await other.guest();
    await until(async () => (await stored(server)).length > 1);
    expect(await stored(other)).toEqual([]);
    if (process.platform !== 'win32')
      expect([backupFolderOf(server.options), first.file].map((path) => statSync(path).mode & 0o777)).toEqual(
        [0o700, 0o600],
      );

    await server.stop();
    await until(async () => (await stored(other)).length > 0);
    await other.stop();
  });

  test("a restored copy has a backup folder of its own, and a pooler's idle connection does not stop the restore", async () => {
    const [copy, file] = [await freshDatabase(), join(folder, 'whole')];
    const idle = new pg.Client({ connectionString: copy.url, application_name: 'sandtable' });
    await idle.connect();
    await backUp(file, server.options);
    await restore(file, { ...server.options, databaseUrl: copy.url });
    await idle.end();

    const before = await stored(server);
    const twin = await new TestServer({ ...server.options, databaseUrl: copy.url, backupKeep: 1 }).start();
    await twin.guest();
    await twin.stop();
    await copy.drop();
    expect(await stored(twin)).not.toEqual([]);
    expect(await stored(server)).toEqual(before);
  });

  test('none is written into the reserve of the disk', async () => {
    rmSync(backupFolderOf(server.options), { recursive: true });
    const log = captureLog();
    await server.start({ diskReserveMb: 100_000_000, backupSeconds: 900 });
    await server.stop();
    expect(log.stop()).toContain('There is no room for a backup');
    expect(readdirSync(backupFolderOf(server.options))).toEqual([]);
  });
});

test('two embedded databases with one BACKUP_DIR have a backup folder each, and a moved one finds its own', () => {
  const [backupDir, one, two] = ['shared', 'one', 'two'].map((name) => join(folder, name)) as [
    string,
    string,
    string,
  ];
  for (const each of [one, two]) mkdirSync(each);
  expect(prepareBackupFolder({ backupDir, dataDir: one })).toBe(backupDir);
  expect(prepareBackupFolder({ backupDir, dataDir: two })).not.toBe(backupDir);
  rmSync(one, { recursive: true });
  expect(backupFolderOf({ backupDir, dataDir: two })).not.toBe(backupDir);
  expect(backupFolderOf({ backupDir, dataDir: join(folder, 'moved') })).toBe(backupDir);
});

test.each([
  [1000, 5],
  [100, 3],
  [-1000, 1],
])('with %i bytes of room, %i of five monthly backups of 100 bytes stay', async (roomBytes, kept) => {
  const backupFolder = prepareBackupFolder({ dataDir: join(folder, String(roomBytes)) });
  for (const month of [1, 2, 3, 4, 5])
    writeFileSync(
      join(backupFolder, `auto-2026-0${month}-01T00-00-00.000Z-00000000.sandtable-backup`),
      Buffer.alloc(100),
    );
  await rotate(await backupsIn(backupFolder), { keep: 5, roomBytes });
  expect(readdirSync(backupFolder)).toHaveLength(kept);
});
