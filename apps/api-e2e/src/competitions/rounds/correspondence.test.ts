import { RULESETS } from '@sandtable/api/testing';
import { ME } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newClub } from '@sandtable/test-kit/server';
import { TestEvent } from '../testing/event';

const server = serverForSuite({ rulesets: RULESETS });

test("a competition's battles can be played by correspondence, on a clock in days", async () => {
  const club = await newClub(server);
  const plan = {
    ruleset: 'phoenix-command',
    createBattles: true,
    scenarios: [{ scenario: 'farmhouse' }],
    correspondence: true,
  };
  const [game] = await (await TestEvent.open(server, club, 'AB', plan)).next();
  expect((await club.member.get(`/battles/${game!.battle!.id}`)).body).toMatchObject({
    correspondence: true,
    clock: { seconds: 604_800, increment: 86_400 },
  });
});

test('a battle by correspondence is refused at a real table, with the reason', async () => {
  const input = { scenario: 'farmhouse', blue: ME, red: ME, table: 'real', correspondence: true };
  const { body } = await (await server.guest()).post('/battles', input);
  expect(JSON.stringify(body)).toContain('Correspondence play needs a mapped table');
});
