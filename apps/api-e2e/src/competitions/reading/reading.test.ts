import { until } from '@sandtable/test-kit';
import { serverForSuite, temporaryDirectory } from '@sandtable/test-kit/jest';
import { newAccount, newClub, type TestClub } from '@sandtable/test-kit/server';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIRST_WON, gameOf, keyIn, mutate, TestEvent, WITH_BATTLES, wonBy } from '../testing/event';

jest.setTimeout(60_000);
const dashboardDir = join(temporaryDirectory(), 'out');
mkdirSync(join(dashboardDir, 'competitions'), { recursive: true });
writeFileSync(join(dashboardDir, 'competitions', '_.html'), '<html><head></head><body></body></html>');

// The embedded database has one connection, so this suite also shows that nothing waits for a second.
const server = serverForSuite({ dashboardDir, embedded: true });
let club: TestClub;
beforeEach(async () => void (club = await newClub(server)));

async function withMember(names: string, plan: object = {}): Promise<TestEvent> {
  const event = await TestEvent.open(server, club, names, plan);
  await event.do('enterPlayers', { input: { entrants: [{ player: club.member.playerId }] } });
  return event;
}

test('a list holds just what its reader may see, page by page', async () => {
  for (const visibility of ['public', 'club', 'private'])
    await TestEvent.open(server, club, '', { name: visibility, visibility });
  await withMember('', { name: 'his', visibility: 'private' });
  await TestEvent.draft(server, club, { name: 'draft', visibility: 'public' });
  const list = async (who = server.client(), query = '') =>
    (await who.get(`/competitions?club=${club.id}${query}`)).body;
  const names = ({ edges }: any) => edges.map(({ node }: any) => node.name).join(' ');
  expect([await list(), await list(club.member)].map(names)).toEqual(['public', 'his club public']);
  const page = await list(club.organiser, '&first=2');
  expect([page, await list(club.organiser, `&after=${page.pageInfo.endCursor}`)].map(names)).toEqual([
    'draft his',
    'private club public',
  ]);
});

test('a correction is carried into the ratings, the win rates and the history', async () => {
  const event = await withMember('A', { scenarios: [{ scenario: 'dawn' }], settings: { rounds: 1 } });
  const [game] = await event.play(() => true);
  await event.do('finishCompetition');
  const [winner, loser] = [game!.first, game!.second!];
  const ratings = async () =>
    (await club.member.get(`/clubs/${club.id}/ratings?ruleset=duel`)).body.edges.map(({ node }: any) => [
      node.name,
      Math.round(node.rating),
    ]);
  expect(await ratings()).toEqual([
    [winner.name, 1662],
    [loser.name, 1338],
  ]);

  await event.rule(game!, wonBy(game!, loser.name), 'Entered the wrong way round');
  expect(await ratings()).toEqual([
    [loser.name, 1662],
    [winner.name, 1338],
  ]);
  const record = (who = club.member) =>
    who.ask(`{ playerRecord(player: "${loser.playerId}") { ... on PlayerRecord {
      ratings { rank wins losses history { game } } winRates { scenario side wins } placings { place of }
      history { edges { node { side game { id } } } } } } }`);
  expect(await record()).toEqual({
    ratings: [{ rank: 1, wins: 1, losses: 0, history: [{ game: game!.id }] }],
    winRates: [{ scenario: 'Dawn', side: 'Red', wins: 1 }],
    placings: [{ place: 1, of: 2 }],
    history: { edges: [{ node: { side: 'second', game: { id: game!.id } } }] },
  });
  const nothing = { ratings: [], winRates: [], placings: [], history: { edges: [] } };
  expect(await record(server.client() as never)).toEqual(nothing);
  const { rows } = (await club.member.get(`/clubs/${club.id}/win-rates?ruleset=duel`)).body;
  expect(rows).toMatchObject([
    { side: 'Blue', winRate: 0 },
    { side: 'Red', winRate: 1 },
  ]);
  expect((await event.read()).winRates).toEqual(rows);

  const next = await TestEvent.open(server, club, [loser.name]);
  expect((await next.entrant(loser.name)).rating).toBe(1662);
  await event.do('updateCompetition', { input: { ...event.plan, rated: false } });
  expect(await ratings()).toEqual([]);
});

test("an outsider's view of a player rests on the public games alone", async () => {
  const plan = { scenarios: [{ scenario: 'dawn' }] };
  const names = ['Sample Seen', 'Sample Unseen'];
  const open = await TestEvent.open(server, club, names, { ...plan, visibility: 'public' });
  await open.play();
  const { playerId } = await open.entrant('Sample Seen');
  const paths = ['record', 'games'].map((part) => `/players/${playerId}/${part}`);
  const seenBy = (who = server.client()) =>
    Promise.all(paths.map(async (path) => (await who.get(path)).body));
  const before = await seenBy();
  expect(before).toMatchObject([{ ratings: [{ wins: 1, losses: 0 }] }, { edges: [{}] }]);

  const closed = await TestEvent.open(server, club, names, { ...plan, visibility: 'club' });
  await closed.play((one, other) => one > other);
  expect(await seenBy()).toEqual(before);
  expect(await seenBy(club.member)).toMatchObject([
    { ratings: [{ wins: 1, losses: 1 }] },
    { edges: [{}, {}] },
  ]);
});

test('"My games" says what each game wants, with no more queries for more games', async () => {
  const { member } = club;
  const mine = async () => (await member.get('/my-games')).body;
  const tasks = async () => (await mine()).games.map(({ todo }: any) => todo).sort();
  const queriesFor = async (read: () => Promise<unknown>) => {
    const counts: number[] = [];
    // Work in the background, such as filing notices, may add to any one count.
    while (counts.length < 5) {
      const log = jest.spyOn(server.database.manager.dataSource.logger, 'logQuery');
      await read();
      counts.push(log.mock.calls.filter(([text]) => /\bentrant\b/.test(text)).length);
      log.mockRestore();
    }
    return Math.min(...counts);
  };

  const online = await withMember('A', WITH_BATTLES);
  await online.do('setCheckInOpen', { open: true });
  expect((await mine()).checkIns).toMatchObject([{ id: online.id }]);
  const [game] = await online.next();
  const forOne = await queriesFor(mine);
  const paper = await withMember('A');
  await paper.byLink(await paper.entrant('A'), 'reportResult', {
    game: (await paper.next())[0]!.id,
    input: FIRST_WON,
  });
  const ladder = await withMember('', { settings: { format: 'ladder' } });
  await ladder.enter('A');
  await ladder.byLink(await ladder.entrant('A'), 'challenge', {
    opponent: (await ladder.entrant('Sample Member')).id,
  });
  expect(await tasks()).toEqual(['answerChallenge', 'confirm', 'takeSeat']);
  expect([forOne > 0, await queriesFor(mine)]).toEqual([true, forOne]);

  const phone = await server.guest();
  await online.do('takeSeat', { game: game!.id }, member);
  await online.byLink(await online.entrant('A'), 'takeSeat', { game: game!.id }, phone);
  const turns = await Promise.all(
    [member, phone].map(async (who) => (await who.get('/my-games')).body.yourTurn.length),
  );
  expect(turns).toEqual(game!.first.name === 'A' ? [0, 1] : [1, 0]);
});

test('a calendar keeps text as text, needs its key, and that key can do nothing else', async () => {
  const name = 'Cup; one, two\r\nEND:VCALENDAR';
  const event = await withMember('ABC', {
    name,
    venue: 'Hall\rX:1',
    startsAt: Date.UTC(2031, 4, 3, 9),
    settings: { format: 'league' },
  });
  const own = gameOf(await event.next(), 'Sample Member');
  await event.do('pairRound', { round: 2 });
  const { path } = (await event.read(club.member)).calendarLink;
  const { text, headers } = await server.client().send('GET', path);
  const lines = text.replace(/\r\n /g, '').split(/\r\n|\r|\n/);
  expect(headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  expect(lines.filter((line) => /^(END:VCALENDAR|X:1|DTSTART)/.test(line))).toEqual([
    'DTSTART:20310503T090000Z',
    'DTSTART:20310510T090000Z',
    'END:VCALENDAR',
  ]);
  // A deadline has no end, and the last line has one.
  expect([lines.filter((line) => line.startsWith('DTEND')), lines.at(-1)]).toEqual([
    ['DTEND:20310503T110000Z'],
    '',
  ]);
  expect(lines).toContain(
    `SUMMARY:Cup\\; one\\, two\\nEND:VCALENDAR\\, deadline for Round 1: ${own.first.name} v ${own.second!.name}`,
  );
  expect((await server.client().send('GET', path.split('?')[0]!)).status).toBe(401);
  expect(
    await event.try(
      'reportResult',
      { game: own.id, input: FIRST_WON, key: keyIn({ path }) },
      server.client(),
    ),
  ).toBe('wrong-key');
});

test('a calendar with no dates still has a component', async () => {
  const event = await TestEvent.open(server, club, '');
  const { text } = await club.member.get(`/competitions/${event.id}/calendar.ics`);
  expect(text).toMatch(/\r\nBEGIN:VTIMEZONE\r\n.*\r\nEND:VTIMEZONE\r\nEND:VCALENDAR\r\n$/s);
});

test('a link previews only what it would open', async () => {
  const event = await TestEvent.open(server, club, 'AB', { settings: { rounds: 1 } });
  await event.play();
  await event.do('finishCompetition');
  const page = async (query: string) =>
    (await club.organiser.send('GET', `/competitions/${event.id}${query}`)).text;
  expect(await page('')).not.toContain('Sample Event');
  expect(await page(`?key=${keyIn((await event.read()).hallLink!)}`)).toContain(
    'Duel Swiss tournament at Sample Club, with 2 players. Won by A.',
  );
});

test('a page hears of changes until the competition is closed to it', async () => {
  const event = await TestEvent.open(server, club, 'AB', { ...WITH_BATTLES, visibility: 'public' });
  const stranger = server.client();
  const feed = stranger.subscribe(
    `subscription { competitionChanged(competition: "${event.id}") { __typename ... on CompetitionVersion { version } } }`,
  );
  await until(() => feed.items.length);
  const [game] = await event.next();
  const { version } = await event.read();
  await until(() => feed.items.at(-1).version === version);
  const watch = async () => (await stranger.get(`/battles/${game!.battle!.id}`)).status;
  expect(await watch()).toBe(200);
  await event.do('updateCompetition', { input: { ...event.plan, visibility: 'club' } });
  await until(() => feed.ended);
  expect([feed.items.at(-1).__typename, await watch()]).toEqual(['Forbidden', 403]);
});

test("a person's export holds his games; once he is erased they stand without his name or his link", async () => {
  const event = await withMember('A', { settings: { format: 'roundRobin', legs: 2 } });
  await event.play();
  const [game] = await event.next();
  await event.byLink(await event.entrant('A'), 'reportResult', { game: game!.id, input: FIRST_WON });
  await event.do('disputeResult', { game: game!.id, note: 'My own words' }, club.member);
  const { competitions } = (await club.member.get('/me/data')).body;
  expect(competitions).toMatchObject([
    { name: 'Sample Event', games: [{ round: 1 }, { myDisputeNote: 'My own words' }] },
  ]);

  const key = keyIn((await event.entrant('Sample Member')).link!);
  const administrator = await newAccount(server, 'Sample Administrator', true);
  await administrator.ask(`mutation { eraseAccount(account: "${club.member.guestId}") { __typename } }`);
  const after = await event.read();
  expect(after.standings[1]).toMatchObject({ losses: 1, entrant: { active: false, claimable: false } });
  const trail = (await club.organiser.get(`/clubs/${club.id}/audit?first=500`)).text;
  expect(JSON.stringify(after) + trail).not.toMatch(/Sample Member|My own words/);
  await expect(event.read(server.client(), key)).rejects.toThrow('wrong-key');
});

test('an erased player keeps his placing in a league, and is not in its next season', async () => {
  const event = await withMember('A', { settings: { format: 'league' } });
  await event.play();
  await event.do('finishCompetition');
  const administrator = await newAccount(server, 'Sample Administrator', true);
  await administrator.ask(`mutation { eraseAccount(account: "${club.member.guestId}") { __typename } }`);
  expect((await event.read()).placings).toHaveLength(2);
  const next = await mutate(
    club.organiser,
    'startNextSeason',
    { competition: event.id, name: 'Next' },
    'entrants { name }',
  );
  expect(next.entrants).toEqual([{ name: 'A' }]);
});
