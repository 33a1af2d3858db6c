import { serverForSuite } from '@sandtable/test-kit/jest';
import { newClub, type TestClub } from '@sandtable/test-kit/server';
import { mutate, pairsOf, TestEvent } from '../testing/event';

const server = serverForSuite();
let club: TestClub;
beforeAll(async () => void (club = await newClub(server)));

const inZone = (timeZone: string) => (time: number | null) =>
  new Date(time!).toLocaleString('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
const inBerlin = inZone('Europe/Berlin');
const idsOf = (event: TestEvent, names: string) =>
  Promise.all([...names].map(async (name) => (await event.entrant(name)).id));

test("a league's weeks keep their local hour, and follow on from a week with its own date", async () => {
  const plan = {
    timeZone: 'Europe/Berlin',
    startsAt: Date.UTC(2090, 2, 12, 22, 55),
    settings: { format: 'league', legs: 2 },
  };
  const event = await TestEvent.open(server, club, 'ABCD', plan);
  const coming = async () =>
    (await event.read()).fixtures.slice(0, 4).map(({ deadline }) => inBerlin(deadline));
  expect(await coming()).toEqual(['03-19', '03-26', '04-02', '04-09'].map((day) => `2090-${day} 23:55`));

  const expectedRevision = (await event.read()).fixtures[2]!.revision;
  const third = { round: 3, deadline: Date.UTC(2090, 3, 16, 18) };
  await event.do('scheduleRound', { ...third, expectedRevision });
  expect(await event.try('scheduleRound', { round: 3, deadline: null, expectedRevision })).toBe(
    'edit-conflict',
  );
  expect(await event.try('scheduleRound', { ...third, round: 4 })).toBe('deadline-too-early');
  expect(await event.try('scheduleRound', { ...third, round: 2 })).toBe('deadline-too-late');
  await event.do('updateCompetition', { input: { ...event.plan, name: 'Renamed', timeZone: undefined } });
  const expected = ['2090-03-19 23:55', '2090-03-26 23:55', '2090-04-16 20:00', '2090-04-23 20:00'];
  expect(await coming()).toEqual(expected);
  for (const due of expected) expect(inBerlin((await event.next())[0]!.deadline)).toBe(due);
});

test('an unknown time zone is refused', async () => {
  await expect(TestEvent.draft(server, club, { timeZone: 'Europe/Atlantis' })).rejects.toThrow(/IANA/);
});

test('an organiser gives half-point byes, for a round to come and for one that was missed', async () => {
  const event = await TestEvent.open(server, club, 'ABC', { scenarios: [{ scenario: 'dawn' }] });
  const [a] = await idsOf(event, 'A');
  await event.do('pairRound', { round: 1 });
  await event.do('setHalfPointBye', { entrant: a, round: 1 });
  expect(await event.try('publishRound', { round: 1 })).toBe('draft-outdated');
  await event.do('repairRound', { round: 1 });
  expect(pairsOf(await event.play())).toBe('A BC');
  await event.enter('D');
  const [b, d] = await idsOf(event, 'BD');
  expect(await event.try('setHalfPointBye', { entrant: b, round: 1 })).toBe('paired');
  await event.do('setHalfPointBye', { entrant: d, round: 1 });
  await event.do('setHalfPointBye', { entrant: a, round: 1, given: false });
  const { standings, winRates } = await event.read();
  expect(winRates).toMatchObject([{ games: 1 }, { games: 1 }]);
  expect(Object.fromEntries(standings.map((line) => [line.entrant.name, line.points]))).toEqual({
    A: 0,
    B: 3,
    C: 0,
    D: 1,
  });
});

test('an organiser settles a tie for promotion', async () => {
  const event = await TestEvent.open(server, club, 'ABCD', { settings: { format: 'league' } });
  await event.do('splitIntoDivisions', { count: 2 });
  for (const game of await event.next()) await event.rule(game, { outcome: 'draw' });
  await event.do('finishCompetition');
  expect((await event.read()).warnings.map(({ kind }) => kind)).toEqual(['tie', 'tie']);
  expect(await event.try('settleTie', { entrants: await idsOf(event, 'AC') })).toBe('no-such-tie');
  for (const order of ['BA', 'DC']) await event.do('settleTie', { entrants: await idsOf(event, order) });
  expect((await event.read()).warnings).toEqual([]);
  const next = await mutate(
    club.organiser,
    'startNextSeason',
    { competition: event.id, name: 'Next' },
    'entrants { name division }',
  );
  expect(next.entrants.map(({ name, division }: any) => name + division)).toEqual(['A2', 'B1', 'C2', 'D1']);
});

test('entering somebody who was dropped as absent brings them back', async () => {
  const event = await TestEvent.open(server, club, 'ABC');
  for (const entrant of await idsOf(event, 'AB')) await event.do('checkIn', { entrant });
  await event.do('dropAbsent');
  await event.play();
  await event.enter('c');
  expect(await event.entrant('C')).toMatchObject({ active: true, checkedIn: true });
  expect((await event.next()).find(({ second }) => !second)!.first.name).not.toBe('C');
});

test('a late entry to a league needs a division', async () => {
  const event = await TestEvent.open(server, club, 'ABCD', { settings: { format: 'league' } });
  await event.do('splitIntoDivisions', { count: 2 });
  await event.next();
  const enter = (details: object) =>
    event.try('enterPlayers', { input: { entrants: [{ name: 'E', ...details }] } });
  expect(await enter({})).toBe('division-needed');
  expect(await enter({ division: 2 })).toBe('ok');
});

test('ratings come from the rated competitions that the reader may see, and begin at the starting rating', async () => {
  const own = await newClub(server);
  const events = [];
  for (const plan of [
    { visibility: 'public' },
    { visibility: 'club' },
    { visibility: 'private', rated: true },
    { visibility: 'public', rated: false },
    { visibility: 'private' },
  ]) {
    events.push(await TestEvent.open(server, own, 'AB', plan));
    await events.at(-1)!.play();
  }
  const top = async (client = server.client()) =>
    (await client.get(`/clubs/${own.id}/ratings?ruleset=duel`)).body.edges[0].node;
  expect([(await top()).games, (await top(own.member)).games, (await top(own.organiser)).games]).toEqual([
    1, 2, 3,
  ]);
  await events[3]!.do('updateCompetition', {
    input: { ...events[3]!.plan, rated: undefined, name: 'Renamed' },
  });
  expect(await top()).toMatchObject({ games: 1, rating: expect.closeTo(1662, 0) });
  await own.organiser.ask(
    `mutation { updatePlayer(id: "${(await top()).player}", input: { name: "A", startingRating: 2100 }) { __typename } }`,
  );
  expect((await top()).rating).toBeGreaterThan(2100);
});
