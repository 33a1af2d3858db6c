import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { rest, type Fields } from '../user/requests';
import { BOTH_SIDES, times, User, type Made } from '../user/user';
import type { Reply, Request } from '../user/raw-client';
import type { Case, Cases, Crowd } from './case';
import { across, roundTheEdges, worstArmour, worstPhoenix } from './worst-scenarios';

const BOTS = { blue: { holder: 'bot' }, red: { holder: 'bot' }, pace: 0 };

const create = (user: User, plan: Fields): Promise<Reply<{ battle: Made }>> =>
  user.must(rest(user.token, 'POST /battles', plan));

function deployment(user: User, battle: string, seat: string): Request {
  const input = { order: { type: 'Deploy' }, seat, idempotencyKey: randomUUID() };
  return rest(user.token, `POST /battles/${battle}/orders`, input);
}

/** Each guest starts some battles between bots, lets them play, and then removes them. */
function botBattles(guests: number, each: number, plan: () => Fields, seconds: number): Case['run'] {
  return async ({ rawClient, short }: Crowd) => {
    const removals: Request[] = [];
    // One at a time: the largest scenario takes seconds to read, and a long queue for that would look like a hang.
    for (const user of await Promise.all(times(guests, () => User.guest(rawClient)))) {
      for (let count = 0; count < (short ? Math.min(each, 6) : each); count++) {
        const { id } = (await create(user, { ...BOTS, ...plan() })).body.battle;
        removals.push(rest(user.token, `DELETE /battles/${id}`));
      }
    }
    await sleep(short ? 500 : seconds * 1000);
    const replies: Reply[] = [];
    for (const removal of removals) replies.push(await rawClient.send(removal));
    return replies;
  };
}

function botsIn(scenario: () => string): Case {
  return { expected: 'served', run: botBattles(1, 1, () => ({ scenarioText: scenario() }), 30) };
}

export const BATTLE_CASES: Cases = {
  '60 bot battles at pace 0': {
    isShort: true,
    expected: 'served',
    run: botBattles(1, 60, () => ({ scenario: 'meeting-engagement' }), 20),
  },
  '5 bot battles for each of 60 guests': {
    expected: 'served',
    run: botBattles(60, 5, () => ({ scenario: 'farmhouse' }), 20),
  },
  'Phoenix Command bots among 460 low walls': botsIn(() => worstPhoenix(across('lowWall'))),
  'Phoenix Command bots among 460 woods': botsIn(() => worstPhoenix(across('woods'))),
  'Phoenix Command bots among 460 fields': botsIn(() => worstPhoenix(across('field'))),
  'Armour Battles bots among 460 hedges': botsIn(() => worstArmour(across('hedge'))),
  'Armour Battles bots among 460 rivers': botsIn(() => worstArmour(across('water'))),
  'an order that passes every limit': {
    expected: 'served',
    async run({ guest, rawClient }) {
      const battle = await guest.battle({ scenarioText: worstPhoenix(roundTheEdges()) });
      await rawClient.send(deployment(guest, battle, 'blue'));
      const { text } = await rawClient.send(deployment(guest, battle, 'red'));
      if (!text.includes('set-aside')) throw new Error(`It was not set aside: ${text.slice(0, 200)}`);
      return [await rawClient.send(rest(guest.token, `POST /battles/${battle}/ending`))];
    },
  },
  'the largest bot battle for each of 12 guests': {
    expected: 'served',
    run: botBattles(12, 1, () => ({ scenarioText: worstPhoenix(across('lowWall')) }), 30),
  },
  '120 open battles of the largest scenario': {
    expected: 'served',
    async run({ rawClient }) {
      const plan = { ...BOTH_SIDES, scenarioText: worstPhoenix(across('lowWall')) };
      const opened = times(3, async () => {
        const user = await User.guest(rawClient);
        const ids: string[] = [];
        while (ids.length < 40) ids.push((await create(user, plan)).body.battle.id);
        const replies: Reply[] = [];
        for (const id of ids) replies.push(await rawClient.send(deployment(user, id, 'blue')));
        return replies;
      });
      return (await Promise.all(opened)).flat();
    },
  },
};
