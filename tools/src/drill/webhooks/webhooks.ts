import {
  Client,
  LOOPBACK,
  ME,
  ServerProcess,
  signUp,
  until,
  verified,
  WebhookEndpoint,
  WebhookReceiver,
  type ServerSetup,
} from '@sandtable/test-kit';
import { QUICK_HASH, UNLIMITED_RATES } from '@sandtable/test-kit/server';
import { Postgres } from '../harness/postgres';
import type { Drill, DrillRun } from '../harness/running';

const PLAYERS_AT_ONCE = 3;
const MOST_BATTLES_EACH = 8;
const tuning: ServerSetup['tuning'] = {
  webhookNetworks: ['127.0.0.1'],
  webhookTimes: { leaseMs: 4000, answerMs: 3000, retriesMs: [100, 100, 100, 100] },
  passwordCost: QUICK_HASH,
  rates: UNLIMITED_RATES,
};

/** Starts and concedes battles, until it has had enough or its server is killed. */
async function finishBattles(player: Client): Promise<void> {
  try {
    for (let count = 0; count < MOST_BATTLES_EACH; count++) {
      const { battle } = await player.create({ scenario: 'meeting-engagement', blue: ME, red: ME });
      await player.rest(`/battles/${battle.id}/orders`, {
        order: { type: 'Concede' },
        idempotencyKey: battle.id,
      });
    }
  } catch (error) {
    // Only a broken connection has such a code.
    if (!(error as NodeJS.ErrnoException).code) throw error;
  }
}

async function killWhileSending(
  drill: DrillRun,
  servers: [ServerProcess, ...ServerProcess[]],
  kills: number,
): Promise<void> {
  const { sandbox, tally } = drill;
  const owner = await signUp(servers[0]);
  const endpoint = new WebhookEndpoint(await new WebhookReceiver().start(sandbox), LOOPBACK);
  const input = { name: 'Sample', url: endpoint.url, events: ['battleFinished'] };
  const { webhook, secret } = (await owner.rest('/webhooks', input)).body;

  const accepted: { battle: string; webhookId: unknown }[] = [];
  /** While there is a count, a request is neither answered nor accepted. */
  let stalled: number | undefined;
  endpoint.answer = (response, request) => {
    // A wrong signature throws, which fails the drill.
    const battle: string = verified(request, secret).data.battle.id;
    tally.count('signatures verified');
    if (stalled !== undefined) return void stalled++;
    accepted.push({ battle, webhookId: request.headers['webhook-id'] });
    response.writeHead(204).end();
  };

  for (let kill = 0; kill < kills; kill++) {
    stalled = 0;
    const playing = servers.flatMap((server) =>
      Array.from({ length: PLAYERS_AT_ONCE }, () => finishBattles(new Client(server, owner.token))),
    );
    await until(() => stalled, 'a delivery to be under way');
    await Promise.all([...servers.map((server) => server.kill()), ...playing]);
    tally.count('kills in mid-delivery', servers.length);
    stalled = undefined;
    await Promise.all(servers.map((server) => server.restart()));
  }

  const listOf = async <Node>(path: string): Promise<Node[]> =>
    (await owner.rest<{ edges: { node: Node }[] }>(`${path}?first=500`)).body.edges.map(({ node }) => node);
  await until(
    async () =>
      (await listOf<{ status: string }>(`/webhooks/${webhook.id}/deliveries`)).every(
        ({ status }) => status !== 'pending',
      ),
    'the outbox to empty',
  );
  for (const { id, phase } of await listOf<{ id: string; phase: string }>('/battles')) {
    const ids = accepted.filter(({ battle }) => battle === id).map(({ webhookId }) => webhookId);
    tally.count(phase === 'closed' ? 'battles finished' : 'battles cut short');
    tally.count('deliveries repeated', Math.max(ids.length - 1, 0));
    const told = new Set(ids).size;
    tally.check(told === Number(phase === 'closed'), `A battle that is ${phase} was told under ${told} ids.`);
  }
  for (const line of servers.flatMap((server) => server.loggedErrors())) tally.fault(line);
  await Promise.all(servers.map((server) => server.stop()));
}

/** Every battle that closes is delivered, under one id, though its server is killed while it sends. */
export const webhooks: Drill = {
  limitSeconds: { short: 120, full: 600 },
  isOnRequest: true,
  async run(drill) {
    const { sandbox, short, tally } = drill;
    const shared = { databaseUrl: (await Postgres.start(sandbox)).url, tuning };
    const server = await ServerProcess.start(sandbox, shared);
    if (short) {
      await killWhileSending(drill, [server], 1);
    } else {
      await killWhileSending(drill, [server, await ServerProcess.start(sandbox, shared)], 3);
      await killWhileSending(drill, [await ServerProcess.start(sandbox, { tuning })], 3);
    }
    tally.expectSome('battles finished', 'kills in mid-delivery');
  },
};
