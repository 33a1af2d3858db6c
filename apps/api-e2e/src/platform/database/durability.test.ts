import { DirectoryInUse, EmbeddedPostgres, lockDirectory, sourceFor } from '@sandtable/server-platform';
import { captureLog } from '@sandtable/server-platform/testing';
import { ENDLESS, until } from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite, temporaryDirectory } from '@sandtable/test-kit/jest';
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// The power-cuts drill shows that the syncs are enough. This shows that they happen, and what comes when they fail.
jest.setTimeout(120_000);
const mockFolder = temporaryDirectory();
const [synced, failure] = [join(mockFolder, 'synced'), join(mockFolder, 'failure')];

// In the database's thread, each sync is noted in one file, and fails with the code in another.
jest.mock('node:worker_threads', () => {
  const actual = jest.requireActual('node:worker_threads');
  const disk = () => `{
    const fs = require('node:fs');
    const [{ openSync, fsyncSync }, paths, folder] = [fs, [], ${JSON.stringify(mockFolder)}];
    fs.openSync = (path, ...rest) => { const fd = openSync(path, ...rest); paths[fd] = path; return fd; };
    fs.fsyncSync = (fd) => {
      if (fs.existsSync(folder + '/failure')) throw { code: fs.readFileSync(folder + '/failure', 'utf8') };
      fsyncSync(fd);
      fs.appendFileSync(folder + '/synced', paths[fd] + '\\n');
    };
  }`;
  class Worker extends actual.Worker {
    constructor(source: string, options: { eval?: true }) {
      super(options.eval ? disk() + source : source, options);
    }
  }
  return { ...actual, Worker };
});

function takeSynced(): string[] {
  const paths = existsSync(synced) ? readFileSync(synced, 'utf8').trim().split('\n') : [];
  rmSync(synced, { force: true });
  return paths;
}

const FULL = { status: 503, body: { code: 'disk-full' } };

describe('the embedded database', () => {
  // Filing an order's notices would sync the log too.
  const server = serverForSuite({ embedded: true, inboxTimes: { filingMs: 3_600_000 } });
  const directory = join(server.options.dataDir, 'postgres');
  const health = () => server.client().send('GET', '/api/health');

  test('a directory that was never synced is, with the folders above it', () => {
    const paths = new Set(takeSynced());
    const templates = readdirSync(join(directory, 'base', '1')).map((name) =>
      join(directory, 'base', '1', name),
    );
    const folders = process.platform === 'win32' ? [] : [directory, server.options.dataDir];
    expect([...templates, ...folders].filter((path) => !paths.has(path))).toEqual([]);
  });

  test('each order is answered after a sync of the write-ahead log', async () => {
    const { id, blue, red } = await server.battle({ options: ENDLESS });
    for (const player of [blue, red, blue]) {
      takeSynced();
      expect((await player.order(id, 'Shoot')).status).toBe(201);
      expect(takeSynced()).toEqual([expect.stringContaining('pg_wal')]);
    }
  });

  test('a full disk gets a 503 and fails readiness, and play goes on when there is room', async () => {
    const { id, blue } = await server.battle();
    const aim = () => blue.order(id, 'Aim', { idempotencyKey: 'aim' });
    const log = captureLog();
    writeFileSync(failure, 'ENOSPC');
    expect(await aim()).toMatchObject(FULL);
    expect(await health()).toMatchObject(FULL);

    rmSync(failure);
    await until(async () => (await health()).status === 200);
    expect(log.stop()).toContain('disk is full');
    expect((await aim()).body.entry.seq).toBe(4);
  });

  test('a commit that cannot be synced is not answered as done', async () => {
    await server.stop();
    const embedded = await EmbeddedPostgres.open(directory);
    const source = await sourceFor(embedded.pool).initialize();
    const log = captureLog();
    writeFileSync(failure, 'EIO');
    await expect(source.query('DELETE FROM credential')).rejects.toThrow(/could not fsync .*I\/O error/);
    await source.destroy();
    await embedded.close();
    log.stop();
  });
});

describeOnPostgres('a database on a server', () => {
  const server = serverForSuite();

  test('a full disk gets a 503, and fails readiness until a trial write succeeds', async () => {
    const { id, blue } = await server.battle();
    await server.database.manager.query(`
      CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
      CREATE FUNCTION no_room_for_tables() RETURNS event_trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
      CREATE TRIGGER no_room BEFORE INSERT ON entry EXECUTE FUNCTION no_room();
      CREATE EVENT TRIGGER no_room ON ddl_command_start WHEN TAG IN ('CREATE TABLE AS') EXECUTE FUNCTION no_room_for_tables()`);
    const log = captureLog();
    expect(await blue.order(id, 'Aim')).toMatchObject(FULL);
    expect(await server.client().send('GET', '/api/health')).toMatchObject(FULL);
    log.stop();

    await server.database.manager.query('DROP FUNCTION no_room, no_room_for_tables CASCADE');
    expect((await server.client().send('GET', '/api/health')).status).toBe(200);
    expect((await blue.order(id, 'Aim')).status).toBe(201);
  });
});

describe('the lock that a power cut leaves', () => {
  const dataDir = temporaryDirectory();
  const ownerFile = join(dataDir, 'owner.json');

  function leaveLock(secondsAgo: number): void {
    const at = Date.now() / 1000 - secondsAgo;
    mkdirSync(join(dataDir, 'lock'));
    utimesSync(join(dataDir, 'lock'), at, at);
  }

  async function takeAndRelease() {
    const unlock = await lockDirectory(dataDir);
    const owner = JSON.parse(readFileSync(ownerFile, 'utf8'));
    await unlock();
    return owner;
  }

  test('lapses though its owner is half written, and the clock has gone back', async () => {
    leaveLock(-3600);
    writeFileSync(ownerFile, '{"pid":');
    expect((await takeAndRelease()).pid).toBe(process.pid);
  });

  test('lapses though another process has its pid', async () => {
    const owner = await takeAndRelease();
    const other = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
    leaveLock(60);
    try {
      writeFileSync(ownerFile, JSON.stringify({ ...owner, pid: other.pid, start: undefined }));
      await expect(takeAndRelease()).rejects.toThrow(DirectoryInUse);
      // Only Linux tells two processes apart within what seems one boot.
      const bootedAt = owner.bootedAt - (process.platform === 'linux' ? 0 : 60_000);
      writeFileSync(ownerFile, JSON.stringify({ ...owner, pid: other.pid, bootedAt }));
      expect((await takeAndRelease()).pid).toBe(process.pid);
    } finally {
      other.stdin.end();
    }
  });
});
