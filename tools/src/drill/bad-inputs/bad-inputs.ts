import { keyedStream } from '@sandtable/battle';
import { Postgres } from '../harness/postgres';
import type { Drill, DrillRun } from '../harness/running';
import { cappedServer, newErrorsOf } from '../user/capped-server';
import { isChosen } from '../user/choice';
import { times } from '../user/user';
import type { Outcome } from '../user/verdict';
import { RawClient } from '../user/raw-client';
import { clubFiles, sheets } from './families/club-files';
import { battleFiles, scenarioFiles, tableFiles } from './families/game-files';
import { mappedOrders, realTableOrders } from './families/orders';
import { graphqlDocuments, graphqlVariables, restRequests, socketMessages } from './families/requests';
import { faultInWords, kindOf, shortfallsOf } from './findings';
import { ChangeWatcher } from './change-watcher';
import { noOutcomes, Round, type Family, type Outcomes } from './round';

const FAMILIES = [
  mappedOrders,
  realTableOrders,
  restRequests,
  graphqlVariables,
  graphqlDocuments,
  socketMessages,
  scenarioFiles,
  tableFiles,
  battleFiles,
  sheets,
  clubFiles,
];
const HANG_MS = 20_000;
const SHORT_SHARE = 1 / 100;

interface Turn {
  family: Family;
  number: number;
  inputs: number;
}

/** A short run has two rounds of orders, one for each game, and one of the rest. */
function turnsOf(family: Family, short: boolean): Turn[] {
  const total = family.inputs * (short ? SHORT_SHARE : 1);
  const rounds = Math.ceil(total / family.inputsPerRound);
  const count = short && [mappedOrders, realTableOrders].includes(family) ? 2 : rounds;
  return times(count, (number) => ({ family, number, inputs: Math.ceil(total / count) }));
}

class RoundQueue {
  readonly outcomes = new Map<Family, Outcomes>();
  private readonly reported = new Set<string>();

  constructor(
    private readonly drill: DrillRun,
    private readonly turns: Turn[],
  ) {}

  /** Takes rounds, one at a time, to a server and a database of its own. */
  async lane(postgres: Postgres): Promise<void> {
    const { sandbox, seed, tally } = this.drill;
    const { server, databaseUrl } = await cappedServer(sandbox, postgres);
    const [rawClient, watcher] = [new RawClient(server.url, HANG_MS), await ChangeWatcher.watch(databaseUrl)];
    for (let turn = this.turns.shift(); turn && !sandbox.signal.aborted; turn = this.turns.shift()) {
      const { family, number, inputs } = turn;
      const round = new Round(
        rawClient,
        watcher,
        keyedStream(String(seed), `${family.name} ${number}`),
        number,
        inputs,
        family,
      );
      await round.run();
      for (const line of newErrorsOf(server))
        round.faults.push({ what: `the server logged ${line}`, target: '' });
      this.record(family, round);
      if (!server.child.isRunning) throw new Error(`The server died.\n${server.child.output.slice(-2000)}`);
      tally.peak('most resident megabytes', server.child.residentMegabytes());
    }
    rawClient.close();
    await watcher.close();
  }

  private record(family: Family, { outcomes, faults, number }: Round): void {
    const { seed, tally } = this.drill;
    const sums = this.outcomes.get(family) ?? noOutcomes();
    this.outcomes.set(family, sums);
    for (const outcome of Object.keys(sums) as Outcome[]) sums[outcome] += outcomes[outcome];
    for (const fault of faults) {
      if (this.reported.has(kindOf(fault))) tally.count('repeats of a fault');
      else tally.fault(faultInWords(`${family.name}, seed ${seed}, round ${number}`, fault));
      this.reported.add(kindOf(fault));
    }
  }
}

export const badInputs: Drill = {
  limitSeconds: { short: 240, full: 1800 },
  async run(drill) {
    const { short, sandbox, tally } = drill;
    const families = FAMILIES.filter(({ name }) => isChosen(name));
    const queue = new RoundQueue(
      drill,
      families.flatMap((family) => turnsOf(family, short)),
    );
    const postgres = await Postgres.start(sandbox);
    await Promise.all(times(short ? 1 : 2, () => queue.lane(postgres)));

    for (const family of families) {
      const outcomes = queue.outcomes.get(family) ?? noOutcomes();
      for (const [outcome, count] of Object.entries(outcomes).filter(([, count]) => count > 0)) {
        tally.count('inputs', count);
        tally.count(`${family.name}: ${outcome}`, count);
      }
      // A handful of files may all be refused by chance.
      const isHandful = short && family.inputs * SHORT_SHARE < 50;
      for (const shortfall of isHandful ? [] : shortfallsOf(family, outcomes)) tally.fault(shortfall);
    }
    tally.expectSome('inputs');
  },
};
