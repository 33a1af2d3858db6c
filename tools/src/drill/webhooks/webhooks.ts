import { QUICK_HASH, UNLIMITED_RATES } from '@sandtable/test-kit/server';
import { randomUUID } from 'node:crypto';
import { Postgres } from '../harness/postgres';
import type { Drill, Exercise } from '../harness/running';
import { Server, type ServerSetup } from '../harness/server';
import { until } from '../harness/waiting';
import { Receiver } from './receiver';

const PLAYERS_AT_ONCE = 3;
const MOST_BATTLES_EACH = 8;
const tuning: ServerSetup['tuning'] = {
  webhookNetworks: ['127.0.0.1'],
  webhookTimes: { leaseMs: 4000, answerMs: 3000, retriesMs: [100, 100, 100, 100] },
  passwordCost: QUICK_HASH,
  rates: UNLIMITED_RATES,
};

type Call = <Body>(server: Server, path: string, body?: object) => Promise<Body>;

async function signedUp({ url }: Server): Promise<Call> {
  const headers = { 'content-type': 'application/json', cookie: '' };
  const input = '{ username: "sample", password: "sample pass phrase", name: "Sample" }';
  const query = `mutation { signUp(input: ${input}) { __typename } }`;
  const answer = await fetch(`${url}/graphql`, { method: 'POST', headers, body: JSON.stringify({ query }) });
  headers.cookie = answer.headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');
  return async <Body>(server: Server, path: string, body?: object) => {
    const method = body ? 'POST' : 'GET';
    const response = await fetch(`${server.url}/api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
    return (await response.json()) as Body;
  };
}

/** Starts and concedes battles, until it has had enough or its server is killed. */
async function finishBattles(call: Call, server: Server): Promise<void> {
  const plan = { scenario: 'meeting-engagement', blue: { holder: 'me' }, red: { holder: 'me' } };
  try {
    for (let count = 0; count < MOST_BATTLES_EACH; count++) {
      const { battle } = await call<{ battle: { id: string } }>(server, '/battles', plan);
      await call(server, `/battles/${battle.id}/orders`, {
        order: { type: 'Concede' },
        idempotencyKey: randomUUID(),
      });
    }
  } catch (error) {
    // That is how `fetch` reports a broken connection.
    if (!(error instanceof TypeError)) throw error;
  }
}

async function killWhileSending(
  exercise: Exercise,
  servers: [Server, ...Server[]],
  kills: number,
): Promise<void> {
  const { tally } = exercise;
  const [first] = servers;
  const [receiver, call] = await Promise.all([Receiver.start(exercise), signedUp(first)]);
  const input = { name: 'Sample', url: receiver.url, events: ['battleFinished'] };
  const { webhook, secret } = await call<{ webhook: { id: string }; secret: string }>(
    first,
    '/webhooks',
    input,
  );
  receiver.secret = secret;

  for (let kill = 0; kill < kills; kill++) {
    Object.assign(receiver, { isStalling: true, stalled: 0 });
    const playing = servers.flatMap((server) =>
      Array.from({ length: PLAYERS_AT_ONCE }, () => finishBattles(call, server)),
    );
    await until('a delivery to be under way', () => receiver.stalled > 0);
    await Promise.all([...servers.map((server) => server.kill()), ...playing]);
    tally.count('kills in mid-delivery', servers.length);
    receiver.isStalling = false;
    await Promise.all(servers.map((server) => server.restart()));
  }

  const listOf = async <Node>(path: string): Promise<Node[]> =>
    (await call<{ edges: { node: Node }[] }>(first, `${path}?first=500`)).edges.map(({ node }) => node);
  await until('the outbox to empty', async () =>
    (await listOf<{ status: string }>(`/webhooks/${webhook.id}/deliveries`)).every(
      ({ status }) => status !== 'pending',
    ),
  );
  for (const { id, phase } of await listOf<{ id: string; phase: string }>('/battles')) {
    const ids = receiver.accepted.get(id) ?? [];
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
  async run(exercise) {
    const { ground, short, tally } = exercise;
    const shared = { databaseUrl: (await Postgres.start(ground)).url, tuning };
    const server = await Server.start(ground, shared);
    if (short) {
      await killWhileSending(exercise, [server], 1);
    } else {
      await killWhileSending(exercise, [server, await Server.start(ground, shared)], 3);
      await killWhileSending(exercise, [await Server.start(ground, { tuning })], 3);
    }
    tally.expectSome('battles finished', 'kills in mid-delivery');
  },
};
