import { ChallengeNotices, type ChallengeNotice } from '@sandtable/server-competitions';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newClub, UNLIMITED_RATES, type Member, type TestClub } from '@sandtable/test-kit/server';
import { newProgram } from '../../identity/tokens/testing/tokens';
import { answer, challengesOf, clubNight, HOUR, RATED, send } from './testing/challenges';

const server = serverForSuite({ rates: UNLIMITED_RATES });
const sql = (text: string, ...values: unknown[]) => server.database.manager.query(text, values);
const battlesOf = async (member: Member) => (await member.get('/battles')).body.edges.length;

let club: TestClub;
let ann: Member;
let ben: Member;
const toBen = async (input = {}) => (await send(club, ann, { opponent: ben.playerId, ...input })).body;

beforeEach(async () => {
  club = await newClub(server);
  [ann, ben] = [await club.join('member', 'Ann'), await club.join('member', 'Ben')];
});

afterEach(() => jest.restoreAllMocks());

test('accepting starts the battle on the terms that were offered, and each is told of the other', async () => {
  const publish = jest.spyOn(ChallengeNotices.prototype, 'publish');
  const { id } = await toBen({ side: 'red', correspondence: true, message: ' <b>Tonight?</b> ' });
  expect((await challengesOf(ben)).received).toMatchObject([
    { id, from: { name: 'Ann' }, scenario: 'Dawn', side: 'red', message: '<b>Tonight?</b>', canAccept: true },
  ]);
  expect((await club.member.get(`/clubs/${club.id}/challenges`)).body.challenges).toEqual([]);

  const { battleId } = (await answer(ben, id, 'accept')).body;
  expect((await ben.get(`/battles/${battleId}`)).body).toMatchObject({
    phase: 'playing',
    correspondence: true,
    visibility: 'private',
    mySeats: ['blue'],
  });
  expect((await challengesOf(ann)).sent).toMatchObject([{ status: 'accepted', battleId }]);
  const facts = { challengeId: id, isRematch: false };
  expect(publish.mock.calls.map(([, notice]): ChallengeNotice => notice)).toEqual([
    {
      facts: { ...facts, event: 'challengeReceived', by: ann.guestId, battleId: null },
      people: [ben.guestId],
    },
    { facts: { ...facts, event: 'challengeAccepted', by: ben.guestId, battleId }, people: [ann.guestId] },
  ]);
});

test('a challenge on the board goes to one of those who accept it at once, and makes one battle', async () => {
  const { id } = (await send(club, ann, RATED)).body;
  expect((await challengesOf(ben)).onBoards).toMatchObject([{ id, to: null }]);
  const takers = [ben, ben, club.member, club.owner];
  const replies = await Promise.all(takers.map((taker) => answer(taker, id, 'accept')));
  const winners = new Set(takers.filter((_taker, index) => replies[index]!.status === 200));
  expect(winners.size).toBe(1);
  expect(replies.filter(({ status }) => status !== 200).map(({ body }) => body.code)).toEqual(
    takers.filter((taker) => !winners.has(taker)).map(() => 'challenge-closed'),
  );
  expect(await sql('SELECT FROM battle WHERE club_id = $1', club.id)).toHaveLength(1);
  expect(await sql('SELECT FROM friendly WHERE club_id = $1', club.id)).toHaveLength(1);
});

test('of a withdrawal and an acceptance at once, one stands', async () => {
  const { id } = await toBen();
  const [accepted, withdrawn] = await Promise.all([answer(ben, id, 'accept'), answer(ann, id, 'withdraw')]);
  expect([accepted.status, withdrawn.status].sort()).toEqual([200, 409]);
  expect(await battlesOf(ben)).toBe(accepted.status === 200 ? 1 : 0);
});

test.each<[string, (id: string) => Promise<unknown>]>([
  ['has been declined', (id) => answer(ben, id, 'decline')],
  ['has been withdrawn', (id) => answer(ann, id, 'withdraw')],
  ['has expired', (id) => sql('UPDATE challenge SET expires_at = created_at WHERE id = $1', id)],
  ['has expired', () => ann.mutate(`leaveClub(club: "${club.id}")`)],
])('one that %s cannot be accepted', async (fate, end) => {
  const { id } = await toBen();
  await end(id);
  expect((await challengesOf(ben)).received).toEqual([]);
  const { status, text } = await answer(ben, id, 'accept');
  expect([status, text, await battlesOf(ben)]).toEqual([409, expect.stringContaining(fate), 0]);
});

test('a short clock makes a challenge brief, and a club night keeps it until it starts', async () => {
  const hoursOf = ({ createdAt, expiresAt }: any) => (expiresAt - createdAt) / HOUR;
  expect(hoursOf(await toBen({ clock: { seconds: 600, increment: 0 } }))).toBe(0.25);
  expect(hoursOf(await toBen({ correspondence: true }))).toBe(7 * 24);
  const night = clubNight();
  expect((await toBen({ clubNight: night })).expiresAt).toBe(night.startsAt);
});

test("a saved scenario's text is shown to nobody, and is played as it was sent", async () => {
  const text = (await ann.get('/scenarios/dawn')).body.text.replace('Dawn', 'Dusk') + '# Sample secret\n';
  const saved = (await ann.rest('/saved-scenarios', { text })).body;
  const { id } = await toBen({ scenario: undefined, savedScenario: saved.id });
  const shown = await ben.get('/my-challenges');
  expect(shown.body.received).toMatchObject([{ scenario: 'Dusk', isOwnScenario: true }]);
  expect(shown.text).not.toContain('Sample secret');
  await sql('DELETE FROM saved_scenario WHERE id = $1', saved.id);
  const { battleId } = (await answer(ben, id, 'accept')).body;
  expect((await ben.get(`/battles/${battleId}`)).body.scenario.name).toBe('Dusk');
  expect((await send(club, ben, { scenario: undefined, savedScenario: saved.id })).status).toBe(404);
});

test('what cannot work, or cannot be rated fairly, is refused with the reason', async () => {
  const [absent] = await club.addPlayers(['Cy']);
  const refusals: [object, string][] = [
    [{ rated: true }, 'needs a clock'],
    [{ ...RATED, scenario: undefined, savedScenario: 'x' }, 'a shipped scenario'],
    [{ scenario: undefined }, 'exactly one'],
    [{ scenario: 'noon' }, 'There is no scenario'],
    [{ scenario: undefined, clubGame: club.id }, 'a date and a place'],
    [{ clubNight: { ...clubNight(), startsAt: 1 } }, 'has passed'],
    [{ clubNight: clubNight(), clock: { seconds: 60, increment: 0 } }, 'no clock'],
    [{ message: 'x'.repeat(501) }, '500'],
    [{ message: 'a\0b' }, 'malformed'],
    [{ opponent: ann.playerId }, 'yourself'],
    [{ opponent: absent }, 'Cy is not a member'],
    [{ opponent: (await newClub(server)).member.playerId }, 'no such player'],
  ];
  for (const [input, reason] of refusals) expect((await send(club, ann, input)).text).toContain(reason);
  expect((await challengesOf(ann)).sent).toEqual([]);
});

test('nobody can flood another, whether at once or by withdrawing, and accepted challenges do not count', async () => {
  await answer(ben, (await toBen()).id, 'accept');
  await answer(ann, (await toBen()).id, 'withdraw');
  const replies = await Promise.all(
    Array.from({ length: 7 }, () => send(club, ann, { opponent: ben.playerId })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 429, 429, 429]);
  expect((await send(club, ben, { opponent: ann.playerId })).status).toBe(201);

  for (const opponent of [club.owner.playerId, club.member.playerId, undefined])
    for (let sent = 0; sent < 5; sent++) expect((await send(club, ann, { opponent })).status).toBe(201);
  const last = { opponent: club.organiser.playerId };
  expect((await send(club, ann, last)).status).toBe(201);
  expect((await send(club, ann, last)).text).toContain('20 open challenges');
});

test('a program reads challenges with any token, and answers them with one for playing', async () => {
  const [reader, player] = [
    await newProgram(server, ben),
    await newProgram(server, ben, { scopes: ['play'] }),
  ];
  await toBen(RATED);
  const [{ id }] = (await challengesOf(reader)).received;
  expect((await answer(reader, id, 'accept')).body.code).toBe('missing-scope');
  const { battleId } = (await answer(player, id, 'accept')).body;
  expect((await player.order(battleId, 'Concede')).status).toBe(201);

  const clubs = await newProgram(server, club.owner, { scopes: ['organise'] }, club.id);
  expect((await send(club, clubs)).status).toBe(403);
});
