import { armourBattles } from '@sandtable/armour-battles';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { gameDocuments } from '../../../../apps/dashboard/src/api/game-documents';
import { phoenix } from '../limits/scenario-probes';
import { documentOf, graphql, rest, type Payload } from '../user/requests';
import { times, User } from '../user/user';
import type { Reply } from '../user/raw-client';
import type { Cases, Crowd } from './case';
import { aliased, guests, longBattle } from './samples';
import { repliesOf, subscribe, type Subscribed } from './sockets';

const PER_SOCKET = 50;
const ENTRY = 'entry { seq hash events { sentence units event { type } } }';
const STATE = 'state { seq waitingFor prompts { type seat text required } }';

/** The prefix makes it a document that nobody else has. */
const manyStates = (id: string, prefix: string): Payload => ({
  query: `subscription { battleUpdates(battle: "${id}", after: 0) { ... on BattleUpdate { 
    ${aliased(49, STATE, `${prefix}s`)} ${aliased(250, ENTRY, prefix)} } } }`,
});

/** Gives each subscription the time to start, and then ends the battle, which ends them all. */
async function watchedToItsEnd(
  host: User,
  id: string,
  sockets: Promise<Subscribed>[],
  startMs: number,
): Promise<Reply[]> {
  const all = await Promise.all(sockets);
  await sleep(startMs);
  await host.rest(`POST /battles/${id}/orders`, {
    order: { type: 'OfferDraw' },
    seat: 'blue',
    idempotencyKey: randomUUID(),
  });
  await host.concede(id);
  return repliesOf(all);
}

async function publicBattle(
  host: User,
  plan: Record<string, unknown> = { scenario: 'meeting-engagement' },
): Promise<string> {
  const id = await host.battle(plan);
  await host.rest(`PUT /battles/${id}/sharing`, { visibility: 'public' });
  return id;
}

const host = ({ rawClient }: Crowd): Promise<User> => User.account(rawClient);

export const SUBSCRIPTION_CASES: Cases = {
  'one socket with 50 subscriptions of 299 aliases': {
    isShort: true,
    expected: 'served',
    async run({ guest, rawClient, short }) {
      const id = await guest.battle();
      const payloads = times(short ? 3 : PER_SOCKET, (n) => manyStates(id, `s${n}_`));
      return watchedToItsEnd(
        guest,
        id,
        [subscribe(rawClient.url, guest.token, payloads, Infinity)],
        short ? 0 : 3000,
      );
    },
  },
  '10 guests with 50 different subscriptions each': {
    async run(crowd) {
      const owner = await host(crowd);
      const id = await publicBattle(owner);
      const sockets = (await guests(crowd.rawClient, 10)).map(({ token }, each) =>
        subscribe(
          crowd.rawClient.url,
          token,
          times(PER_SOCKET, (n) => manyStates(id, `g${each}s${n}_`)),
          Infinity,
        ),
      );
      return watchedToItsEnd(owner, id, sockets, 10_000);
    },
  },
  '10,000 small subscriptions to one battle': {
    async run(crowd) {
      const owner = await host(crowd);
      const id = await publicBattle(owner);
      const query = `subscription { battleUpdates(battle: "${id}", after: 1) { __typename } }`;
      const sockets = (await guests(crowd.rawClient, 200)).map(({ token }) =>
        subscribe(
          crowd.rawClient.url,
          token,
          times(PER_SOCKET, () => ({ query })),
          Infinity,
        ),
      );
      return watchedToItsEnd(owner, id, sockets, 25_000);
    },
  },
  '5,000 subscriptions to one competition': {
    async run(crowd) {
      const owner = await host(crowd);
      const competition = await owner.competition(await owner.club(), 2, { visibility: 'public' });
      const payload = { query: documentOf('competitionChanged'), variables: { competition } };
      const sockets = await Promise.all(
        (await guests(crowd.rawClient, 100)).map(({ token }) =>
          subscribe(
            crowd.rawClient.url,
            token,
            times(PER_SOCKET, () => payload),
            2,
          ),
        ),
      );
      const replies = repliesOf(sockets);
      for (let open = true; !(await Promise.race([replies, sleep(2000)])); open = !open)
        await owner.ask('setCheckInOpen', { competition, open });
      return replies;
    },
  },
  'a hall of 300 phones at one address, on a battle of 1,000 figures': {
    expected: 'served',
    async run(crowd) {
      const owner = await host(crowd);
      const id = await publicBattle(owner, { scenarioText: JSON.stringify(phoenix(1000)), table: 'real' });
      const { state, updates } = gameDocuments(phoenixCommand);
      await owner.must(graphql(owner.token, { query: state, variables: { id } }));
      const payload = { query: updates, variables: { id, after: 1 } };
      const sockets = times(300, () => subscribe(crowd.rawClient.url, undefined, [payload], Infinity));
      return watchedToItsEnd(owner, id, sockets, 2000);
    },
  },
  'catching up on a long battle, from 100 places at once': {
    expected: 'served',
    async run({ guest, rawClient }) {
      const id = await longBattle(guest);
      const { updates: query } = gameDocuments(armourBattles);
      const payloads = times(PER_SOCKET, (n) => ({ query, variables: { id, after: 25 * n } }));
      const streams = times(50, (n) =>
        rawClient.send(rest(guest.token, `GET /battles/${id}/updates?after=${1400 + n}`)),
      );
      const socket = await subscribe(rawClient.url, guest.token, payloads, 50);
      return [...(await repliesOf([socket])), ...(await Promise.all(streams))];
    },
  },
};
