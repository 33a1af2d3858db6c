import { RULESETS } from '@sandtable/api/testing';
import { keyedStream, type Ruleset } from '@sandtable/battle';
import { ServerProcess } from '@sandtable/test-kit';
import { TIME_TO_CONFIRM } from '../../../../libs/domain/battle/src/log/clock';
import type { System } from '../clients/system';
import { RetryingClient } from '../clients/retrying-client';
import { Postgres } from '../harness/postgres';
import type { Drill, DrillRun } from '../harness/running';
import { correspondence } from './correspondence';
import { foundClub, LeagueWeek } from './league';
import { Player } from './player';
import { WebhookAudit, WEBHOOK_TYPES } from './webhook-audit';
import { ShiftedClock } from './shifted-clock';
import { FaultInjector } from './fault-injector';
import { leaveUnconfirmed } from './unconfirmed';
import { expectAllVerified } from './unplayed';

const PLANS = {
  short: { kills: 3, freezeEvery: 1, confirmationsAfter: [5] },
  full: { kills: 50, freezeEvery: 6, confirmationsAfter: [5, 20, 40, 60, 80, 100] },
};

const MUST_HAPPEN = [
  'kills of a server',
  'kills of Postgres',
  'freezes of Postgres',
  'requests refused with 503',
  'recoveries, LISTEN included',
  'requests repeated',
  'orders acknowledged',
  'orders sent again on purpose',
  ...RULESETS.map(({ id }) => `chains verified of ${id}`),
  'entries sent to subscribers',
  'subscriptions resumed over WebSocket',
  'subscriptions resumed over SSE',
  'bot moves',
  'clocks run out',
  'results confirmed by waiting',
  'league results',
  'league reports that stood after a day',
  ...WEBHOOK_TYPES.map((type) => `webhooks of ${type}`),
];

function startServer(
  { sandbox, short }: DrillRun,
  databaseUrl: string,
  clock: ShiftedClock,
): Promise<ServerProcess> {
  const { nodeArgs, env } = clock.forServer;
  // A kill in mid-delivery holds a webhook up for as long as its lease, which the short version cannot afford.
  const webhookTimes = { leaseMs: 3000, retriesMs: Array<number>(20).fill(500) };
  return ServerProcess.start(sandbox, {
    databaseUrl,
    nodeArgs,
    env: { ...env, WEBHOOK_NETWORKS: '127.0.0.1' },
    tuning: short ? { webhookNetworks: ['127.0.0.1'], webhookTimes } : undefined,
  });
}

/** Plays each game in turn, until the faults are over. */
async function keepPlaying(
  system: System,
  first: number,
  play: (ruleset: Ruleset) => Promise<void>,
): Promise<void> {
  for (let turn = first; !system.faultsOver.aborted; turn++)
    await play(RULESETS[turn % RULESETS.length] as Ruleset);
}

/** Signs everybody up, and gives what each will do. */
async function signUpPlayers(system: System, webhooks: WebhookAudit): Promise<(() => Promise<void>)[]> {
  const club = await foundClub(system, webhooks);
  const crowd = [
    await correspondence(system, webhooks),
    () => keepPlaying(system, 0, (ruleset) => new LeagueWeek(system, club, ruleset).play()),
  ];
  for (const pastime of ['sharedScreen', 'sharedScreen', 'againstBot', 'onTheClock'] as const) {
    for (const first of RULESETS.keys()) {
      const player = new Player(system, await RetryingClient.guest(system));
      crowd.push(() =>
        keepPlaying(system, first, (ruleset) => player[pastime](ruleset)).then(() => player.goHome()),
      );
    }
  }
  return crowd;
}

export const twoProcesses: Drill = {
  limitSeconds: { short: 300, full: 1800 },
  async run(drill) {
    const { sandbox, short, seed, tally } = drill;
    const plan = PLANS[short ? 'short' : 'full'];
    for (const name of MUST_HAPPEN) tally.count(name, 0);

    const postgres = await Postgres.start(sandbox);
    const clock = new ShiftedClock(sandbox, TIME_TO_CONFIRM);
    const servers = await Promise.all([1, 2].map(() => startServer(drill, postgres.url, clock)));
    const ending = new AbortController();
    const random = keyedStream(String(seed), 'drill');
    const system: System = { ...drill, postgres, servers, random, faultsOver: ending.signal };
    try {
      const waitingResults = await leaveUnconfirmed(system, clock, plan.confirmationsAfter);
      const webhooks = await WebhookAudit.start(system);
      const crowd = await signUpPlayers(system, webhooks);
      const faults = new FaultInjector(
        system,
        await RetryingClient.guest(system),
        new RetryingClient(system),
      );
      await Promise.all([
        faults.run(plan.kills, plan.freezeEvery).then(() => ending.abort()),
        ...[...crowd, ...waitingResults].map((run) => run()),
      ]);
      await webhooks.audit();
      await expectAllVerified(system);
    } finally {
      for (const line of servers.flatMap((server) => server.loggedErrors())) tally.fault(`Logged: ${line}`);
    }
    // Three kills may all miss the moment between a commit and its answer; fifty do not.
    tally.expectSome(...MUST_HAPPEN, ...(short ? [] : ['orders stored though the answer was lost']));
  },
};
