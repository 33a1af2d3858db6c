import { BOT, ME, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newAccount, newClub, UNLIMITED_RATES, type Member, type TestClub } from '@sandtable/test-kit/server';
import { outcomeOf } from '../../identity/accounts/testing/browser';
import { newGame } from '../club-games/testing/games';
import { exportedFrom, withEdit } from '../spreadsheets/club-file/testing/editing';
import { upload } from '../spreadsheets/testing/sheets';
import { FIRST_WON, TestEvent } from '../testing/event';

import {
  agreed,
  answer,
  challengesOf,
  friendliesOf,
  HOUR,
  nightOf,
  RATED,
  ratedWin,
  report,
  rule,
} from './testing/challenges';

// Its one connection would show up any query made outside a transaction that is under way.
const server = serverForSuite({ rates: UNLIMITED_RATES, embedded: true });
const sql = (text: string, ...values: unknown[]) => server.database.manager.query(text, values);

let club: TestClub;
let ann: Member;
let ben: Member;

async function ratingsOf(ruleset = 'duel', reader: Client = club.owner, id = club.id): Promise<string[]> {
  const { edges } = (await reader.rest(`/clubs/${id}/ratings?ruleset=${ruleset}`)).body;
  return edges.map(({ node }: any) => `${node.name} ${Math.round(node.rating)}`);
}

/** What Glicko-2 gives two newcomers for one game. */
const ANN_WON = ['Ann 1662', 'Ben 1338'];
const BEN_WON = ['Ben 1662', 'Ann 1338'];

beforeEach(async () => {
  club = await newClub(server);
  [ann, ben] = [await club.join('organiser', 'Ann'), await club.join('member', 'Ben')];
});

describe('online', () => {
  test('only a battle that both agreed to rate counts, and another organiser can strike it out', async () => {
    await ann.order((await agreed(club, ann, ben)).battleId, 'Concede');
    expect(await ratingsOf()).toEqual([]);
    await ratedWin(club, ann, ben);
    expect(await ratingsOf()).toEqual(ANN_WON);

    const [{ id }] = await friendliesOf(club);
    expect((await rule(ann, id, 'notPlayed')).code).toBe('own-game');
    await rule(club.owner, id, 'notPlayed');
    expect(await ratingsOf()).toEqual([]);
    expect((await club.owner.get(`/clubs/${club.id}/tables/audit`)).text).toContain(
      'between Ann and Ben not played',
    );
  });

  test('neither player gets help, or a way out of a loss', async () => {
    const { battleId } = await agreed(club, ann, ben, RATED);
    const [{ id }] = await friendliesOf(club);
    await ann.order(battleId, 'Shoot');
    await ann.order(battleId, 'TakeBack');
    expect((await ben.state(battleId)).request).toMatchObject({ kind: 'takeBack' });
    expect((await ann.get(`/battles/${battleId}/hint`)).body.code).toBe('no-hints');
    expect((await ann.get(`/battles/${battleId}/chances`)).body.code).toBe('still-playing');
    expect((await ann.get(`/battles/${battleId}`)).body).toMatchObject({
      offerableSeats: [],
      canRemove: false,
    });
    expect((await report(ann, id, 'notPlayed')).code).toBe('played-online');

    await ben.mutate(`leaveClub(club: "${club.id}")`);
    await (await newAccount(server, 'Sample', true)).mutate(`eraseAccount(account: "${ben.guestId}")`);
    await until(async () => (await ratingsOf()).length > 0);
    expect(await ratingsOf()).toEqual(['Ann 1662', 'Former player 1 1338']);
  });

  test('a rematch of a rated battle is rated, once it is accepted', async () => {
    const first = await ratedWin(club, ann, ben);
    const offer = async () => {
      await ben.rest(`/battles/${first}/rematch`, {});
      return (await challengesOf(ann)).received[0];
    };
    await answer(ben, (await offer()).id, 'withdraw');
    const { id, rated, battleId } = await offer();
    expect([rated, (await friendliesOf(club)).length]).toEqual([true, 1]);
    await answer(ann, id, 'accept');
    await ann.order(battleId, 'Concede');
    await until(async () => (await friendliesOf(club))[0].result);
    expect((await friendliesOf(club))[0]).toMatchObject({ first: { name: 'Ben' }, result: 'firstWon' });
    expect((await ratingsOf())[0]).toMatch(/^Ben /);
  });
});

describe('on a club night', () => {
  test("a club's own game counts once both have reported the same, and keeps the game in the club", async () => {
    const clubGame = await newGame(club, { name: 'Sample Game', sides: ['In', 'Out'] });
    const id = await nightOf(club, ann, ben, { scenario: undefined, clubGame });
    expect((await challengesOf(ben)).clubNights).toMatchObject([
      { id, battleId: null, second: { side: 'Out', mine: true }, clubNight: { place: 'Sample Hall' } },
    ]);
    await report(ann, id, 'firstWon');
    expect(await ratingsOf(clubGame)).toEqual([]);
    expect((await report(ben, id, 'firstWon')).result).toBe('firstWon');
    expect(await ratingsOf(clubGame)).toEqual(ANN_WON);
    expect((await report(ben, id, 'draw')).code).toBe('already-settled');
    expect(await outcomeOf(club.owner, `removeClubGame(id: "${clubGame}")`)).toBe('game-in-use');
  });

  test('a report stands three days after the night if it has no answer, and its battle is ended', async () => {
    const id = await nightOf(club, ann, ben);
    const [{ battleId }] = await friendliesOf(club);
    expect((await ann.get(`/battles/${battleId}`)).body).toMatchObject({ table: 'real', dice: 'typed' });
    const { standsAt } = await report(ben, id, 'secondWon');
    expect(Math.round((standsAt - Date.now()) / HOUR)).toBe(48 + 72);
    await sql('UPDATE friendly SET stands_at = created_at WHERE id = $1', id);
    await until(async () => (await ann.state(battleId)).phase === 'closed');
    expect([await ratingsOf(), (await ann.get('/battles')).body.edges]).toEqual([BEN_WON, []]);
  });

  test('reports that differ wait for an organiser', async () => {
    const id = await nightOf(club, ann, ben);
    await report(ann, id, 'firstWon');
    expect(await report(ben, id, 'notPlayed')).toEqual({ result: null, standsAt: null });
    await sql('UPDATE friendly SET stands_at = created_at WHERE id = $1', id);
    expect(await report(ben, id, 'notPlayed')).toEqual({ result: null, standsAt: null });
    await rule(club.owner, id, 'firstWon');
    expect(await ratingsOf()).toEqual(ANN_WON);
  });

  test.each([
    ['member', 'secondWon'],
    ['organiser', 'notPlayed'],
  ])(
    'a dispute that nobody can rule on, between an organiser and this role: %s, ends as %s',
    async (role, result) => {
      const id = await nightOf(club, ann, ben);
      await sql(
        `UPDATE membership SET role = CASE guest_id WHEN $2 THEN 'owner' WHEN $3 THEN $4 ELSE 'member' END WHERE club_id = $1`,
        club.id,
        ann.guestId,
        ben.guestId,
        role,
      );
      await report(ben, id, 'secondWon');
      const { standsAt } = await report(ann, id, 'firstWon');
      expect(Math.round((standsAt - Date.now()) / HOUR)).toBe(48 + 7 * 24);
      await sql(`UPDATE friendly SET stands_at = now() + interval '1 hour' WHERE id = $1`, id);
      expect(Math.round(((await report(ann, id, 'draw')).standsAt - Date.now()) / HOUR)).toBe(1);
      await sql('UPDATE friendly SET stands_at = created_at WHERE id = $1', id);
      expect(await until(async () => (await friendliesOf(club))[0].result)).toBe(result);
    },
  );

  test("its battle is nobody's turn until it has an order", async () => {
    await nightOf(club, ann, ben);
    const [{ battleId }] = await friendliesOf(club);
    const turns = async () => (await ann.ask('{ myGames { yourTurn { id } } }')).yourTurn;
    expect(await turns()).toEqual([]);
    await ben.order(battleId, 'OfferDraw');
    expect(await turns()).toEqual([{ id: battleId }]);
  });

  test('one player can call it off only before the night, and before any order', async () => {
    const [early, late, begun] = [
      await nightOf(club, ann, ben),
      await nightOf(club, ann, ben),
      await nightOf(club, ann, ben),
    ];
    await sql('UPDATE friendly SET starts_at = created_at WHERE id = $1', late);
    await ann.order((await friendliesOf(club))[0].battleId, 'OfferDraw');
    const results = [];
    for (const id of [early, late, begun]) results.push((await report(ben, id, 'notPlayed')).result);
    expect(results).toEqual(['notPlayed', null, null]);
  });
});

test('friendlies travel in the club file, and follow a place that is merged', async () => {
  await ratedWin(club, ann, ben);
  await agreed(club, ann, ben, RATED);
  await report(ben, await nightOf(club, ann, ben), 'draw');
  const zip = await exportedFrom(club);
  const owner = await newAccount(server, 'Sample Owner');
  const moved = Object.assign(Object.create(club), {
    id: (await upload(owner, '/club-imports', zip)).body.id,
    owner,
  });
  expect(await ratingsOf('duel', owner, moved.id)).toEqual(ANN_WON);
  expect(await friendliesOf(moved)).toMatchObject([
    { result: null, standsAt: null, battleId: null, second: { name: 'Ben', says: 'draw' } },
    { result: 'firstWon', battleId: expect.any(String) },
  ]);

  const placeOf = async (name: string) =>
    (await sql('SELECT id FROM player WHERE club_id = $1 AND name = $2', moved.id, name))[0].id;
  const merge = async (kept: string, duplicate: string) =>
    outcomeOf(owner, `mergePlayers(id: "${await placeOf(kept)}", duplicate: "${await placeOf(duplicate)}")`);
  expect(await merge('Ann', 'Ben')).toBe('played-each-other');
  expect(await merge('Sample Owner', 'Ann')).toBe('ok');
  expect(await ratingsOf('duel', owner, moved.id)).toEqual(['Sample Owner 1662', 'Ben 1338']);

  const twice = withEdit(zip, 'club.json', ({ friendlies: [one] }) => void (one.second = one.first));
  expect((await upload(owner, '/club-imports', twice)).text).toContain('the same player on both sides');
  const unstorable = withEdit(
    zip,
    'club.json',
    ({ friendlies: [, one] }) => void (one.clubNight.place = '\0'),
  );
  expect((await upload(owner, '/club-imports', unstorable)).text).toContain('clubNight.place');
});

test('my record has each finished game once, whatever kind it was', async () => {
  const rated = await ratedWin(club, ann, ben);
  const night = await nightOf(club, ben, ann);
  for (const player of [ann, ben]) await report(player, night, 'draw');
  const event = await TestEvent.open(server, club, '', { name: 'Sample Cup' });
  await event.do('enterPlayers', {
    input: { entrants: [ann, ben].map(({ playerId }) => ({ player: playerId })) },
  });
  const [game] = await event.next();
  await event.rule(game!, game!.first.name === 'Ann' ? FIRST_WON : { outcome: 'secondWon' });
  for (const red of [ME, BOT]) await ann.order((await ann.create({ blue: ME, red })).battle.id, 'Concede');

  const record = (await ann.get('/my-record')).body;
  expect(record.games).toMatchObject([
    { result: 'lost', opponent: expect.stringMatching(/ bot$/), ratingChange: null },
    { result: 'won', competition: 'Sample Cup', battleId: null },
    { result: 'drawn', side: 'Red', opponent: 'Ben' },
    { result: 'won', side: 'Blue', battleId: rated, ratingChange: expect.closeTo(162, 0) },
  ]);
  expect(record.byGame).toMatchObject([{ wins: 2, draws: 1, losses: 1, accuracy: null }]);
  expect(record.byOpponent).toMatchObject([{ name: 'Ben', wins: 2, draws: 1, losses: 0 }, { losses: 1 }]);
  expect(record.bySide[0]).toMatchObject({ name: 'Dawn: Blue', losses: 1 });
  expect(record.clubs).toMatchObject([{ club: { id: club.id }, ratings: [{ games: 3 }] }]);
  expect((await ben.get('/me/data')).body).toMatchObject({
    friendlies: [{ opponent: 'Ann', result: 'firstWon' }, { myReport: 'draw' }],
    challenges: [{ sentByMe: false }, { sentByMe: true }],
  });
});
