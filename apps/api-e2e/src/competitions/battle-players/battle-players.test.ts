import { until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newClub, type TestClub } from '@sandtable/test-kit/server';
import { agreed } from '../challenges/testing/challenges';
import { TestEvent, WITH_BATTLES } from '../testing/event';

const server = serverForSuite();
const FIELDS = 'competition { id name round gameId } players { seat id name }';
const NOTHING = { competition: null, players: [] };

let club: TestClub;
beforeEach(async () => void (club = await newClub(server)));

async function listed(client: Client, player?: string): Promise<any[]> {
  const { edges } = await client.ask(
    `query ($club: ID!, $player: ID) { clubBattles(club: $club, player: $player) {
      ... on BattleConnection { edges { node { ${FIELDS} } } } } }`,
    { club: club.id, player },
  );
  return edges.map(({ node }: any) => node);
}

async function expectShown(client: Client, id: string, shown: object): Promise<void> {
  expect((await client.rest(`/battles/${id}/players`)).body).toEqual(shown);
  expect(await client.ask(`{ battle(id: "${id}") { ... on Battle { ${FIELDS} } } }`)).toEqual(shown);
  expect(await listed(client)).toEqual([shown]);
}

const makePublic = (id: string) =>
  club.organiser.post(`/battles/${id}/sharing`, { visibility: 'public' }, 'PUT');

test("only a club's members learn whose a seat is, or can search for it", async () => {
  const { owner, member, organiser } = club;
  const { battleId } = await agreed(club, member, owner);
  await makePublic(battleId);
  const players = [
    { seat: 'blue', id: member.playerId, name: 'Sample Member' },
    { seat: 'red', id: owner.playerId, name: 'Sample Owner' },
  ];
  await expectShown(organiser, battleId, { competition: null, players });
  expect(await listed(organiser, owner.playerId)).toHaveLength(1);
  expect(await listed(organiser, organiser.playerId)).toEqual([]);
  expect(await listed(organiser, 'nobody')).toEqual([]);

  await expectShown(server.client(), battleId, NOTHING);
  expect(await listed(server.client(), owner.playerId)).toEqual([]);
});

test('a competition and its players, even with no accounts, are shown to those who may see it', async () => {
  const event = await TestEvent.open(server, club, 'AB', { ...WITH_BATTLES, visibility: 'club' });
  await event.next();
  const game = await until(async () => (await event.games()).find(({ battle }) => battle));
  const [first, second] = [await event.entrant(game.first.name), await event.entrant(game.second!.name)];
  await makePublic(game.battle!.id);

  await expectShown(club.member, game.battle!.id, {
    competition: { id: event.id, name: 'Sample Event', round: 1, gameId: game.id },
    players: [
      { seat: 'blue', id: first.playerId, name: first.name },
      { seat: 'red', id: second.playerId, name: second.name },
    ],
  });
  expect(await listed(club.member, second.playerId)).toHaveLength(1);
  await expectShown(server.client(), game.battle!.id, NOTHING);
  expect(await listed(server.client(), second.playerId)).toEqual([]);
});
