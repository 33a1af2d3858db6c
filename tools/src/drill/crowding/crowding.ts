import { ServerProcess, type Sandbox } from '@sandtable/test-kit';
import type { Drill, DrillRun } from '../harness/running';
import { newErrorsOf } from '../user/capped-server';
import { isChosen } from '../user/choice';
import { User } from '../user/user';
import { faultIn, outcomeOf } from '../user/verdict';
import { RawClient, type Reply } from '../user/raw-client';
import { Bystander } from './bystander';
import type { Case } from './case';
import { CASES } from './cases';

/** docs/contribute/drills.md states these. */
const HEAP_MEGABYTES = 1024;
const SLOWEST_ORDER_MS = 250;
/** The crowd waits for its own requests too. */
const PATIENCE_MS = 120_000;

interface Target {
  server: ServerProcess;
  bystander: Bystander;
}

/** `sandtable serve` with every default, and somebody playing on it. */
async function startTarget(sandbox: Sandbox): Promise<Target> {
  const server = await ServerProcess.start(sandbox, {
    nodeArgs: [`--max-old-space-size=${HEAP_MEGABYTES}`],
  });
  return { server, bystander: await Bystander.join(sandbox, server.url) };
}

function judgeReplies(name: string, { expected }: Case, replies: Reply[], { tally }: DrillRun): void {
  tally.check(replies.length > 0, `${name}: it sent nothing.`);
  for (const reply of replies) {
    const fault = faultIn(reply);
    const outcome = outcomeOf(reply) === 'accepted' ? 'served' : 'refused';
    if (fault) tally.fault(`${name}: ${fault}`);
    else if (outcome !== (expected ?? outcome))
      tally.fault(`${name}: it was ${outcome}: ${reply.text.slice(0, 200)}`);
    tally.count(`${name}: ${outcome}`);
    tally.peak(`${name}: slowest reply in ms`, reply.ms);
  }
}

/** Says whether the server can be used again. */
async function tryCase(name: string, worst: Case, target: Target, drill: DrillRun): Promise<boolean> {
  const { short, tally } = drill;
  const { server, bystander } = target;
  const rawClient = new RawClient(server.url, PATIENCE_MS);
  try {
    const crowd = { guest: await User.guest(rawClient), rawClient, short };
    await worst.prepare?.(crowd);
    const times = await bystander.during(async () =>
      judgeReplies(name, worst, await worst.run(crowd), drill),
    );
    const slowest = Math.round(Math.max(...times));
    tally.peak(`${name}: bystander's slowest order in ms`, slowest);
    tally.check(
      short || slowest < (worst.slowestMs ?? SLOWEST_ORDER_MS),
      `${name}: the bystander waited ${slowest} ms.`,
    );
    tally.count("bystander's orders", times.length);
    tally.peak('most resident megabytes', server.child.residentMegabytes());
    return true;
  } catch (error) {
    tally.fault(`${name}: ${server.child.isRunning ? (error as Error).message : 'the server died.'}`);
    return false;
  } finally {
    rawClient.close();
    for (const line of newErrorsOf(server)) tally.fault(`${name}: the server logged ${line}`);
  }
}

export const crowding: Drill = {
  limitSeconds: { short: 240, full: 2400 },
  async run(drill) {
    const { short, sandbox, tally } = drill;
    let target: Target | undefined;
    for (const [name, worst] of Object.entries(CASES)) {
      if (!isChosen(name) || (short && !worst.isShort)) continue;
      target ??= await startTarget(sandbox);
      // In full each case has a new server, so that none is blamed for what another left running.
      if ((await tryCase(name, worst, target, drill)) && short) continue;
      await target.bystander.leave();
      await target.server.kill();
      target = undefined;
    }
    tally.expectSome("bystander's orders");
  },
};
