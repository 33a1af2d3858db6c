import { PAYLOADS } from '@sandtable/server-notifications/testing';
import { BOT, ENDLESS, INVITED, LOOPBACK, ME, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newAccount, newClub, type TestClub } from '@sandtable/test-kit/server';
import {
  FIRST_WON,
  gameOf,
  SECOND_WON,
  TestEvent,
  WITH_BATTLES,
  wonBy,
} from '../../competitions/testing/event';
import { receiverForSuite, type TestHook } from './testing/receiver';

const receiver = receiverForSuite();
const server = serverForSuite({
  webhookNetworks: [LOOPBACK],
  webhookTimes: { pollMs: 20, retriesMs: [3_600_000] },
});

const sql = (text: string, ...values: unknown[]) => server.database.manager.query(text, values);
const typesOf = (payloads: any[]) => payloads.map(({ type }) => type);

/** What is held back, or waits for a retry, is due now. */
function hurry({ id }: TestHook): Promise<unknown> {
  return sql('UPDATE webhook_delivery SET due_at = now() WHERE webhook_id = $1 AND due_at IS NOT NULL', id);
}

async function duel(blue: Client, red: Client, plan: object = {}): Promise<string> {
  const { battle, invitations } = await blue.create({ blue: ME, red: INVITED, options: ENDLESS, ...plan });
  await red.post(`/invitations/${invitations[0].token}/claim`);
  return battle.id;
}

async function twoPlayers() {
  return { blue: await newAccount(server, 'Sample Blue'), red: await newAccount(server, 'Sample Red') };
}

async function leave(person: Client, club: TestClub): Promise<void> {
  expect(await person.ask(`mutation { leaveClub(club: "${club.id}") { __typename } }`)).toEqual({
    __typename: 'Deleted',
  });
}

/** Makes the next deliveries fail once, so that things can change before their retry. */
async function failingOnce(hook: TestHook, cause: () => Promise<unknown>): Promise<void> {
  hook.answerWith(500);
  await cause();
  await until(async () => (await hook.log()).every(({ attempts }) => attempts.length > 0));
  hook.answerWith(204);
  hook.heard.length = 0;
}

describe('battles', () => {
  test('nothing is written when nobody listens', async () => {
    const { blue, red } = await twoPlayers();
    await receiver.hook(blue, { events: ['roundPublished'] });
    await (await receiver.hook(red)).change({ paused: true });
    await receiver.hook(await newAccount(server));
    const id = await duel(blue, red);
    await blue.order(id, 'Shoot');
    await red.order(id, 'Concede');
    expect(await sql(`SELECT 1 FROM webhook_delivery WHERE facts->>'battleId' = $1`, id)).toEqual([]);
  });

  test('a player is told once of each turn, however many orders make it up, and nothing of a secret', async () => {
    const { blue, red } = await twoPlayers();
    const [blues, reds] = [await receiver.hook(blue), await receiver.hook(red)];
    const id = await duel(blue, red);
    expect(typesOf(await blues.news())).toEqual(['battle.your_turn']);

    for (const order of ['Aim', 'Aim', 'Shoot']) await blue.order(id, order);
    const [payload, ...others] = await reds.news();
    expect(others).toEqual([]);
    expect(PAYLOADS.yourTurn.parse(payload)).toEqual(payload);
    expect(payload.data).toEqual({
      battle: {
        ...{ id, url: `${server.url}/battles/${id}`, ruleset: 'duel', scenario: 'Dawn' },
        ...{ blue: { name: 'Blue', player: 'Sample Blue' }, red: { name: 'Red', player: 'Sample Red' } },
      },
      ...{ seq: 6, side: 'red', awaited: 'order', moment: { turn: 1, label: 'Shooting' }, deadline: null },
    });

    for (const order of ['Aim', 'Aim']) await red.order(id, order);
    expect([await blues.news(), await reds.news()]).toEqual([[], []]);
    await red.order(id, 'OfferDraw');
    expect(await blues.news()).toMatchObject([{ data: { side: 'blue', awaited: 'draw' } }]);
  });

  test('with a delay, a player who is at the table hears nothing, and one who has left hears once', async () => {
    const { blue, red } = await twoPlayers();
    const reds = await receiver.hook(red, { turnDelaySeconds: 600 });
    const id = await duel(blue, red);
    for (const player of [blue, red, blue]) await player.order(id, 'Shoot');
    await red.order(id, 'Aim');
    expect(
      (await reds.log()).map(({ nextAttemptAt, createdAt }) =>
        Math.round((nextAttemptAt! - createdAt) / 1000),
      ),
    ).toEqual([600, 600]);
    await hurry(reds);
    expect([await reds.news(), await reds.log()]).toEqual([[], []]);

    for (const player of [red, blue]) await player.order(id, 'Shoot');
    await hurry(reds);
    expect(await reds.news()).toMatchObject([{ data: { seq: 9 } }]);
  });

  test("a bot's move gives the turn, and a shared screen gives none", async () => {
    const person = await newAccount(server);
    const hook = await receiver.hook(person);
    const shared = await person.create({ blue: ME, red: ME, options: ENDLESS });
    await person.order(shared.battle.id, 'Shoot');
    const { battle } = await person.create({ blue: BOT, red: ME, options: ENDLESS, pace: 0 });
    await until(() => hook.heard.length);
    expect(await hook.news()).toMatchObject([
      { data: { battle: { id: battle.id, blue: { player: 'random bot' } } } },
    ]);
  });

  test('a turn tells when its clock runs out', async () => {
    const { blue, red } = await twoPlayers();
    const blues = await receiver.hook(blue);
    const id = await duel(blue, red, { clock: { seconds: 600, increment: 0 } });
    const { at, timeLeft } = await blue.state(id);
    expect(await blues.news()).toMatchObject([{ data: { deadline: at + timeLeft.blue } }]);
  });

  test('an order that is not stored leaves no news', async () => {
    const { blue, red } = await twoPlayers();
    const reds = await receiver.hook(red, { turnDelaySeconds: 600 });
    const id = await duel(blue, red);
    await blue.order(id, 'Aim', { idempotencyKey: 'sample-key' });
    await blue.order(id, 'Shoot', { idempotencyKey: 'sample-key' });
    expect([(await blue.state(id)).waitingFor, await reds.log()]).toEqual([['blue'], []]);
  });

  test('an ending goes to its players, and to the club only if its members may see the battle', async () => {
    const club = await newClub(server);
    const { member, organiser } = club;
    const [clubs, members] = [
      await receiver.hook(club.owner, { club: club.id }),
      await receiver.hook(member, { events: ['battleFinished'] }),
    ];
    const ids: string[] = [];
    for (const plan of [
      {},
      { club: club.id, visibility: 'private' },
      { club: club.id, visibility: 'club' },
    ]) {
      ids.push(await duel(member, organiser, plan));
      await member.order(ids.at(-1)!, 'Concede');
    }
    expect((await members.news()).map(({ data }) => data.battle.id)).toEqual(ids);
    const { result, finalHash, seq } = (await member.get(`/battles/${ids[2]}`)).body;
    const news = await clubs.news();
    expect(news).toMatchObject([
      { type: 'battle.finished', data: { battle: { id: ids[2] }, result, finalHash, seq } },
    ]);
    expect(PAYLOADS.battleFinished.parse(news[0])).toEqual(news[0]);

    const [delivery] = await clubs.log();
    await member.post(`/battles/${ids[2]}/sharing`, { club: club.id, visibility: 'private' }, 'PUT');
    await club.owner.post(`/webhook-deliveries/${delivery!.id}/resend`);
    expect([await clubs.news(), await clubs.log()]).toMatchObject([[], [{ status: 'withdrawn' }]]);
  });
});

describe('competitions', () => {
  async function eventWithMember(plan: object = {}) {
    const club = await newClub(server);
    const event = await TestEvent.open(server, club, 'ABC', { visibility: 'club', ...plan });
    await event.do('enterPlayers', { input: { entrants: [{ name: 'Sample Member' }] } });
    const [clubs, members] = [
      await receiver.hook(club.owner, { club: club.id }),
      await receiver.hook(club.member),
    ];
    return { club, event, clubs, members };
  }

  test('a round is told when it is published: all of it to the club, and his own game to a player', async () => {
    const { club, event, clubs, members } = await eventWithMember();
    const bystanders = await receiver.hook(club.organiser);
    await event.do('pairRound', { round: 1 });
    expect(await clubs.log()).toEqual([]);
    for (let time = 0; time < 2; time++) await event.do('publishRound', { round: 1 });

    const games = await event.games();
    const news = await clubs.news();
    expect(PAYLOADS.roundPublished.parse(news[0])).toEqual(news[0]);
    const competition = { id: event.id, name: 'Sample Event', url: `${server.url}/competitions/${event.id}` };
    const pairings = games.map(({ id, first, second }) => ({
      id,
      first: { name: first.name },
      second: { name: second!.name },
    }));
    expect(news).toMatchObject([
      { data: { competition, round: { number: 1 }, games: pairings, gameCount: 2 } },
    ]);
    expect(await members.news()).toMatchObject([
      { data: { games: [{ id: gameOf(games, 'Sample Member').id }], gameCount: 1 } },
    ]);
    expect(await bystanders.log()).toEqual([]);
  });

  test('a result is told once it counts, and a correction replaces what has not got through', async () => {
    const { event, clubs, members } = await eventWithMember();
    const game = gameOf(await event.next(), 'Sample Member');
    await Promise.all([clubs.news(), members.news()]);
    await event.byLink(game.first, 'reportResult', { game: game.id, input: FIRST_WON });
    expect(await clubs.news()).toEqual([]);

    await failingOnce(clubs, () =>
      event.byLink(game.second, 'confirmResult', { game: game.id, input: FIRST_WON }),
    );
    const news = await members.news();
    expect(news).toMatchObject([
      { data: { game: { id: game.id }, result: FIRST_WON, source: 'players', corrected: false } },
    ]);
    expect(PAYLOADS.resultConfirmed.parse(news[0])).toEqual(news[0]);

    await event.rule(game, SECOND_WON, 'Sample reason');
    await hurry(clubs);
    expect(await clubs.news()).toMatchObject([
      { data: { result: SECOND_WON, source: 'organiser', corrected: true } },
    ]);
  });

  test("a battle's ending confirms its game's result", async () => {
    const { event, clubs } = await eventWithMember(WITH_BATTLES);
    await event.next();
    const games = await event.games();
    const game = games.find((each) => each !== gameOf(games, 'Sample Member'))!;
    const [first] = await event.seat(game);
    await first.order(game.battle!.id, 'Concede');
    await event.settled(game);
    const news = await clubs.news();
    expect(typesOf(news)).toEqual(['round.published', 'battle.finished', 'result.confirmed']);
    expect(news[2].data).toMatchObject({ source: 'battle', result: { outcome: 'secondWon' } });
  });

  test('a game that gets its result without its battle is told once, and not as a drawn battle', async () => {
    const { event, clubs } = await eventWithMember(WITH_BATTLES);
    const [game] = await event.next();
    await event.rule(game!, FIRST_WON);
    expect(typesOf(await clubs.news())).toEqual(['round.published', 'result.confirmed']);
  });

  test('a private competition is told to its players, and not to the club', async () => {
    const { event, clubs, members } = await eventWithMember({ visibility: 'private' });
    await event.play();
    expect([await clubs.log(), typesOf(await members.news())]).toEqual([
      [],
      ['round.published', 'result.confirmed'],
    ]);
  });

  test('somebody who leaves the club hears no more of it, not even what was on its way', async () => {
    const { club, event, members } = await eventWithMember();
    await failingOnce(members, () => event.next());
    await leave(club.member, club);
    await event.rule(gameOf(await event.games(), 'Sample Member'), FIRST_WON);
    await hurry(members);
    expect([await members.news(), await members.log()]).toMatchObject([[], [{ status: 'withdrawn' }]]);
  });

  test("a club's webhook stops when the person who chose its address leaves, until an organiser resumes it", async () => {
    const { club, event } = await eventWithMember();
    const organiser = await club.join('organiser');
    const hook = await receiver.hook(organiser, { club: club.id });
    hook.keeper = club.owner;
    await leave(organiser, club);
    await event.next();
    await until(async () => (await hook.read()).pauseCause === 'sponsorLeft');
    expect(hook.heard).toEqual([]);
    await hook.change({ paused: false });
    expect(typesOf(await hook.news())).toEqual(['round.published']);
  });

  test('Discord gets a message in words', async () => {
    const club = await newClub(server);
    const hook = await receiver.hook(club.owner, {
      club: club.id,
      format: 'discord',
      events: ['resultConfirmed'],
    });
    const event = await TestEvent.open(server, club, ['@everyone', 'Sample *B*'], { visibility: 'public' });
    const [game] = await event.next();
    await event.rule(game!, wonBy(game!, '@everyone'));
    await hook.settled();
    expect(hook.heard[0]!.url).toMatch(/\?wait=true$/);
    expect(hook.payloads[0].content.split('\n')).toEqual([
      '**Result in Sample Event, Round 1**',
      expect.stringMatching(/^\\@everyone beat Sample \\\*B\\\* (5–2|4–1)\.$/),
      `${server.url}/competitions/${event.id}`,
    ]);
  });

  test('erasing an account or deleting a club removes its webhooks and their logs', async () => {
    const { club, event, clubs, members } = await eventWithMember();
    await event.next();
    const rowsOf = async ({ id }: TestHook) =>
      (
        await sql(
          'SELECT FROM webhook WHERE id = $1 UNION ALL SELECT FROM webhook_delivery WHERE webhook_id = $1',
          id,
        )
      ).length;
    const { text } = await club.member.ask('{ exportMyData { ... on DataExport { text } } }');
    expect(JSON.parse(text).webhooks).toMatchObject([{ url: members.url }]);
    expect(text).not.toContain(members.secret);

    const administrator = await newAccount(server, 'Sample Administrator', true);
    await administrator.ask(`mutation { eraseAccount(account: "${club.member.guestId}") { __typename } }`);
    expect([await rowsOf(members), await rowsOf(clubs)]).toEqual([0, 2]);
    await club.owner.ask(`mutation { deleteClub(id: "${club.id}", name: "Sample Club") { __typename } }`);
    expect(await rowsOf(clubs)).toBe(0);
  });
});
