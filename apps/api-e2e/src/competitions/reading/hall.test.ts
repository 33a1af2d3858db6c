import { CompetitionCache } from '@sandtable/server-competitions/testing';
import { until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newClub, type TestClub } from '@sandtable/test-kit/server';
import { FIRST_WON, gameOf, keyIn, TestEvent, WITH_BATTLES, wonBy } from '../testing/event';

jest.setTimeout(60_000);
const server = serverForSuite();
let club: TestClub;
beforeEach(async () => void (club = await newClub(server)));

function read(
  event: TestEvent,
  selection: string,
  client: Client = club.organiser,
  key?: string,
): Promise<any> {
  const query = `query ($id: ID!, $key: String) { competition(id: $id, key: $key) { ... on Competition { ${selection} } } }`;
  return client.ask(query, { id: event.id, key });
}

const names = (rows: any[]): string[] => rows.map((row) => (row.entrant ?? row).name);

test('the long lists are paged and searched', async () => {
  const event = await TestEvent.open(server, club, ['Zoë', 'Player 10', 'Player 2', 'Ann', 'Bo']);
  await event.play();
  const pages = await read(
    event,
    `second: entrantPage(offset: 2, first: 2) { total offset entrants { name } }
     past: entrantPage(offset: 40, first: 2) { offset entrants { name } }
     zoe: standingsPage(search: "ZOE") { total lines { entrant { name } } }
     namePage { lines { entrant { name } game { round } } }
     gamePage(round: 1) { games { table status } }
     table: gamePage(search: "bo") { total }
     open: gamePage(only: open) { total }`,
  );
  expect(pages.second).toEqual({ total: 5, offset: 2, entrants: [{ name: 'Player 2' }, { name: 'Ann' }] });
  expect(pages.past).toEqual({ offset: 4, entrants: [{ name: 'Bo' }] });
  expect(names(pages.zoe.lines)).toEqual(['Zoë']);
  expect(names(pages.namePage.lines)).toEqual(['Ann', 'Bo', 'Player 2', 'Player 10', 'Zoë']);
  expect(pages.gamePage.games.map(({ status }: any) => status)).toEqual(['final', 'final', 'bye']);
  expect([pages.table.total, pages.open.total]).toEqual([1, 0]);
  await expect(read(event, 'entrantPage(first: 257) { total }')).rejects.toThrow('256');
});

test('what an organiser has just read gives a stranger no draft, link or report', async () => {
  const event = await TestEvent.open(server, club, 'ABCD', { visibility: 'public' });
  await event.do('pairRound', { round: 1 });
  const selection = `gamePage(round: 1) { total standings { place } games { claim { outcome } } }
    all: gamePage { total } namePage { lines { game { id } entrant { link { path } } } }`;
  expect((await read(event, selection)).gamePage.total).toBe(2);
  expect(await read(event, selection, server.client())).toEqual({
    gamePage: { total: 0, standings: [], games: [] },
    all: { total: 0 },
    namePage: { lines: Array(4).fill({ game: null, entrant: { link: null } }) },
  });
  await event.do('publishRound', { round: 1 });
  const [game] = await event.games();
  await event.byLink(game!.first, 'reportResult', { game: game!.id, input: FIRST_WON });
  expect(JSON.stringify(await read(event, selection))).toContain('firstWon');
  expect(JSON.stringify(await read(event, selection, server.client()))).not.toContain('firstWon');
});

test('a read shows what anybody has committed, even out of order and with no new version', async () => {
  const event = await TestEvent.open(server, club, 'ABCD', WITH_BATTLES);
  const [game] = await event.next();
  const { manager } = server.database;
  const rename = 'UPDATE player SET name = $2 WHERE id = $1';
  const shown = async () =>
    [await event.game(game!)].flatMap(({ first, second }) => [first.name, second!.name]);
  await manager.transaction(async (slow) => {
    await slow.query(rename, [game!.first.playerId, 'Slow']);
    await manager.query(rename, [game!.second!.playerId, 'Quick']);
    expect(await shown()).toEqual([game!.first.name, 'Quick']);
  });
  expect(await shown()).toEqual(['Slow', 'Quick']);

  await manager.query(`UPDATE seat SET claimed = true WHERE battle_id = $1 AND seat = 'red'`, [
    game!.battle!.id,
  ]);
  expect((await event.game(game!)).battle!.seated).toEqual(['second']);
  await manager.query('DELETE FROM game WHERE id = $1', [game!.id]);
  expect(await event.games()).toHaveLength(1);

  await manager.query('DELETE FROM competition WHERE id = $1', [event.id]);
  expect(await manager.query('SELECT FROM competition_write WHERE scope_id = $1', [event.id])).toEqual([]);
});

test('a change is shown though a later transaction committed while it was reading', async () => {
  const event = await TestEvent.open(server, club, 'AB');
  const [first, second] = (await event.read()).entrants;
  const { currentIn } = CompetitionCache.prototype;
  const spy = jest.spyOn(CompetitionCache.prototype, 'currentIn');
  spy.mockImplementationOnce(async function (this: CompetitionCache, ...given) {
    await server.database.manager.query(`UPDATE player SET name = 'Quick' WHERE id = $1`, [first!.playerId]);
    return currentIn.apply(this, given);
  });
  await event.do('dropEntrant', { entrant: second!.id });
  spy.mockRestore();
  const { entrants } = await event.read();
  expect(entrants.filter(({ active }) => active).map(({ name }) => name)).toEqual(['Quick']);
});

test("a phone hears of its own game and of the round's end, and not of other tables", async () => {
  const event = await TestEvent.open(server, club, 'ABCDEF');
  await event.play();
  const games = await event.next();
  const mine = gameOf(games, 'A');
  const [other, last] = games.filter((game) => game !== mine);
  const follow = async (name: string) => {
    const key = keyIn((await event.entrant(name)).link!);
    const feed = server
      .client()
      .subscribe(
        `subscription { competitionChanged(competition: "${event.id}", key: "${key}", mine: true) { ... on CompetitionVersion { version } } }`,
      );
    await until(() => feed.items.length);
    return {
      feed,
      standing: async () =>
        (await read(event, 'myStanding { points afterRound }', server.client(), key)).myStanding,
    };
  };
  const [phone, neighbour] = [await follow('A'), await follow(other!.first.name)];
  const heardBy = async ({ feed }: typeof phone, change: Promise<unknown>) => {
    await change;
    const { version } = await event.read();
    await until(() => feed.items.at(-1).version === version);
  };

  await heardBy(neighbour, event.rule(other!, FIRST_WON));
  await heardBy(phone, event.rule(mine, wonBy(mine, 'A')));
  expect(phone.feed.items).toHaveLength(2);
  expect(await phone.standing()).toEqual({ points: 3, afterRound: 1 });
  await heardBy(phone, event.do('postAnnouncement', { text: 'Lunch' }));
  await heardBy(phone, event.rule(last!, FIRST_WON));
  expect(await phone.standing()).toEqual({ points: 6, afterRound: null });
});
