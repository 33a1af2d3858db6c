import { load, onEmbedded, readBackup } from '@sandtable/api/testing';
import { postgresDirectoryIn } from '@sandtable/server-platform';
import { copyEmptyDatabase, ServerProcess, signUp, until, type Sandbox } from '@sandtable/test-kit';
import { setTimeout as sleep } from 'node:timers/promises';
import { commandSandbox } from '../bundled-command';
import type { Comparison } from '../comparison';
import { heavyFiles, runHeavyJobs } from '../hold-ups/heavy-jobs';
import { evening } from '../resident/evening';
import { cpuMillisecondsOf, takePeakMegabytes } from '../resident/usage';

const MOST_MEGABYTES = 600;
const REST_MS = 8000;
const RELEASED_DATA = 'apps/api-e2e/fixtures/0.1.0/sample.sandtable-backup';
const BARE = `const { PGlite } = require('@electric-sql/pglite');
  PGlite.create(process.argv[1]).then(() => console.log('running')); setInterval(() => {}, 1000);`;

interface Start {
  ms: number;
  megabytes: number;
}

/** Node with nothing but PGlite, on its own settings. */
async function bareStart(sandbox: Sandbox, dataDir: string): Promise<Start> {
  const began = performance.now();
  const child = sandbox.spawn(process.execPath, ['-e', BARE, postgresDirectoryIn(dataDir)]);
  await until(() => child.output.includes('running'), 'PGlite to start', 120);
  const start = { ms: performance.now() - began, megabytes: takePeakMegabytes(child) };
  await child.signal('SIGKILL');
  return start;
}

/** A database with 0.1.0's tables and sample data, which has not been migrated. */
async function releasedData(sandbox: Sandbox): Promise<string> {
  const dataDir = copyEmptyDatabase(sandbox.folder());
  await onEmbedded(postgresDirectoryIn(dataDir), (database) =>
    database.transaction((manager) => readBackup(RELEASED_DATA, (contents) => load(manager, contents, {}))),
  );
  return dataDir;
}

function inMemory(what: string, ours: number, { megabytes: baseline }: Start): Comparison {
  const name = `Peak memory ${what}, against bare PGlite`;
  const limit = Number((MOST_MEGABYTES / baseline).toFixed(3));
  return { name, unit: 'MB', ours, baseline, ratio: ours / baseline, target: ['at most', limit] };
}

export async function resident(): Promise<Comparison[]> {
  if (process.platform !== 'linux') {
    console.error('Resident memory is measured only on Linux.');
    return [];
  }
  const sandbox = commandSandbox();
  const bareFirst = await bareStart(sandbox, sandbox.folder());
  const bare = await bareStart(sandbox, copyEmptyDatabase(sandbox.folder()));
  const results: Comparison[] = [];

  async function started(
    what: string,
    dataDir: string,
    against: Start,
    most: number,
  ): Promise<ServerProcess> {
    const began = performance.now();
    const server = await ServerProcess.start(sandbox, { dataDir });
    const ours = performance.now() - began;
    const time = { unit: 'ms', ours, baseline: against.ms, ratio: ours / against.ms };
    results.push(
      { name: `Time for ${what}, against bare PGlite`, ...time, target: ['at most', most] },
      inMemory(`in ${what}`, takePeakMegabytes(server.child), against),
    );
    return server;
  }

  const dataDir = sandbox.folder();
  await (await started('a first start', dataDir, bareFirst, 1.5)).stop();
  await (await started("an upgrade from 0.1.0's data", await releasedData(sandbox), bare, 8)).kill();

  const resting = await started('a later start', dataDir, bare, 8);
  await sleep(REST_MS / 2);
  const before = cpuMillisecondsOf(resting.child);
  await sleep(REST_MS);
  const ours = (1000 * (cpuMillisecondsOf(resting.child) - before)) / REST_MS;
  const share = { unit: 'ms', ours, baseline: 1000, ratio: ours / 1000 };
  results.push({ name: 'CPU time in a second at rest, against a core', ...share, target: ['at most', 0.02] });
  await resting.stop();

  // Only the wait between backups is not the default, so that they fall among the other work.
  const setup = { dataDir, args: ['--demo'], env: { BACKUP_SECONDS: '10' } };
  const files = { club: heavyFiles({ length: 300, players: 100 }), large: heavyFiles() };
  const server = await ServerProcess.start(sandbox, setup);
  await sleep(REST_MS);
  results.push(inMemory('with --demo', takePeakMegabytes(server.child), bare));
  await evening(server, files.club);
  results.push(inMemory("in a club's evening", takePeakMegabytes(server.child), bare));
  await runHeavyJobs(await signUp(server), files.large, (_, job) => job());
  results.push(
    inMemory('as it goes on with files ten times as large', takePeakMegabytes(server.child), bare),
  );
  await sandbox.clear();
  return results;
}
