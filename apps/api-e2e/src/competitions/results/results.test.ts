import { Timekeeper } from '@sandtable/server-battles';
import { ResultsService, type GameView } from '@sandtable/server-competitions/testing';
import { ME, numbers, shoot, until } from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite } from '@sandtable/test-kit/jest';
import { newClub, TestServer, type TestClub } from '@sandtable/test-kit/server';
import { FIRST_WON, gameOf, keyIn, pairsOf, SECOND_WON, TestEvent, WITH_BATTLES } from '../testing/event';

jest.setTimeout(60_000);
const server = serverForSuite();
let club: TestClub;
beforeAll(async () => void (club = await newClub(server)));

const LONG_DUEL = JSON.stringify({
  ...{ ruleset: 'duel', id: 'noon', name: 'Noon', options: { hitsToWin: 1000 } },
  sides: { blue: { name: 'Marshal' }, red: { name: 'Outlaw' } },
});
const LEAGUE = { settings: { format: 'league' } };
let longBattles: object;
beforeAll(async () => {
  const { body } = await club.organiser.post('/saved-scenarios', { text: LONG_DUEL });
  longBattles = { createBattles: true, scenarios: [{ savedScenario: body.id }] };
});

async function underWay(
  plan: object = {},
  names: string | string[] = 'AB',
): Promise<[TestEvent, GameView, ...GameView[]]> {
  const event = await TestEvent.open(server, club, names, plan);
  await event.next();
  // On a busy machine, some battles are made after the round is published.
  const isMade = ({ second, battle }: GameView) => !('createBattles' in plan) || !second || battle;
  const [game, ...others] = await until(async () => [await event.games()].find((all) => all.every(isMade)));
  return [event, game!, ...others];
}

const sql = (text: string, ...values: unknown[]) => server.database.manager.query(text, values);

describe('a game played without Sandtable', () => {
  test('is reported from one phone and confirmed from the other, with no accounts', async () => {
    const [event, game, other] = await underWay({}, 'ABCD');
    const post = (who: GameView['second'], step: string, body: object) =>
      server
        .client()
        .post(`/competitions/${event.id}/games/${game.id}/${step}?key=${keyIn(who!.link!)}`, body);
    expect((await post(other!.first, 'report', FIRST_WON)).body.code).toBe('not-your-game');
    expect((await post(game.first, 'report', { outcome: 'won' })).status).toBe(400);
    expect((await post(game.first, 'report', SECOND_WON)).body).toMatchObject({
      status: 'reported',
      result: null,
    });
    expect((await post(game.first, 'confirmation', SECOND_WON)).body.code).toBe('no-report');
    expect(gameOf((await event.read(club.member)).rounds[0]!.games, game.first.name).claim).toBeNull();

    await post(game.first, 'report', FIRST_WON);
    expect((await post(game.second, 'confirmation', SECOND_WON)).body.code).toBe('report-changed');
    for (let tap = 0; tap < 2; tap++) {
      expect((await post(game.second, 'confirmation', FIRST_WON)).body).toMatchObject({
        result: FIRST_WON,
        source: 'players',
      });
    }
    expect(await event.audit('result-confirmed')).toHaveLength(1);
    expect((await post(game.second, 'report', SECOND_WON)).body.code).toBe('settled');
  });

  test('a dispute waits for an organiser, whose reasons go in the audit trail', async () => {
    const [event, game] = await underWay(LEAGUE, ['Sample Ash', 'Sample Birch']);
    await event.byLink(game.first, 'reportResult', { game: game.id, input: FIRST_WON });
    await event.byLink(game.second, 'disputeResult', { game: game.id, note: 'I held the farm' });
    await event.byLink(game.first, 'reportResult', {
      game: game.id,
      input: { ...FIRST_WON, firstVictoryPoints: 3 },
    });
    await event.do('forfeitOverdue', { round: 1 });
    expect(await event.game(game)).toMatchObject({ status: 'disputed', disputeNote: 'I held the farm' });

    expect(await event.rule(game, SECOND_WON)).toBe('reason-needed');
    await event.rule(game, SECOND_WON, 'The farm was held');
    await event.rule(game, FIRST_WON, 'A photo shows otherwise');
    const [{ first, second }, [line]] = [game, await event.audit('result-corrected')];
    expect(line).toMatchObject({ actorName: 'Sample Organiser', reason: 'A photo shows otherwise' });
    expect(line.summary).toContain(`${first.name} won 5–2. It was: ${second!.name} won 4–1.`);
    expect((await event.read()).standings[0]).toMatchObject({ entrant: { name: first.name }, points: 3 });
  });

  test('after a dispute the other player is asked about each new report, and can settle it', async () => {
    const event = await TestEvent.open(server, club, 'A');
    await event.do('enterCompetition', {}, club.member);
    const [{ id: game }] = (await event.next()) as [GameView];
    const reporter = await event.entrant('A');
    const todo = async () =>
      (await club.member.get('/my-games')).body.games.find((each: any) => each.game.id === game)?.todo;
    for (const input of [FIRST_WON, { ...FIRST_WON, firstVictoryPoints: 3 }]) {
      await event.byLink(reporter, 'reportResult', { game, input });
      expect(await todo()).toBe('confirm');
      await event.do('disputeResult', { game, note: 'I won' }, club.member);
      expect(await todo()).toBe('wait');
    }
    await event.byLink(reporter, 'reportResult', { game, input: SECOND_WON });
    await event.do('confirmResult', { game, input: SECOND_WON }, club.member);
    expect(await event.games()).toMatchObject([{ result: SECOND_WON, source: 'players', disputeNote: null }]);
  });

  test('is won with the lower score only if somebody says that they mean it', async () => {
    const [event, game, other] = await underWay({}, 'ABCD');
    const result = { outcome: 'firstWon', firstVictoryPoints: 3, secondVictoryPoints: 9 };
    const report = { game: game.id, input: result };
    expect(await event.byLink(game.first, 'reportResult', report)).toBe('against-scores');
    expect(await event.byLink(game.first, 'reportResult', { ...report, despiteScores: true })).toBe('ok');
    expect(await event.rule(game, result)).toBe('ok');

    const path = `/competitions/${event.id}/games/${other!.id}`;
    const post = (body: object) =>
      server.client().post(`${path}/report?key=${keyIn(other!.first.link!)}`, body);
    expect((await post(result)).body.code).toBe('against-scores');
    expect((await post({ ...result, despiteScores: true })).body.claim).toEqual(result);
    expect(await event.rule(other!, { outcome: 'firstWon' })).toBe('ok');
    expect(await event.rule(other!, result, 'The slip')).toBe('against-scores');
    const meant = { result, reason: 'The slip', despiteScores: true };
    expect((await club.organiser.post(`${path}/result`, meant, 'PUT')).body.result).toEqual(result);
  });

  test('leaves no battle waiting, and gets a new one if its result is cleared', async () => {
    const [event, game] = await underWay(WITH_BATTLES);
    await event.rule(game, FIRST_WON);
    expect((await event.game(game)).battle).toBeNull();
    expect((await club.member.get(`/battles/${game.battle!.id}`)).body.phase).toBe('closed');
    const listed = (await club.member.get(`/clubs/${club.id}/battles`)).body.edges;
    expect(listed.map(({ node }: any) => node.id)).not.toContain(game.battle!.id);
    await event.rule(game, null, 'Wrong table');
    expect(await event.game(game)).toMatchObject({ result: null, battle: { phase: 'seating' } });
  });
});

describe('a game played in Sandtable', () => {
  test("has the round's scenario and clocks, even after the saved scenario has gone", async () => {
    const { id } = (await club.organiser.post('/saved-scenarios', { text: LONG_DUEL })).body;
    const clock = { seconds: 3600, increment: 5 };
    const plan = {
      createBattles: true,
      scenarios: [{ scenario: 'dawn' }, { savedScenario: id }],
      clock,
      dice: 'typed',
    };
    const event = await TestEvent.open(server, club, 'ABCD', plan);
    await club.organiser.post(`/saved-scenarios/${id}`, undefined, 'DELETE');
    await event.do('updateCompetition', { input: { ...event.plan, venue: 'Sample Hall' } }, club.owner);
    await event.play();
    const [game] = await event.next();
    expect((await club.member.get(`/battles/${game!.battle!.id}`)).body).toMatchObject({
      ...{ scenario: { name: 'Noon' }, clock, dice: 'typed', phase: 'seating' },
      seats: [
        { seat: 'blue', name: game!.first.name },
        { seat: 'red', name: game!.second!.name },
      ],
    });
  });

  test("an account's seat is not to be had by his link", async () => {
    const event = await TestEvent.open(server, club, 'A', WITH_BATTLES);
    await event.do('enterCompetition', {}, club.member);
    const [{ id }] = (await event.next()) as [GameView];
    expect(
      await event.byLink(await event.entrant('Sample Member'), 'takeSeat', { game: id }, club.organiser),
    ).toBe('has-account');
    await event.do('takeSeat', { game: id }, club.member);
    const [mine] = (await event.read(club.member)).myGames;
    expect(mine!.battle!.seated).toEqual([mine!.mySide]);
  });

  test('ends once when time is called, even if the server fails right after noting the call', async () => {
    const [event, game] = await underWay(longBattles);
    await event.seat(game);
    const outage = Object.assign(new Error('The database is away.'), { code: 'ECONNRESET' });
    const calling = jest.spyOn(Timekeeper.prototype, 'callTime').mockRejectedValueOnce(outage);
    await event.do('callTimeOnGame', { game: game.id, when: 'now' });
    expect(await event.settled(game)).toMatchObject({ source: 'battle' });
    calling.mockRestore();
    const orders = (await server.storedEntries(game.battle!.id)).map(({ order }) => order.type);
    expect(orders.slice(3)).toEqual(['CallTime', 'Close']);
    await until(async () => (await sql('SELECT 1 FROM owed_time_call')).length === 0);
  });

  test('reports itself once; its fork and its imported file count for nothing', async () => {
    const [event, game] = await underWay(longBattles);
    const [first, second] = await event.seat(game);
    const { id } = game.battle!;
    expect(await event.byLink(game.first, 'reportResult', { game: game.id, input: FIRST_WON })).toBe(
      'in-battle',
    );
    await first.order(id, 'Concede');
    expect(await event.settled(game)).toMatchObject({ source: 'battle', result: { outcome: 'secondWon' } });

    const fork = await second.post(`/battles/${id}/forks`, { seq: 3, blue: ME, red: ME });
    expect((await second.order(fork.body.battle.id, 'Concede', { seat: 'red' })).status).toBe(201);
    const file = (await second.get(`/battles/${id}/file`)).text;
    expect((await second.send('POST', '/api/v1/imports', file)).status).toBe(201);
    await event.do('forfeitOverdue', { round: 1 });
    expect((await event.game(game)).result!.outcome).toBe('secondWon');
    expect(await event.audit('battle-reported')).toHaveLength(1);
  });

  test("never overwrites an organiser's ruling", async () => {
    const [event, game] = await underWay(longBattles);
    const [first] = await event.seat(game);
    await event.rule(game, FIRST_WON);
    await first.order(game.battle!.id, 'Concede');
    await until(async () => (await event.audit('battle-not-counted')).length);
    expect(await event.game(game)).toMatchObject({ source: 'organiser', result: FIRST_WON });
  });

  test('is reported after a restart, if the server stopped between its end and its report', async () => {
    const [event, game] = await underWay(longBattles);
    const [, second] = await event.seat(game);
    const deaf = jest.spyOn(ResultsService.prototype, 'catchUp').mockResolvedValue();
    await second.order(game.battle!.id, 'Concede');
    expect(await event.game(game)).toMatchObject({ result: null, battle: { phase: 'closed' } });
    await server.stop();
    deaf.mockRestore();
    await server.start();
    expect((await event.settled(game)).result!.outcome).toBe('firstWon');
  });

  test('calling time ends what has begun on its score, and invents no draw for what has not', async () => {
    const [event, game, waiting] = await underWay(longBattles, 'ABCD');
    const [first, second] = await event.seat(game);
    const { id } = game.battle!;
    await event.do('callTimeOnRound', { round: 1, when: 'afterTurn' });
    await shoot(first, id, 1);
    expect(await event.game(game)).toMatchObject({ timeCalled: 'afterTurn', result: null });
    await shoot(second, id, 1);
    const { result } = await event.settled(game);
    const { scores } = (await first.get(`/battles/${id}`)).body.result;
    expect(result).toMatchObject({ firstVictoryPoints: scores.blue, secondVictoryPoints: scores.red });
    await event.do('callTimeOnGame', { game: waiting!.id, when: 'now' });
    expect(await event.game(waiting!)).toMatchObject({
      timeCalled: 'now',
      result: null,
      battle: { phase: 'seating' },
    });
  });

  test('that ends before its first turn gives the game no result, and leaves it to be reported', async () => {
    const [event, game] = await underWay(WITH_BATTLES);
    await sql(`INSERT INTO owed_time_call VALUES ($1, 'now')`, game.battle!.id);
    await until(async () => (await event.audit('battle-not-counted')).length);
    expect((await event.game(game)).result).toBeNull();
    expect(await event.byLink(game.first, 'reportResult', { game: game.id, input: FIRST_WON })).toBe('ok');
  });

  test('a round too large for one transaction gets all its battles', async () => {
    const [event] = await underWay(
      WITH_BATTLES,
      numbers(1, 36).map((number) => `Sample Player ${number}`),
    );
    expect(new Set((await event.games()).map(({ battle }) => battle!.id)).size).toBe(18);
  });
});

describe('at the deadline', () => {
  test('each kind of unfinished game is settled by the stated rule', async () => {
    const [event, ...games] = await underWay({ ...LEAGUE, ...longBattles }, 'ABCDEFGHIJKL');
    const [silent, oneReady, oneSeated, oldReport, newReport, playing] = games as GameView[];
    await event.byLink(oneReady!.first, 'declareReady', { game: oneReady!.id });
    expect(
      await event.byLink(oneSeated!.second, 'takeSeat', { game: oneSeated!.id }, await server.guest()),
    ).toBe('ok');
    for (const game of [oldReport!, newReport!])
      await event.byLink(game.first, 'reportResult', { game: game.id, input: FIRST_WON });
    await sql(`UPDATE game SET claimed_at = now() - interval '25 hours' WHERE id = $1`, oldReport!.id);
    await event.seat(playing!);
    expect(await event.try('scheduleRound', { round: 1, deadline: Date.now() - 1 })).toBe('deadline-passed');

    await event.passDeadline(1);
    await event.settled(playing!);
    expect((await event.games()).map(({ result, source }) => [result?.outcome, source])).toEqual([
      ['bothForfeited', 'deadline'],
      ['secondForfeited', 'deadline'],
      ['firstForfeited', 'deadline'],
      ['firstWon', 'deadline'],
      [undefined, null],
      ['draw', 'battle'],
    ]);
    expect(await event.rule(silent!, null, 'Both were ill')).toBe('deadline-passed');
  });

  test('a player who has kept a battle waiting for a day forfeits it', async () => {
    const [event, game] = await underWay({ ...LEAGUE, ...longBattles });
    await event.seat(game);
    const now = Date.now.bind(Date);
    const tomorrow = jest.spyOn(Date, 'now').mockImplementation(() => now() + 25 * 3_600_000);
    await event.do('forfeitOverdue', { round: 1 }).finally(() => tomorrow.mockRestore());
    expect(await event.game(game)).toMatchObject({
      result: { outcome: 'firstForfeited' },
      battle: { phase: 'closed' },
    });
  });
});

test('a league that publishes its own weeks stops after the last, and waits to be finished', async () => {
  const [event] = await underWay({
    settings: { format: 'league', sideNames: ['Allies', 'Axis'] },
    autoAdvance: true,
  });
  await event.passDeadline(1);
  await until(async () => (await event.audit('weeks-ended')).length);
  // The overdue game may be settled a moment later.
  await event.settled((await event.games())[0]!);
  expect(await event.read()).toMatchObject({
    ...{ plan: { autoAdvance: true }, nextStep: { isComplete: true, canFinish: true } },
    rounds: [{ status: 'complete', sideNames: ['Allies', 'Axis'] }],
  });
});

describeOnPostgres('two servers on one Postgres', () => {
  let two: TestServer;
  beforeAll(async () => void (two = await new TestServer(server.options).start()));
  afterAll(() => two.stop());

  test('pair and publish, pressed on both at once, give one round with one battle a game', async () => {
    const event = await TestEvent.open(server, club, 'ABCD', WITH_BATTLES);
    const desks = [club.organiser, two.client(club.organiser.token)];
    const pressAll = (name: string) =>
      Promise.all([...desks, ...desks].map((desk) => event.try(name, { round: 1 }, desk)));
    const battles = async () => (await sql('SELECT count(*)::int FROM battle'))[0].count;
    const before = await battles();
    expect([...(await pressAll('pairRound')), ...(await pressAll('publishRound'))]).toEqual(
      Array(8).fill('ok'),
    );
    expect((await event.read()).rounds.map(({ games }) => pairsOf(games).length)).toEqual(['AB CD'.length]);
    expect([
      (await event.audit('round-paired')).length,
      (await event.audit('round-published')).length,
    ]).toEqual([1, 1]);
    expect(await battles()).toBe(before + 2);
  });

  test('a battle, a deadline and the next week each count once, and a page on the other server hears', async () => {
    const [event, played] = await underWay({ ...LEAGUE, ...longBattles, autoAdvance: true }, 'ABCD');
    const feed = two
      .client(club.member.token)
      .subscribe(
        'subscription ($id: ID!) { competitionChanged(competition: $id) { ... on CompetitionVersion { version } } }',
        { id: event.id },
      );
    const [first] = await event.seat(played);
    await two.client(first.token).order(played.battle!.id, 'Concede');
    await event.passDeadline(1);
    await until(async () => (await event.read()).rounds[1]?.games.every(({ battle }) => battle));
    const { version, rounds } = await event.read();
    await until(() => feed.items.at(-1)?.version >= version);
    expect(rounds).toHaveLength(2);
    const counts = ['battle-reported', 'game-overdue', 'round-published'].map(
      async (action) => (await event.audit(action)).length,
    );
    expect(await Promise.all(counts)).toEqual([1, 1, 2]);
  });
});
