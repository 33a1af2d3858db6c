import { startServer } from '@sandtable/api';
import { restore } from '@sandtable/api/backups';
import { backupFolderOf, backupsIn } from '@sandtable/api/testing';
import { captureLog } from '@sandtable/server-platform/testing';
import { copyEmptyDatabase } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newAccount } from '@sandtable/test-kit/server';
import { existsSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// The embedded drill covers the timer, kills, and the restore over damaged files.
jest.setTimeout(120_000);
const server = serverForSuite({ embedded: true, backupSeconds: 900, backupKeep: 1 });
const stored = async () => (await backupsIn(backupFolderOf(server.options))).map(({ file }) => file);
const inDatabase = (...path: string[]) => join(server.options.dataDir, 'postgres', ...path);

test('a clean stop is backed up if anything has changed, or if the last backup is spoilt', async () => {
  await server.guest('Sample First');
  // Until a server has an administrator, each start writes a new link for one.
  await newAccount(server, 'Sample Administrator', true);
  await server.restart();
  const [first] = await stored();
  await server.restart();
  expect(await stored()).toEqual([first]);

  truncateSync(first!, 100);
  await server.stop();
  expect(await stored()).toHaveLength(2);
});

test('a BACKUP_DIR that cannot be written stops the start', async () => {
  await expect(startServer({ ...server.options, backupDir: __filename })).rejects.toThrow(
    `Cannot write in BACKUP_DIR, ${__filename}: a file is in the way.`,
  );
});

test('an unreadable database is named with the newest sound backup, and is left as it is', async () => {
  const [newest] = await stored();
  writeFileSync(newest!.replace(/auto-\d{4}(?=[^/\\]*$)/, 'auto-2999'), 'not a backup');
  const recoveryAdvice = `sandtable restore "${newest}" --data-dir "${server.options.dataDir}" --force`;
  const refusal = () => server.start().then(String, ({ message }) => message);

  const version = readFileSync(inDatabase('PG_VERSION'));
  writeFileSync(inDatabase('PG_VERSION'), '17\n');
  expect(await refusal()).toMatch(/Postgres 17 made it, and this Sandtable has Postgres \d+/);
  rmSync(inDatabase('PG_VERSION'));
  expect(await refusal()).toContain(recoveryAdvice);
  expect(existsSync(inDatabase('PG_VERSION'))).toBe(false);

  writeFileSync(inDatabase('PG_VERSION'), version);
  writeFileSync(inDatabase('global', 'pg_control'), Buffer.alloc(8192));
  expect(await refusal()).toEqual(expect.stringContaining(recoveryAdvice));
  await expect(restore(newest!, server.options)).rejects.toThrow(/it is damaged .*add --force/s);
});

test('a server that has lost its database says so, leaves the old backups alone, and needs no --force', async () => {
  const [, newest] = await stored();
  const before = readdirSync(backupFolderOf(server.options));
  rmSync(inDatabase(), { recursive: true });
  copyEmptyDatabase(server.options.dataDir);
  const log = captureLog();
  await server.start();
  expect(log.stop()).toContain('The newest backup is of other data');
  await server.stop();
  expect(readdirSync(backupFolderOf(server.options))).toEqual(before);
  expect((await restore(newest!, server.options)).safetyCopy).toBeUndefined();
});
