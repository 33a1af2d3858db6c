import { pairNextRound } from '@sandtable/competition';
import { loadCompetition } from '@sandtable/server-competitions/testing';
import { numbers } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newClub, type TestClub } from '@sandtable/test-kit/server';
import { FIRST_WON, gameOf, keyIn, mutate, pairsOf, SECOND_WON, TestEvent, wonBy } from '../testing/event';

jest.setTimeout(60_000);
const server = serverForSuite();
let club: TestClub;
beforeAll(async () => void (club = await newClub(server)));

const open = (names: string | string[], settings = {}, plan = {}) =>
  TestEvent.open(server, club, names, { settings, ...plan });
const tableOf = async (event: TestEvent) =>
  Object.fromEntries((await event.read()).standings.map((line) => [line.entrant.name, line]));
const placesOf = async (event: TestEvent) =>
  (await event.read()).placings.map(({ entrant, place }) => `${place}${entrant.name}`).join(' ');

describe('setting up', () => {
  test.each([
    [{ ruleset: 'chess' }, 'ruleset: There is no such game'],
    [{ createBattles: true }, 'scenarios: Choose a scenario'],
    [{ scenarios: [{}] }, 'exactly one of scenario and savedScenario'],
    [{ name: '  ' }, 'name:'],
    [{ settings: { rounds: 0 } }, 'settings.rounds:'],
  ])('%j is refused by name', (plan, message) =>
    expect(TestEvent.draft(server, club, plan)).rejects.toThrow(message),
  );

  test('too many rounds for the field, and too few tables, are warned of', async () => {
    const { warnings } = await (await open('ABCDEFGH', { rounds: 7 }, { tables: 3 })).read();
    expect(warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('rematch'),
      expect.stringContaining('need 4 tables'),
    ]);
    const trial = await server
      .client()
      .ask('{ competitionWarnings(settings: { rounds: 7 }, entrants: 8) { message } }');
    expect(trial).toEqual([{ message: warnings[0]!.message }]);
  });

  test('what a published round rests on is fixed, and so is the competition itself', async () => {
    const event = await open('ABCD');
    const update = (change: object) =>
      event.try('updateCompetition', { input: { ...event.plan, ...change } });
    await event.next();
    expect(await update({ settings: { format: 'knockout' } })).toBe('under-way');
    expect(await update({ venue: 'Sample Hall' })).toBe('ok');
    expect(await event.try('deleteCompetition')).toBe('under-way');
    expect(await event.try('discardRound', { round: 1 })).toBe('reason-needed');
    await event.do('discardRound', { round: 1, reason: 'Wrong day' });
    await event.do('deleteCompetition');
    expect((await club.organiser.get(`/competitions/${event.id}`)).status).toBe(404);
  });
});

describe('entering', () => {
  test('members sign up once, until it is full or has begun', async () => {
    const event = await open('A', {}, { maxEntrants: 2 });
    const signUp = (who = club.member) => event.try('enterCompetition', {}, who);
    expect((await event.read(club.member)).canSignUp).toBe(true);
    expect([await signUp(), await signUp(), await signUp(club.owner)]).toEqual(['ok', 'ok', 'full']);
    await event.next();
    expect(await signUp(club.owner)).toBe('sign-up-closed');
    expect((await event.read(club.member)).me?.name).toBe('Sample Member');
  });

  test('a list is entered whole or not at all, and again to no effect', async () => {
    const event = await open('AB');
    const enter = (entrants: object[]) => event.try('enterPlayers', { input: { entrants } });
    const outsider = (await newClub(server)).member.playerId;
    expect(await enter([{ name: 'Newcomer' }, { player: outsider }])).toBe('not-found');
    expect(await enter([{ name: 'Newcomer' }, { name: ' NEWCOMER' }])).toBe('entered-twice');
    const { version } = await event.read();
    expect(await enter([{ name: 'a' }, { name: 'B' }])).toBe('ok');
    expect(await event.read()).toMatchObject({ version, entrantCount: 2 });
    expect((await club.owner.get(`/clubs/${club.id}/players?search=Newcomer`)).body.edges).toEqual([]);
  });

  test('the absent are dropped, and a latecomer who checks in is back', async () => {
    const event = await open('ABCD');
    const [a, b, c, d] = (await event.read()).entrants;
    expect(await event.try('dropAbsent')).toBe('nobody-present');
    expect(await event.byLink(a!, 'checkIn', { entrant: a!.id })).toBe('check-in-closed');
    await event.do('setCheckInOpen', { open: true });
    expect(await event.byLink(a!, 'checkIn', { entrant: a!.id })).toBe('ok');
    expect(await event.byLink(a!, 'checkIn', { entrant: b!.id })).toBe('not-you');
    await event.do('checkIn', { entrant: b!.id });
    await event.do('pairRound', { round: 1 });
    expect((await event.read()).rounds[0]!.warnings[0]!.entrants).toEqual([c!.id, d!.id]);
    await event.do('dropAbsent');
    await event.do('checkIn', { entrant: d!.id });
    expect((await event.read()).entrants.map(({ active }) => active)).toEqual([true, true, false, true]);
  });
});

describe('a Swiss', () => {
  test('four players meet each other once in three rounds', async () => {
    const event = await open('ABCD');
    const rounds = [await event.play(), await event.play(), await event.play()];
    expect(rounds.map(pairsOf).sort()).toEqual(['AB CD', 'AC BD', 'AD BC']);
    expect((await event.read()).nextStep).toMatchObject({
      canPair: false,
      isComplete: true,
      canFinish: true,
    });
    await event.do('finishCompetition');
    expect(await placesOf(event)).toBe('1A 2B 3C 4D');
  });

  test('a draft is for organisers only, repeats with its seed, and can be rearranged', async () => {
    const event = await open('ABCDEFGH', { seeding: 'random' });
    await event.do('enterCompetition', {}, club.member);
    await event.do('pairRound', { round: 1, seed: 7 });
    const drawn = await event.games();
    expect(await event.read(club.member)).toMatchObject({ rounds: [], myGames: [] });
    await event.do('repairRound', { round: 1, seed: 8 });
    expect(pairsOf(await event.games())).not.toBe(pairsOf(drawn));
    await event.do('repairRound', { round: 1, seed: 7 });
    const [one, two] = await event.games();
    expect(pairsOf(await event.games())).toBe(pairsOf(drawn));
    expect(await event.byLink(one!.first, 'reportResult', { game: one!.id, input: FIRST_WON })).toBe(
      'not-found',
    );

    await event.do('moveGame', { game: one!.id, table: two!.table });
    await event.do('swapSides', { game: one!.id });
    await event.do('swapPlayers', { round: 1, first: one!.first.id, second: two!.first.id });
    await event.do('publishRound', { round: 1 });
    const seats = (await event.games())
      .slice(0, 2)
      .map(({ first, second, table }) => [first.name, second!.name, table]);
    expect(seats).toEqual([
      [one!.second!.name, two!.first.name, two!.table],
      [one!.first.name, two!.second!.name, one!.table],
    ]);
    expect(await event.try('repairRound', { round: 1 })).toBe('published');
    expect(await event.try('swapSides', { game: (await event.games())[0]!.id })).toBe('published');
    expect(await event.try('pairRound', { round: 2 })).toBe('round-unfinished');
  });

  test('a draft is not published after a correction or a drop', async () => {
    const event = await open('ABCD');
    const [game] = await event.play();
    await event.do('pairRound', { round: 2 });
    await event.rule(game!, { outcome: 'draw' }, 'Miscounted');
    expect(await event.try('publishRound', { round: 2 })).toBe('draft-outdated');
    await event.do('repairRound', { round: 2 });
    await event.do('dropEntrant', { entrant: game!.first.id });
    expect((await event.read()).rounds[1]!.obstacle).toContain(`${game!.first.name} has dropped`);
    expect(await event.try('publishRound', { round: 2 })).toBe('draft-outdated');
  });

  test('a result outlives a drop; a missed round, a bye and a forfeit differ; a bye is no opponent', async () => {
    const event = await open('ABCD');
    await event.play();
    const a = await event.entrant('A');
    expect(await event.byLink(a, 'dropEntrant', { entrant: a.id })).toBe('ok');
    const second = await event.next();
    expect(pairsOf(second).replace(' ', '').split('').sort()).toEqual(['B', 'C', 'D']);
    const [played, bye] = [second.find((game) => game.second)!, second.find((game) => !game.second)!];
    await event.rule(played, { outcome: 'secondForfeited' });
    await event.do('returnEntrant', { entrant: a.id });
    await event.enter('EF');
    expect(await event.play()).toHaveLength(3);

    const table = await tableOf(event);
    expect(table['A']).toMatchObject({ wins: 2, missed: 1, byes: 0, forfeits: 0, points: 6 });
    expect(table['E']).toMatchObject({ played: 1, missed: 2 });
    expect(table[bye.first.name]).toMatchObject({ played: 2, byes: 1, missed: 0 });
    expect(table[played.second!.name]).toMatchObject({ played: 2, forfeits: 1, missed: 0 });
    expect(table['A']!.tieBreaks.map(({ kind }) => kind)).toEqual([
      'strengthOfSchedule',
      'victoryPoints',
      'headToHead',
    ]);
  });

  test('a drop during the cut leaves the Swiss standings as they were', async () => {
    const event = await open('ABCDE', { rounds: 1, topCut: 4 });
    await event.play();
    const lines = async () =>
      (await event.read()).standings.map(({ entrant, ...line }) => [entrant.name, line]);
    const swiss = await lines();
    const semis = await event.play();
    expect(semis[0]!.roundName).toBe('Semi-finals');
    await event.do('dropEntrant', { entrant: (await event.entrant('A')).id });
    expect(await event.next()).toMatchObject([{ roundName: 'Final', status: 'final', source: 'drop' }]);
    expect(await lines()).toEqual(swiss);
    expect(await event.try('enterPlayers', { input: { entrants: [{ name: 'F' }] } })).toBe('bracket-drawn');
  });

  test('a large field is paired as the library would pair it; one past the limit is refused', async () => {
    const event = await open(numbers(1, 61).map((number) => `Sample Player ${number}`));
    const sheet = await loadCompetition(server.database.manager, event.id);
    const games = (await event.next()).map(({ first, second, table }) => ({
      first: first.id,
      second: second?.id ?? null,
      table,
    }));
    expect(pairNextRound(sheet!.model)).toMatchObject({ value: { games } });
    const crowd = numbers(1, 4097).map((number) => ({ name: `Sample Player ${number}` }));
    await expect(event.try('enterPlayers', { input: { entrants: crowd } })).rejects.toThrow('4096');
    expect(await event.try('enterPlayers', { input: { entrants: crowd.slice(1) } })).toBe(
      'too-many-entrants',
    );
  });

  test('the timer starts, pauses with what is left, and takes extra minutes', async () => {
    const event = await open('AB', {}, { roundMinutes: 90 });
    await event.next();
    const timer = async (args: object) => (
      await event.do('setRoundTimer', { round: 1, ...args }),
      (await event.read()).rounds[0]!.timer!
    );
    const before = Date.now();
    const started = await timer({ action: 'start' });
    expect(started.endsAt).toBeGreaterThanOrEqual(before + 5_400_000);
    const paused = await timer({ action: 'pause' });
    expect(paused.remainingMs).toBeLessThanOrEqual(started.remainingMs);
    expect(await timer({ addMinutes: 5 })).toEqual({
      running: false,
      endsAt: null,
      remainingMs: paused.remainingMs + 300_000,
    });
    expect((await timer({ action: 'reset' })).remainingMs).toBe(5_400_000);
  });
});

describe('other formats', () => {
  test('a corrected semi-final changes the final, and opens a finished knockout again', async () => {
    const event = await open('ABCD', { format: 'knockout' });
    const semi = gameOf(await event.play(), 'D');
    expect(pairsOf(await event.play())).toBe('AB');
    await event.do('finishCompetition');
    expect(await placesOf(event)).toBe('1A 2B 3C 3D');

    expect(await event.rule(semi, wonBy(semi, 'D'))).toBe('reason-needed');
    await event.rule(semi, wonBy(semi, 'D'), 'Slips were swapped');
    const [final] = await event.games();
    expect([pairsOf([final!]), final!.result]).toEqual(['BD', null]);
    expect(await event.read()).toMatchObject({ status: 'running', placings: [] });
    expect(await event.audit('game-voided')).toHaveLength(1);

    await event.rule(final!, { outcome: 'draw' });
    expect((await event.read()).bracket[1]!.matches[0]).toMatchObject({ decidedBy: 'seed' });
    await event.do('finishCompetition');
    expect(await placesOf(event)).toBe('1B 2D 3A 3C');
  });

  test('a cycle of wins in a round robin falls to the next tie-break', async () => {
    const event = await open('ABC', { format: 'roundRobin', tieBreaks: ['headToHead', 'victoryPoints'] });
    const margins: Record<string, [string, number]> = { AB: ['A', 1], BC: ['B', 2], AC: ['C', 3] };
    for (let round = 1; round <= 3; round++) {
      const game = (await event.next()).find(({ second }) => second)!;
      const [winner, points] = margins[pairsOf([game])]!;
      const isFirst = game.first.name === winner;
      await event.rule(
        game,
        isFirst
          ? { outcome: 'firstWon', firstVictoryPoints: points }
          : { outcome: 'secondWon', secondVictoryPoints: points },
      );
    }
    await event.do('finishCompetition');
    expect(await placesOf(event)).toBe('1C 2B 3A');
  });

  test('a league plays in divisions, and its next season promotes and relegates', async () => {
    const event = await open('ABCD', { format: 'league', daysPerRound: 10 });
    await event.do('splitIntoDivisions', { count: 2 });
    expect(pairsOf(await event.play())).toBe('AB CD');
    const { startsAt, deadline } = (await event.read()).rounds[0]!;
    expect((deadline! - startsAt!) / 86_400_000).toBeCloseTo(10);
    await event.do('finishCompetition');
    const start = () =>
      mutate(
        club.organiser,
        'startNextSeason',
        { competition: event.id, name: 'Next' },
        'id status entrants { division rating }',
      );
    const [next, again] = await Promise.all([start(), start()]);
    expect(again.id).toBe(next.id);
    expect([next.status, next.entrants.map(({ division }: any) => division)]).toEqual([
      'draft',
      [1, 2, 1, 2],
    ]);
    expect(next.entrants.map(({ rating }: any) => rating)).toEqual(Array(4).fill(expect.any(Number)));
  });

  test('the weeks to come are known beforehand', async () => {
    const event = await open('ABCD', { format: 'league' });
    await event.next();
    const { fixtures, rounds } = await event.read();
    const weeksLater = fixtures.map(({ deadline }) => (deadline! - rounds[0]!.deadline!) / 604_800_000);
    expect(weeksLater).toEqual([1, 2]);
    const games = await event.next();
    expect(games.map(({ first, second }) => ({ first: first.id, second: second!.id }))).toEqual(
      fixtures[0]!.games,
    );
    expect(games[0]!.deadline).toBe(fixtures[0]!.deadline);
  });

  test('the recent rounds of a ladder are its latest 20 challenges, and any older one that is open', async () => {
    const event = await open(
      numbers(1, 44).map((number) => `Sample ${number}`),
      { format: 'ladder' },
    );
    const { entrants } = await event.read();
    for (let at = 0; at < entrants.length; at += 2)
      await event.byLink(entrants[at + 1]!, 'challenge', { opponent: entrants[at]!.id });
    for (const round of [2, 3]) await event.rule((await event.games(round))[0]!, SECOND_WON);
    const { recentRounds } = await club.organiser.ask(
      `{ competition(id: "${event.id}") { ... on Competition { recentRounds { number } } } }`,
    );
    expect(recentRounds).toEqual([1, ...numbers(3, 22)].map((number) => ({ number })));
  });

  test('a challenger climbs a ladder by winning, or when he is declined', async () => {
    const event = await open('ABCD', { format: 'ladder', challengeReach: 2 });
    const [a, b, c, d] = (await event.read()).entrants;
    const order = async () => Object.keys(await tableOf(event)).join('');
    const challenge = (who: typeof a, whom: typeof a) =>
      event.byLink(who!, 'challenge', { opponent: whom!.id });
    expect((await event.read(server.client(), keyIn(d!.link!))).challengeable).toEqual([b!.id, c!.id]);
    expect([
      await challenge(d, a),
      await challenge(d, b),
      await challenge(d, b),
      await challenge(c, b),
    ]).toEqual(['not-allowed', 'ok', 'ok', 'not-allowed']);
    await event.rule((await event.games())[0]!, FIRST_WON);
    expect(await order()).toBe('ADBC');
    await challenge(b, a);
    expect(await event.byLink(a!, 'forfeitGame', { game: (await event.games())[0]!.id })).toBe('ok');
    expect(await order()).toBe('BADC');
    await event.rule((await event.games(1))[0]!, SECOND_WON, 'Entered the wrong way round');
    expect(await order()).toBe('BACD');
  });
});
