import { verify } from '@sandtable/battle';
import { until } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { DUEL } from '@sandtable/test-kit/server';

jest.setTimeout(120_000);
const server = serverForSuite({ demo: true });

async function competitions(): Promise<any[]> {
  const { edges } = (await server.client().get('/competitions')).body;
  const all = await Promise.all(
    edges.map(async ({ node }: any) => (await server.client().get(`/competitions/${node.id}`)).body),
  );
  return all.sort((a, b) => a.name.localeCompare(b.name));
}

test('the sample club is made once, goes on after a restart, and is played in real battles', async () => {
  await until(async () => (await competitions()).some(({ currentRound }) => currentRound > 0));
  await server.restart();
  await until(async () => (await competitions())[0].rounds[1]?.status === 'complete');

  const [league, tournament, ...others] = await competitions();
  expect(others).toEqual([]);
  expect(league).toMatchObject({
    club: { name: 'Sample Club', isSample: true },
    status: 'running',
    currentRound: 2,
  });
  expect(tournament).toMatchObject({ status: 'finished', currentRound: 4 });
  expect(tournament.placings).toHaveLength(8);
  const games = [league, tournament].flatMap(({ rounds }) => rounds.flatMap((round: any) => round.games));
  expect(games.map(({ source }) => source)).toEqual(Array(8 + 13).fill('battle'));

  const { battle, first, second } = games[0];
  const { seats } = (await server.client().get(`/battles/${battle.id}`)).body;
  expect(seats).toMatchObject([first, second].map(({ name }) => ({ holder: 'bot', name })));
  expect(verify([DUEL], await server.storedEntries(battle.id)).ok).toBe(true);
});
