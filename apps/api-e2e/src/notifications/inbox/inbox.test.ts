import { ME, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newAccount, newClub, UNLIMITED_RATES } from '@sandtable/test-kit/server';
import { LIST } from '../../competitions/army-lists/testing/lists';
import { agreed, nightOf, RATED, report, rule } from '../../competitions/challenges/testing/challenges';
import { newGame } from '../../competitions/club-games/testing/games';
import { matchesIn, teamEvent } from '../../competitions/teams/testing/teams';
import { FIRST_WON, TestEvent } from '../../competitions/testing/event';
import { newBrowser, PASSWORD, signedUp, signIn } from '../../identity/accounts/testing/browser';
import { newProgram } from '../../identity/tokens/testing/tokens';
import { duelOf, filed, following, inboxOf, QUICK } from './testing/inbox';

const server = serverForSuite({ ...QUICK, rates: UNLIMITED_RATES });
const sql = (text: string, ...values: unknown[]) => server.database.manager.query(text, values);
const inbox = (client: Client) => inboxOf(server, client);
const titles = async (client: Client) => (await inbox(client)).map(({ title }) => title);
const pair = async () => [await newAccount(server, 'Blue'), await server.guest('Red')] as const;

describe('battles', () => {
  test('a turn is told to the side that must decide, in one row, until it has moved', async () => {
    const [blue, red] = await pair();
    const id = await duelOf(blue, red);
    expect(await inbox(blue)).toMatchObject([
      { kind: 'yourTurn', title: 'Your turn against Red', side: 'blue', link: { path: `/battles/${id}` } },
    ]);
    for (const player of [blue, red, blue, red, blue]) await player.order(id, 'Shoot');
    expect([await titles(blue), await titles(red)]).toEqual([[], ['Your turn against Blue']]);
    expect(await sql('SELECT FROM notification WHERE battle_id = $1', id)).toHaveLength(1);

    await red.order(id, 'OfferDraw');
    expect(await titles(blue)).toEqual(['Answer Red’s request']);
    await red.order(id, 'Concede');
    expect([await titles(blue), await titles(red)]).toEqual([['You won against Red'], []]);
  });

  test('one person at both sides of a screen is told nothing', async () => {
    const [blue] = await pair();
    const { battle } = await blue.create({ blue: ME, red: ME });
    expect((await blue.order(battle.id, 'Shoot')).status).toBe(201);
    expect(await inbox(blue)).toEqual([]);
  });

  test('an order does not wait for an inbox that is locked, and is told once it is free', async () => {
    const [blue, red] = await pair();
    const id = await duelOf(blue, red);
    await filed(server);
    // The embedded database has one connection, so nothing could run beside the lock.
    if (server.database.server) {
      await server.database.manager.transaction(async (manager) => {
        await manager.query('LOCK notification, notification_route IN EXCLUSIVE MODE');
        expect((await blue.order(id, 'Shoot')).status).toBe(201);
      });
    } else await blue.order(id, 'Shoot');
    expect(await titles(red)).toEqual(['Your turn against Blue']);
  });

  test('a long clock brings a reminder in its last quarter, which a move clears', async () => {
    const [blue, red] = await pair();
    const plan = { clock: { seconds: 8 * 3600, increment: 0 } };
    const id = await duelOf(blue, red, plan);
    // Another began seven hours ago.
    const { now } = Date;
    const spy = jest.spyOn(Date, 'now').mockImplementation(() => now() - 7 * 3_600_000);
    const earlier = await duelOf(blue, red, plan).finally(() => spy.mockRestore());
    const reminders = async () => (await inbox(blue)).filter(({ kind }) => kind === 'deadline');
    await until(async () => (await reminders()).length > 0);
    expect(await reminders()).toMatchObject([
      { battleId: earlier, title: expect.stringMatching(/^You have (59|60) minutes to move against Red$/) },
    ]);
    await blue.order(earlier, 'Shoot');
    expect((await inbox(blue)).map(({ battleId }) => battleId)).toEqual([id]);
  });
});

describe('following', () => {
  test("a program's token gets what is waiting, then each new turn, and marks it read", async () => {
    const [blue, red] = await pair();
    const id = await duelOf(blue, red);
    await filed(server);
    const program = await newProgram(server, blue, { scopes: ['read', 'play'] });
    const { items } = following(program);
    const next = () => until(() => items.shift());
    const first = await next();
    expect(first).toMatchObject({ unread: 1, notifications: [{ battleId: id, side: 'blue' }] });
    await program.order(id, 'Shoot');
    expect(await next()).toEqual({ unread: 0, notifications: [] });
    await red.order(id, 'Shoot');
    const [turn] = (await next()).notifications;
    expect(turn.id).not.toBe(first.notifications[0].id);

    const marking = `markNotificationsRead(ids: ["${turn.id}"])`;
    await red.mutate(marking);
    expect(await inbox(blue)).toMatchObject([{ isRead: false }]);
    await program.mutate(marking);
    expect(await next()).toEqual({ unread: 0, notifications: [] });
  });

  test('what happens in a watched battle counts as read, and no other does', async () => {
    const [blue, red] = await pair();
    const [watched, other] = [await duelOf(blue, red), await duelOf(blue, red)];
    const { items } = following(red, watched);
    await until(() => items.length > 0);
    for (const id of [watched, other]) await blue.order(id, 'Shoot');
    await until(() => items.length > 1);
    expect(items.flatMap(({ notifications }) => notifications)).toMatchObject([{ battleId: other }]);
    expect(await inbox(red)).toMatchObject([{ isRead: false }, { battleId: watched, isRead: true }]);

    const reader = following(await newProgram(server, blue, { scopes: ['read'] }), watched);
    expect(await until(() => reader.items[0])).toEqual({ code: 'missing-scope' });
  });
});

describe('competitions', () => {
  test('a player is told from the waiting list to the result, and each clears itself', async () => {
    const club = await newClub(server);
    const { member, owner } = club;
    const plan = { ruleset: await newGame(club), maxEntrants: 2, lists: { ask: 'lists' }, tables: 1 };
    const event = await TestEvent.open(server, club, 'A', plan);
    await event.do('enterCompetition', {}, owner);
    await event.do('enterCompetition', { wait: true }, member);
    await event.do('dropEntrant', { entrant: (await event.entrant('A')).id });
    expect([await titles(member), await titles(owner)]).toEqual([['You have a place in Sample Event'], []]);
    const latest = async (client: Client) => (await inbox(client))[0];

    const entrant = (await event.entrant('Sample Member')).id;
    await event.do('setArmyList', { entrant, input: LIST }, member);
    await event.do('reviewArmyList', { entrant, input: { approved: false, note: 'Too many axes' } });
    expect(await latest(member)).toMatchObject({ kind: 'listReturned', text: 'Too many axes' });
    await event.do('setArmyList', { entrant, input: { ...LIST, points: 400 } }, member);
    expect(await inbox(member)).toHaveLength(1);

    await event.do('postAnnouncement', { text: 'Lunch' }, owner);
    expect([await latest(member), await latest(owner)]).toMatchObject([{ text: 'Lunch' }, undefined]);

    await event.do('pairRound', { round: 1 });
    expect(await titles(owner)).toEqual([]);
    await event.do('publishRound', { round: 1 });
    const [game] = await event.games();
    expect(await inbox(owner)).toMatchObject([
      { title: 'You play Sample Member at table 1', text: 'Sample Event, Round 1' },
    ]);

    await sql(
      `UPDATE competition_round SET published_at = now() - interval '6 days', deadline = now() + interval '20 hours'
       WHERE competition_id = $1`,
      event.id,
    );
    await until(async () => (await titles(owner)).includes('You have about 20 hours to play Sample Member'));

    const [first, second] = game!.first.name === 'Sample Owner' ? [owner, member] : [member, owner];
    await event.do('reportResult', { game: game!.id, input: FIRST_WON }, first);
    expect(await latest(second)).toMatchObject({
      kind: 'resultToConfirm',
      text: 'Sample Event, Round 1. They report that you lost 2–5.',
    });
    expect((await inbox(first)).map(({ kind }) => kind)).not.toContain('resultToConfirm');
    await event.do('reportResult', { game: game!.id, input: FIRST_WON }, second);
    await filed(server);
    const left = await sql('SELECT kind FROM notification WHERE competition_id = $1 ORDER BY 1', event.id);
    expect(left).toEqual([{ kind: 'announcement' }, { kind: 'placeFromWaitingList' }]);

    await sql('DELETE FROM announcement WHERE competition_id = $1', event.id);
    expect(await titles(member)).toEqual(['You have a place in Sample Event']);
  });

  test("a team's match is told, and then the player's own board takes its place", async () => {
    const club = await newClub(server);
    const event = await teamEvent(server, club, [2, 1], { size: 2, boards: 'captains' });
    await event.do('enterPlayers', { input: { entrants: [{ player: club.member.playerId }] } });
    const { teams, me } = await event.read(club.member);
    await event.do('updateTeam', {
      team: teams[1]!.id,
      input: { members: [me!.id, teams[1]!.members[0]!.id] },
    });
    await event.next();
    expect(await titles(club.member)).toEqual(['Your team’s match is paired']);
    await event.do('drawBoards', { match: (await matchesIn(event))[0]!.id });
    expect(await titles(club.member)).toEqual([expect.stringMatching(/^You play A[12] at table [12]$/)]);
  });

  test('a challenge is told with its message, and its answer replaces it', async () => {
    const { id, member, owner } = await newClub(server);
    const challenge = async (): Promise<string> => {
      const input = { opponent: member.playerId, scenario: 'dawn', message: 'Tonight?' };
      return (await owner.rest(`/clubs/${id}/challenges`, input)).body.id;
    };
    const challengeId = await challenge();
    expect(await inbox(member)).toMatchObject([
      { title: 'Sample Owner challenges you', text: 'Dawn. “Tonight?”', challengeId },
    ]);
    await member.mutate(`declineChallenge(id: "${challengeId}")`);
    expect([await titles(member), await titles(owner)]).toEqual([
      [],
      ['Sample Member has declined your challenge'],
    ]);

    await challenge();
    const { items } = following(member);
    await until(() => items.at(-1)?.unread === 1);
    await sql(`UPDATE challenge SET expires_at = now() WHERE club_id = $1`, id);
    await until(() => items.at(-1).unread === 0);
  });

  test('an accepted challenge says whose turn it is, until its battle ends', async () => {
    const club = await newClub(server);
    const { battleId } = await agreed(club, club.owner, club.member, RATED);
    expect(await inbox(club.owner)).toMatchObject([{ text: 'Dawn, rated, over days. It is your turn.' }]);
    await club.owner.order(battleId, 'Concede');
    expect(await titles(club.owner)).toEqual([]);
  });

  test('a club night tells of a report, a dispute and a calling off', async () => {
    const club = await newClub(server);
    const [ann, ben] = [await club.join('member', 'Ann'), await club.join('member', 'Ben')];
    const id = await nightOf(club, ann, ben);
    expect(await inbox(ann)).toMatchObject([
      { text: 'Dawn, rated, on a club night at Sample Hall.', link: { path: '/my-games' } },
    ]);
    await report(ann, id, 'firstWon');
    expect(await inbox(ben)).toMatchObject([
      {
        title: 'Confirm your result against Ann',
        text: 'The club night at Sample Hall. They report that you lost.',
      },
    ]);
    await report(ben, id, 'draw');
    expect((await titles(ann))[0]).toBe('Ben disputes your result');
    expect(await titles(club.owner)).toEqual(['Rule on the result between Ann and Ben']);
    await rule(club.owner, id, 'draw');
    expect(await titles(club.owner)).toEqual([]);

    await report(ann, await nightOf(club, ann, ben), 'notPlayed');
    // Their battles are ended too, which is no draw to be told of.
    for (const { battleId } of await sql(
      'SELECT battle_id AS "battleId" FROM friendly WHERE club_id = $1',
      club.id,
    ))
      await until(async () => (await ben.state(battleId)).phase === 'closed');
    expect(await titles(ben)).toEqual(['Ann has called off your game']);
  });
});

test("a guest's inbox and choices pass to their account, are exported, and are erased", async () => {
  const [account, guest] = [await signedUp(server), await newBrowser(server, 'Sample Guest')];
  await duelOf(guest, await server.guest('Red'));
  await guest.mutate('setNotificationChoice(kind: announcement, channel: push, on: false)');
  await signIn(guest, account.username);
  await filed(server);
  const { notifications } = (await account.get('/me/data')).body;
  expect(notifications.inbox).toMatchObject([{ title: 'Your turn against Red' }]);
  expect(notifications.choices).toContainEqual({
    kind: 'announcement',
    inbox: true,
    push: false,
    email: true,
  });

  await account.mutate(`eraseMe(password: "${PASSWORD}")`);
  await filed(server);
  for (const table of ['notification', 'notification_choice'])
    expect(await sql(`SELECT FROM ${table} WHERE guest_id = $1`, account.guestId)).toEqual([]);
});
