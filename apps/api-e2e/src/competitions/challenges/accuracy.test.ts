import { armourBattles } from '@sandtable/armour-battles';
import type { Ruleset } from '@sandtable/battle';
import { until } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';

const server = serverForSuite({ rulesets: [armourBattles] as Ruleset[] });

test("each player's record has their own accuracy, once the battle has been coached", async () => {
  const { id, blue, red } = await server.battle({ scenario: 'meeting-engagement' });
  const players = { blue, red };
  for (let given = 0; given < 8; given++) {
    const player = players[(await blue.state(id)).waitingFor[0] as 'blue' | 'red'];
    const { choices } = (await player.get(`/battles/${id}/candidates`)).body;
    await player.order(id, choices.find(({ prompt }: any) => prompt.required).orders[0]);
  }
  await red.order(id, 'Concede');
  const gamesOf = async (side: 'blue' | 'red') => (await players[side].get('/my-record')).body.games;
  expect(await gamesOf('blue')).toMatchObject([{ coaching: 'none', accuracy: null }]);

  await blue.post(`/battles/${id}/coaching`);
  const { sides } = await until(async () => (await blue.get(`/battles/${id}/coaching`)).body.coaching);
  expect([sides.blue.accuracy, sides.red.accuracy]).toContainEqual(expect.any(Number));
  for (const side of ['blue', 'red'] as const)
    expect(await gamesOf(side)).toMatchObject([{ coaching: 'done', accuracy: sides[side].accuracy }]);
});
