import { ENDLESS, INVITED, ME, until, type Client } from '@sandtable/test-kit';
import type { TestServer } from '@sandtable/test-kit/server';

export const FIELDS =
  'id kind title text isRead battleId side competitionId challengeId deadline link { path }';

/** Nothing waits for long, and nothing is gathered. */
export const QUICK = {
  inboxTimes: { filingMs: 20, followingMs: 50, remindingMs: 100, gatherMs: { push: 0, email: 0 } },
  channelTimes: { pollMs: 20, retriesMs: [20, 3_600_000] },
};

async function isEmpty(server: TestServer, table: string): Promise<boolean> {
  return (await server.database.manager.query(`SELECT FROM ${table} LIMIT 1`)).length === 0;
}

export async function filed(server: TestServer): Promise<void> {
  await until(() => isEmpty(server, 'queued_notice'), 'the notices to be filed');
}

/** Waits until every push and mail that is due has been dealt with. */
export async function sent(server: TestServer): Promise<void> {
  await filed(server);
  const owing = `notification_route WHERE lease IS NOT NULL OR due_at < now() + interval '10 seconds'`;
  await until(() => isEmpty(server, owing), 'the outbox to empty');
}

/** Newest first, once all that has happened is in it. */
export async function inboxOf(server: TestServer, client: Client): Promise<any[]> {
  await filed(server);
  const { edges } = await client.ask(
    `{ myNotifications { ... on NotificationConnection { edges { node { ${FIELDS} } } } } }`,
  );
  return edges.map(({ node }: any) => node);
}

export function following(client: Client, watching?: string) {
  return client.subscribe(
    `subscription ($watching: ID) { inboxUpdates(watching: $watching) {
      ... on InboxUpdate { unread notifications { ${FIELDS} } } ... on Forbidden { code } } }`,
    { watching },
  );
}

/** An endless duel. Blue moves first, and each shot hands over. */
export async function duelOf(blue: Client, red: Client, plan: object = {}): Promise<string> {
  const { battle, invitations } = await blue.create({ blue: ME, red: INVITED, options: ENDLESS, ...plan });
  await red.post(`/invitations/${invitations[0].token}/claim`);
  return battle.id;
}
