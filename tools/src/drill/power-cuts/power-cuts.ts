import { keyedStream, type Random } from '@sandtable/battle';
import { copyEmptyDatabase, ServerProcess, until } from '@sandtable/test-kit';
import { existsSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BRIEF } from '../embedded/embedded';
import { Players } from '../embedded/players';
import type { Drill, DrillRun } from '../harness/running';
import { Tally } from '../harness/tally';
import { Disk } from './disk';
import { FUSE, JOURNAL, NO_SYNCS, type Fuse, type Operation } from './journal';

const CUTS = { short: 2, full: Number(process.env['DRILL_CUTS'] ?? 100) };
/** The power goes after this long, if the moment has not come. */
const FUSE_MS = 5000;

/** The power goes in place of one of the next few operations that match. */
interface Moment {
  pattern: string;
  within: number;
}

/** These come in turn, each after so many orders. */
const MOMENTS = [
  { name: 'between commits', pattern: '^write .*pg_wal', within: 8, orders: 12 },
  { name: 'in a commit', pattern: '^sync .*pg_wal', within: 8, orders: 12 },
  { name: 'in a checkpoint', pattern: '^sync .*/(base|global|pg_xact)', within: 6, orders: 1 },
];
const IN_RECOVERY = { pattern: '^write ', within: 12 };
const IN_CREATION = { pattern: '^sync ', within: 900 };

/** A server on a simulated disk. */
class Computer {
  server!: ServerProcess;
  readonly env: Record<string, string>;
  private readonly disk: Disk;
  private readonly records: string;
  private readonly random: Random;
  private cuts = 0;

  constructor(
    private readonly drill: DrillRun,
    private readonly dataDir: string,
  ) {
    const { sandbox, seed } = drill;
    this.disk = new Disk(dataDir);
    this.records = sandbox.folder();
    this.random = keyedStream(String(seed), 'power cuts');
    const NODE_OPTIONS = `${process.env['NODE_OPTIONS'] ?? ''} --require ${JSON.stringify(join(sandbox.bundle, 'recorder.cjs'))}`;
    this.env = { NODE_OPTIONS, BACKUP_SECONDS: '0', DISK_FOLDER: dataDir, DISK_RECORDS: this.records };
  }

  async start(): Promise<void> {
    const { dataDir, env } = this;
    if (this.server) await this.server.restart();
    else this.server = await ServerProcess.start(this.drill.sandbox, { dataDir, env, nodeArgs: BRIEF });
  }

  /** Lets the power go while it starts. */
  async startBriefly(moment: Moment): Promise<void> {
    this.setFuse(moment);
    await this.start().then(
      () => this.server.kill(),
      (error: Error) => this.drill.tally.check(!/cannot/.test(error.message), error.message),
    );
    this.loseUnsynced('torn');
  }

  setFuse({ pattern, within }: Moment): void {
    const fuse: Fuse = { pattern, after: this.random.below(within) };
    writeFileSync(join(this.records, 'draft'), JSON.stringify(fuse));
    renameSync(join(this.records, 'draft'), join(this.records, FUSE));
  }

  turnSyncingOff(): void {
    writeFileSync(join(this.records, NO_SYNCS), '');
  }

  /** Call it once the server is dead. */
  loseUnsynced(fate: 'discarded' | 'torn'): void {
    const journal = readFileSync(join(this.records, JOURNAL), 'utf8');
    // The last line is empty, or was cut short.
    for (const line of journal.split('\n').slice(0, -1)) this.disk.apply(JSON.parse(line) as Operation);
    const random = keyedStream(String(this.drill.seed), `cut ${(this.cuts += 1)}`);
    this.disk.cut(() => {
      const survives = fate === 'torn' && random.below(2) === 0;
      if (!survives) this.drill.tally.count('unsynced sectors and names lost');
      return survives;
    });
    for (const name of [JOURNAL, FUSE]) rmSync(join(this.records, name), { force: true });
    // A computer takes longer to boot than the lock does to lapse.
    if (existsSync(join(this.dataDir, 'lock'))) utimesSync(join(this.dataDir, 'lock'), 0, 0);
  }
}

/** Cuts the power under load, again and again, and looks for each acknowledged order after each cut. */
async function playThroughCuts(computer: Computer, drill: DrillRun, cuts: number): Promise<Players> {
  const { tally } = drill;
  const players = new Players(computer.server, drill);
  for (let cut = 0; cut < cuts; cut += 1) {
    const moment = MOMENTS[cut % MOMENTS.length] as (typeof MOMENTS)[number];
    const wanted = players.receipts.length + moment.orders;
    await until(() => players.receipts.length >= wanted || tally.faultCount > 0, 'more orders');
    computer.setFuse(moment);
    const hasBlown = await Promise.race([
      computer.server.child.ended.then(() => true),
      sleep(FUSE_MS, false),
    ]);
    await computer.server.kill();
    tally.count('cuts under load');
    tally.count(`cuts ${hasBlown ? moment.name : 'at any moment'}`);
    computer.loseUnsynced(cut % 4 === 1 || cut % 4 === 2 ? 'torn' : 'discarded');

    if (cut % 10 === 4) {
      await computer.startBriefly(IN_RECOVERY);
      tally.count('more cuts, in a recovery');
    }
    // An automatic backup begins with a checkpoint.
    computer.env['BACKUP_SECONDS'] = cut % MOMENTS.length === 1 && cut + 1 < cuts ? '1' : '0';
    await computer.start();
    const lost = await players.countLost();
    tally.count('acknowledged orders lost', lost);
    tally.check(lost === 0, `Cut ${cut + 1} lost ${lost} acknowledged orders.`);
    if (tally.faultCount > 0) break;
  }
  return players;
}

/** The same again with syncing turned off beneath the server. If that loses nothing, the drill proves nothing. */
async function runControl(computer: Computer, drill: DrillRun): Promise<void> {
  const tally = new Tally();
  computer.turnSyncingOff();
  await playThroughCuts(computer, { ...drill, tally }, 1);
  const name = 'acknowledged orders lost in one cut, with syncing off';
  drill.tally.count(name, tally.counts['acknowledged orders lost']);
  drill.tally.expectSome(name);
}

async function run(drill: DrillRun): Promise<void> {
  const { sandbox, tally, short } = drill;
  // The short drill begins on files that were never synced, as 0.1.0 left them.
  const computer = new Computer(drill, short ? copyEmptyDatabase(sandbox.folder()) : sandbox.folder());
  if (!short) {
    await computer.startBriefly(IN_CREATION);
    tally.count('more cuts, in the first start');
  }
  await computer.start();
  const players = await playThroughCuts(computer, drill, CUTS[short ? 'short' : 'full']);
  await players.finish();
  for (const line of computer.server.loggedErrors()) tally.fault(`The server logged: ${line}`);
  tally.expectSome('cuts in a commit', 'unsynced sectors and names lost', 'chains verified');
  if (!short) tally.expectSome('cuts in a checkpoint');
  await runControl(computer, drill);
}

export const powerCuts: Drill = { limitSeconds: { short: 240, full: 2400 }, run };
