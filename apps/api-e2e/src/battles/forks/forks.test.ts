import { BOT, ENDLESS, eventTypes, INVITED, ME, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';

const server = serverForSuite();
let parent: { id: string; key: string; blue: Client; red: Client };

const fork = (client: Client, id: string, input: object, query = '') =>
  client.post(`/battles/${id}/forks?${query}`, { seq: 4, blue: ME, red: ME, ...input });

beforeAll(async () => {
  parent = await server.battle({ options: ENDLESS });
  for (const order of ['Aim', 'Shoot', 'Concede']) await parent.blue.order(parent.id, order);
});

test('a fork goes on against a bot, names its parent, and leaves that as it was', async () => {
  const { id, blue } = parent;
  const before = (await blue.get(`/battles/${id}/file`)).text;
  const { battle } = await blue.ask(
    `mutation ($id: ID!) { forkBattle(battle: $id, input: { seq: 5, pace: 0, blue: { holder: me }, red: { holder: bot } }) {
      ... on CreatedBattle { battle { id visibility clubId parent { battleId seq hash moment { turn } } } } } }`,
    { id },
  );
  const { hash } = JSON.parse(before).entries[4];
  expect(battle).toMatchObject({
    visibility: 'private',
    clubId: null,
    parent: { battleId: id, seq: 5, hash, moment: { turn: 1 } },
  });
  await until(async () => (await eventTypes(blue, battle.id)).includes('Shot'));
  expect((await blue.get(`/battles/${id}/file`)).text).toBe(before);
});

test("a spectator forks for a friend, who gets neither the original's key nor the other side's secrets", async () => {
  const [spectator, friend] = [await server.guest(), await server.guest()];
  expect((await fork(spectator, parent.id, {})).status).toBe(403);
  const { battle, invitations } = (await fork(spectator, parent.id, { red: INVITED }, `key=${parent.key}`))
    .body;
  expect(battle).toMatchObject({ phase: 'seating', parent: { key: parent.key } });
  expect((await friend.post(`/invitations/${invitations[0].token}/claim`)).body).toMatchObject({
    phase: 'playing',
    parent: { key: null },
  });
  expect([(await spectator.state(battle.id)).game.aim, (await friend.state(battle.id)).game.aim]).toEqual([
    1,
    null,
  ]);
  expect((await friend.get(`/battles/${battle.id}/timeline`)).text).not.toContain('Aimed');
});

test('a fork is exported, imported and forked again', async () => {
  const { blue } = parent;
  const { id } = (await fork(blue, parent.id, {})).body.battle;
  for (const order of ['Aim', 'Concede']) await blue.order(id, order);
  const imported = (await blue.send('POST', '/api/v1/imports', (await blue.get(`/battles/${id}/file`)).text))
    .body;
  expect(imported).toMatchObject({ decisionsChecked: true, battle: { parent: { battleId: null, seq: 4 } } });
  const again = (await fork(blue, imported.battle.id, { seq: 6 })).body.battle;
  expect(again).toMatchObject({ imported: false, parent: { battleId: imported.battle.id, seq: 4 } });
  expect((await blue.state(again.id)).game.aim).toBe(2);
});

test('a live battle, a missing entry and a bot on a real table are refused', async () => {
  const { id, blue } = await server.battle({ table: 'real' });
  expect((await fork(blue, id, { seq: 3 })).body).toMatchObject({ status: 409, code: 'not-closed' });
  await blue.order(id, 'Concede');
  expect((await fork(blue, id, { seq: 6 })).body).toMatchObject({
    status: 400,
    detail: 'seq: The log ends at entry 5',
  });
  expect((await fork(blue, id, { red: BOT })).body.detail).toContain('A bot cannot play on a real table');
});
