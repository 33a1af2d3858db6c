import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { rest, type Fields } from '../user/requests';
import { BOTH_SIDES, times, User, type Made } from '../user/user';
import type { Reply } from '../user/wire';
import type { Case, Cases, Crowd } from './case';
import { worstArmour, worstPhoenix } from './worst-scenarios';

const BOTS = { blue: { holder: 'bot' }, red: { holder: 'bot' }, pace: 0 };

const create = (user: User, plan: Fields): Promise<Reply<{ battle: Made }>> =>
  user.must(rest(user.token, 'POST /battles', plan));

function deploy(user: User, battle: string, seat: string): Promise<Reply> {
  const input = { order: { type: 'Deploy' }, seat, idempotencyKey: randomUUID() };
  return user.must(rest(user.token, `POST /battles/${battle}/orders`, input));
}

/** Each guest starts some battles between bots, lets them play, and then removes them. */
function botBattles(guests: number, each: number, plan: () => Fields, seconds: number): Case['run'] {
  return async ({ wire, short }: Crowd) => {
    const users = await Promise.all(times(guests, () => User.guest(wire)));
    const started = await Promise.all(
      users.map(async (user) => {
        const ids: string[] = [];
        while (ids.length < (short ? Math.min(each, 6) : each)) {
          ids.push((await create(user, { ...BOTS, ...plan() })).body.battle.id);
        }
        return ids.map((id) => rest(user.token, `DELETE /battles/${id}`));
      }),
    );
    await sleep(short ? 500 : seconds * 1000);
    const replies: Reply[] = [];
    for (const removal of started.flat()) replies.push(await wire.send(removal));
    return replies;
  };
}

function botsIn(scenario: (kind: string) => string, kind: string, seconds = 30): Case {
  return { expected: 'served', run: botBattles(1, 1, () => ({ scenarioText: scenario(kind) }), seconds) };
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
  'Phoenix Command bots among 460 low walls': botsIn(worstPhoenix, 'lowWall'),
  'Phoenix Command bots among 460 woods': botsIn(worstPhoenix, 'woods'),
  'Phoenix Command bots among 460 fields': botsIn(worstPhoenix, 'field'),
  'Armour Battles bots among 460 hedges': botsIn(worstArmour, 'hedge'),
  // Finding a way round them passes every limit, so it runs for long enough to be stopped.
  'Armour Battles bots among 460 rivers': botsIn(worstArmour, 'water', 75),
  'the largest bot battle for each of 12 guests': {
    expected: 'served',
    run: botBattles(12, 1, () => ({ scenarioText: worstPhoenix('lowWall') }), 30),
  },
  '200 open battles of the largest scenario': {
    expected: 'served',
    async run({ wire }) {
      const plan = { ...BOTH_SIDES, scenarioText: worstPhoenix('lowWall') };
      const opened = times(8, async () => {
        const user = await User.guest(wire);
        const ids: string[] = [];
        while (ids.length < 25) ids.push((await create(user, plan)).body.battle.id);
        const replies: Reply[] = [];
        for (const id of ids) replies.push(await deploy(user, id, 'blue'));
        return replies;
      });
      return (await Promise.all(opened)).flat();
    },
  },
};
