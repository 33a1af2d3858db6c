import {
  backupFolderOf,
  backupsIn,
  checkBackup,
  nameFor,
  readHeader,
  type Header,
} from '@sandtable/api/testing';
import { keyedStream } from '@sandtable/battle';
import { copyEmptyDatabase, ServerProcess, until, type Sandbox } from '@sandtable/test-kit';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { Postgres } from '../harness/postgres';
import type { Drill, DrillRun } from '../harness/running';
import { Players, type Receipt } from './players';

const KILLS = { short: 2, full: 10 };
/** A process that lives for seconds would spend most of them optimising PGlite. */
export const BRIEF = ['--liftoff-only'];

/** A backup, and the orders that were acknowledged before it began. */
interface Taken {
  file: string;
  receipts: Receipt[];
}

/** Runs the command, and gives what it printed. */
async function sandtable(sandbox: Sandbox, args: string[], { url = '', exitCode = 0 } = {}): Promise<string> {
  const child = sandbox.node('sandtable', args, { env: { DATABASE_URL: url }, nodeArgs: BRIEF });
  if ((await child.ended) === exitCode) return child.output;
  throw new Error(`sandtable ${args[0]} did not exit with ${exitCode}.\n${child.output}`);
}

/** All but its time, its checksum and what a restore does to live battles, sessions and links, in no particular order. */
function dataIn(backup: string): string {
  const [first = '', ...lines] = gunzipSync(readFileSync(backup)).toString().split('\n').slice(0, -2);
  const { createdAt, tables, ...header } = JSON.parse(first) as Header;
  const rows = tables.flatMap(({ name, columns, rows: count }) =>
    lines.splice(0, count).flatMap((line) => {
      if (name === 'entry' && line.includes('\\"type\\":\\"Restore\\"')) return [];
      if (['ending', 'one_time_link'].includes(name)) return [];
      if (name === 'credential' && line.includes('"session"')) return [];
      const isKept = (_value: unknown, index: number): boolean =>
        name !== 'battle' || !['due_at', 'dice_secret'].includes(columns[index] ?? '');
      return JSON.stringify([name, ...(JSON.parse(line) as unknown[]).filter(isKept)]);
    }),
  );
  return [JSON.stringify(header), ...rows.sort()].join('\n');
}

async function backupFiles({ dataDir }: ServerProcess): Promise<string[]> {
  return (await backupsIn(backupFolderOf({ dataDir }))).map(({ file }) => file);
}

async function refuseSecondProcess(
  { sandbox, tally, short }: DrillRun,
  server: ServerProcess,
  backup: string,
): Promise<void> {
  const commands = [['serve', '--port=0'], ...(short ? [] : [['restore', backup, '--force']])];
  for (const command of commands) {
    const output = await sandtable(sandbox, [...command, `--data-dir=${server.dataDir}`], { exitCode: 1 });
    tally.check(/is using .*Stop it/.test(output), `A second process said: ${output}`);
    tally.count('second processes refused');
  }
}

/** Restores a backup that was taken under load into a Postgres server, and from there into a new embedded database. */
async function roundTrip({ sandbox, tally }: DrillRun, { file: backup, receipts }: Taken): Promise<void> {
  const postgres = await Postgres.start(sandbox);
  const url = await postgres.newDatabase();
  const [fromServer, fromEmbedded] = [`${backup}-2`, `${backup}-3`];
  const there = `--data-dir=${copyEmptyDatabase(sandbox.folder())}`;
  await sandtable(sandbox, ['restore', backup], { url });

  const stored = await postgres.query<{ hash: string }>('SELECT hash FROM entry', [], url);
  const hashes = new Set(stored.map(({ hash }) => hash));
  tally.check(
    receipts.every(({ hash }) => hashes.has(hash)),
    'A backup lacks an order from before it began.',
  );
  const gaps = await postgres.query(
    'SELECT FROM entry GROUP BY battle_id HAVING count(*) <> max(seq)',
    [],
    url,
  );
  tally.check(gaps.length === 0, 'A log in a backup has a gap.');

  await sandtable(sandbox, ['backup', fromServer], { url });
  await sandtable(sandbox, ['restore', fromServer, there]);
  await sandtable(sandbox, ['backup', fromEmbedded, there]);
  for (const copy of [fromServer, fromEmbedded])
    tally.check(dataIn(copy) === dataIn(backup), 'A round trip changed the data.');
  tally.count('entries carried to a server and back', stored.length);
}

/** Spoils the files as a failing disk might, and does what the server then advises. */
async function recoverFromDamage({ sandbox, tally }: DrillRun, server: ServerProcess): Promise<void> {
  const [[newest = ''], here] = [await backupFiles(server), `--data-dir=${server.dataDir}`];
  writeFileSync(join(server.dataDir, 'postgres', 'global', 'pg_control'), Buffer.alloc(8192));
  const advice = await sandtable(sandbox, ['serve', '--port=0', here], { exitCode: 1 });
  tally.check(advice.includes(`sandtable restore "${newest}"`), `A damaged database said: ${advice}`);
  await sandtable(sandbox, ['restore', newest, here, '--force']);
  const after = join(sandbox.folder(), 'recovered');
  await sandtable(sandbox, ['backup', after, here]);
  tally.check(dataIn(after) === dataIn(newest), 'The recovered database is not as it was backed up.');
  await server.restart();
  tally.count('damaged databases recovered');
}

/** Takes a backup with the command while orders are being given. */
async function backUpUnderLoad(
  { sandbox, tally }: DrillRun,
  server: ServerProcess,
  players: Players,
): Promise<Taken> {
  const taken = { file: join(sandbox.folder(), 'under-load'), receipts: [...players.receipts] };
  const trickle = setInterval(() => (players.ordersAllowed += 1), 200);
  players.slowestOrderMs = 0;
  await sandtable(sandbox, ['backup', taken.file, `--data-dir=${server.dataDir}`]).finally(() =>
    clearInterval(trickle),
  );
  tally.count('orders during a backup', players.receipts.length - taken.receipts.length);
  tally.peak('slowest order during a backup, ms', players.slowestOrderMs);
  return taken;
}

/** Gives the backup folder a past, so that there is something to rotate away however few backups the drill takes. */
async function storeAsOld({ dataDir }: ServerProcess, backup: string): Promise<string> {
  const name = nameFor('auto', { ...(await readHeader(backup)), createdAt: '2020-01-01T00:00:00.000Z' });
  const file = join(backupFolderOf({ dataDir }), name);
  cpSync(backup, file);
  return file;
}

async function run(drill: DrillRun): Promise<void> {
  const { sandbox, tally, short, seed } = drill;
  const random = keyedStream(String(seed), 'kills');
  const env = { BACKUP_SECONDS: '900', BACKUP_KEEP: '1' };
  const server = await ServerProcess.start(sandbox, { env });
  const players = new Players(server, drill);
  const moreOrders = (): Promise<unknown> => {
    const wanted = players.receipts.length + 12;
    players.ordersAllowed = short ? 12 : Infinity;
    return until(() => players.receipts.length >= wanted, 'more orders');
  };

  await moreOrders();
  const taken = await backUpUnderLoad(drill, server, players);
  await refuseSecondProcess(drill, server, taken.file);
  const everStored = new Set([await storeAsOld(server, taken.file)]);
  const hasNewBackup = async (): Promise<boolean> => {
    const { size } = everStored;
    for (const file of await backupFiles(server)) everStored.add(file);
    return everStored.size > size;
  };

  const kills = KILLS[short ? 'short' : 'full'];
  for (let kill = 1; kill <= kills; kill += 1) {
    players.ordersAllowed = Infinity;
    // Long enough, in full, for some kills to land in the middle of a backup.
    await sleep(random.pick([1, 2, 3, 4, 5, 6, 7, 8, 9]) * (short ? 20 : 400));
    await until(() => players.ordersInFlight > 0, 'an order under way');
    tally.count('orders cut off by a kill', players.ordersInFlight);
    await server.kill();
    tally.count('kills');
    await hasNewBackup();
    env.BACKUP_SECONDS = kill < kills ? '2' : '900';
    await server.restart();
    await moreOrders();
    if (kill === 1) await until(hasNewBackup, 'an automatic backup');
  }
  await players.finish();
  tally.check((await server.stop()) === 0, 'The server did not stop cleanly.');

  await hasNewBackup();
  const kept = await backupFiles(server);
  for (const file of kept) await checkBackup(file);
  const newest = dataIn(kept[0] ?? '');
  tally.check(
    players.receipts.every(({ hash }) => newest.includes(hash)),
    'The last backup lacks an order.',
  );
  tally.count('automatic backups', everStored.size - 1);
  tally.count('backups rotated away', everStored.size - kept.length);

  await roundTrip(drill, taken);
  if (!short) await recoverFromDamage(drill, server);
  for (const line of server.loggedErrors()) tally.fault(`The server logged: ${line}`);
  tally.expectSome('orders during a backup', 'chains verified', 'backups rotated away');
}

export const embedded: Drill = { limitSeconds: { short: 180, full: 480 }, run };
