import { NestFactory } from '@nestjs/core';
import { BattleNotices } from '@sandtable/server-battles';
import { ENDLESS, INVITED, ME } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newClub } from '@sandtable/test-kit/server';

let creating: jest.SpyInstance;
beforeAll(() => void (creating = jest.spyOn(NestFactory, 'create')));
const server = serverForSuite();

test('a subscriber beside the webhooks learns what happened in a battle, and whom it concerns', async () => {
  const { manager } = server.database;
  await manager.query('CREATE TABLE inbox (facts jsonb, people uuid[], club_id uuid)');
  const app = await creating.mock.results[0]!.value;
  app.get(BattleNotices).subscribe('INSERT INTO inbox SELECT facts, people, club_id FROM notice');

  const { id: club, owner: blue, member: red } = await newClub(server);
  const plan = { blue: ME, red: INVITED, options: ENDLESS, club, visibility: 'club' };
  const { battle, invitations } = await blue.create(plan);
  await red.post(`/invitations/${invitations[0].token}/claim`);
  await red.order(battle.id, 'Concede');

  const [turn, ending, ...others] = await manager.query(`SELECT * FROM inbox ORDER BY facts->'seq'`);
  expect(turn).toEqual({
    facts: { event: 'yourTurn', battleId: battle.id, seq: 3, side: 'blue' },
    people: [blue.guestId],
    club_id: club,
  });
  expect(ending.facts).toEqual({ event: 'battleFinished', battleId: battle.id, seq: 5 });
  expect(ending.people.sort()).toEqual([blue.guestId, red.guestId].sort());
  expect(others).toEqual([]);
});
