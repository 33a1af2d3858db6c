import fc from 'fast-check';
import {
  draftWarnings,
  pairNextRound,
  playersOf,
  setUpWarnings,
  standings,
  swapPlayers,
  type Competition,
} from '..';
import { fewestFaults, judgeOf } from '../testing/brute-force';
import {
  atRandom,
  change,
  draft,
  entrant,
  event,
  meetingsIn,
  play,
  publish,
  randomOf,
  roundOf,
  valueOf,
} from '../testing/events';

const kindsOf = (competition: Competition, round = draft(competition)) =>
  draftWarnings(competition, round).map(({ kind }) => kind);

test('for fields of up to 10, every round is as good as the best that brute force finds', () => {
  const player = fc.record({
    club: fc.constantFrom(null, 'x', 'x', 'y'),
    side: fc.constantFrom(null, null, 'blue', 'red', 'grey'),
  });
  const field = fc.array(player, { minLength: 2, maxLength: 10, size: 'max' });
  const property = fc.property(field, fc.nat(), fc.constantFrom(3, 1, 2.5), (players, seed, win) => {
    const random = randomOf(seed);
    const rules = {
      rounds: 9,
      seeding: 'random',
      clubMatesApart: random.below(4),
      points: { win, draw: 0.5 },
    } as const;
    let competition = {
      ...event(
        players.map((details, at) => entrant(`P${at}`, details)),
        rules,
      ),
      seed,
    };
    for (let round = 0; round < 7; round++) {
      const { id, active } = random.pick(competition.entrants);
      if (random.below(3) === 0) competition = change(competition, id, { active: !active });
      const present = competition.entrants.filter((each) => each.active).map((each) => each.id);
      if (present.length < 2) continue;
      const next = draft(competition);
      expect(next.games.flatMap(playersOf).sort()).toEqual(present.sort());
      expect(judgeOf(competition)(next.games.map(({ first, second }) => [first, second]))).toEqual(
        fewestFaults(competition),
      );
      competition = publish(competition, next, atRandom(random));
    }
  });
  fc.assert(property, { seed: 6, numRuns: 70 });
});

test.each([
  ['the whole field is matched at once', 'ABCD', ['A>B C>D', 'A>C B>D'], 'A-D B-C'],
  ['no rematch outweighs balancing sides', 'ABCD', ['A=C B=D', 'A=D B=C'], 'A-B C-D'],
  ['the bye passes over whoever has had one', 'ABC', ['A>B C', 'A>C B'], 'A B-C'],
  ['the bye goes to the lowest-placed of those with none', 'ABCDE', ['A>B:9:2 C>D:9:1 E'], /(^| )D( |$)/],
  ['but higher, if the rest could not then be paired', 'ABC', ['A>B', 'A>C'], 'A B-C'],
])('%s', (_, field, rounds, expected) => {
  expect(meetingsIn(draft(event(field, { tieBreaks: ['victoryPoints'] }, rounds)))).toMatch(expected);
});

test('8 players over 7 rounds are warned at set-up, and a round with no legal pairing has one rematch and says so', () => {
  // What is left is a triangle A-B-C and a ring D-E-F-G-H, neither of which can be paired within itself.
  const rounds = [
    'A=D B=F C=H E=G',
    'A=E B=G C=D F=H',
    'A=F B=H C=E D=G',
    'A=G B=D C=F E=H',
    'A=H B=E C=G D=F',
  ];
  const competition = event('ABCDEFGH', { rounds: 7 }, rounds);
  expect(setUpWarnings(competition)[0]!.message).toMatch(/may force rematches/);
  expect(kindsOf(competition).filter((kind) => kind === 'rematch')).toHaveLength(1);
});

test('a result stands after a drop, and a missed round, a bye and a forfeit are three things', () => {
  const points = { win: 10, bye: 7, missed: 2, forfeit: -1 };
  const start = change(event('ABCDE', { points }, ['A>B C>>D E']), 'A', { active: false });
  const competition = change(start, 'F', {});
  expect(draft(competition).games.flatMap(playersOf).sort()).toEqual([...'BCDEF']);
  expect(Object.fromEntries(standings(competition).map((line) => [line.entrant, line]))).toMatchObject({
    A: { points: 10, wins: 1 },
    C: { points: 10, wins: 0, forfeitWins: 1, byes: 0 },
    D: { points: -1, forfeits: 1, losses: 0, missed: 0 },
    E: { points: 7, byes: 1, played: 0 },
    F: { points: 2, missed: 1, byes: 0 },
  });
  const returned = change(play(competition, 1), 'A', { active: true });
  expect(draft(returned).games.flatMap(playersOf)).toContain('A');
  expect(standings(returned).find((line) => line.entrant === 'A')).toMatchObject({ points: 12, missed: 1 });
});

test('pairing twice gives one round, and no second until its results are in', () => {
  const competition = event(12, { seeding: 'random' });
  expect(draft(competition)).toEqual(draft(competition));
  expect(meetingsIn(draft({ ...competition, seed: 2 }))).not.toBe(meetingsIn(draft(competition)));
  expect(pairNextRound(publish(competition, draft(competition), () => null))).toMatchObject({
    code: 'roundUnfinished',
    message: 'Round 1 still has 6 games with no result.',
  });
});

test('seeding by rating sets the top half against the bottom half, and gives the lowest the bye', () => {
  const field = [...'EDCBA'].map((id, at) => entrant(id, { rating: 1000 + at }));
  expect(meetingsIn(draft(event(field, { seeding: 'rating' })))).toBe('A-C B-D E');
});

test('a player gets the side that he brings, or else the side that he is due', () => {
  const armies = [entrant('A', { side: 'axis' }), entrant('B', { side: ' Allies' })];
  expect(draft(event(armies, { sideNames: ['Allies', 'Axis'] })).games[0]).toMatchObject({
    first: 'B',
    second: 'A',
  });
  expect(draft(event('ABCD', {}, ['A>B C<D'])).games.map(({ first }) => first)).toEqual(['D', 'B']);
});

test('players get tables that they have not had', () => {
  const games = play(event(40, { rounds: 5 }), 5, atRandom(randomOf(3))).rounds.flatMap(
    (round) => round.games,
  );
  const visits = games
    .filter((game) => !game.result!.outcome.includes('Forfeit'))
    .flatMap((game) => playersOf(game).map((id) => `${id} ${game.table}`));
  expect(new Set(visits).size).toBe(visits.length);
  expect(new Set(games.slice(-20).map(({ table }) => table))).toEqual(
    new Set(Array.from({ length: 20 }, (_, at) => at + 1)),
  );
});

test("an organiser's swap is warned about", () => {
  const field = [...'ABCDE'].map((id) => entrant(id, { club: id < 'C' ? 'North' : null }));
  const competition = event(field, { clubMatesApart: 2 }, ['A>B C>D E']);
  const round = roundOf('D-A B-E C', 2);
  expect(kindsOf(competition, valueOf(swapPlayers(competition, round, 'D', 'B')))).toEqual(
    expect.arrayContaining(['rematch', 'clubMates', 'repeatTable']),
  );
  expect(kindsOf(competition, valueOf(swapPlayers(competition, round, 'E', 'C')))).toContain('repeatBye');
  expect(swapPlayers(competition, round, 'A', 'Z').ok).toBe(false);
  const changed = change(change(competition, 'F', {}), 'B', { active: false });
  expect(
    draftWarnings(changed, round)
      .slice(0, 2)
      .map(({ message }) => message),
  ).toEqual(['B has dropped, but is paired.', 'F is not paired, and will miss the round.']);
});

test('among 4,095 players the priorities still hold, down to the last', () => {
  const field = Array.from({ length: 4095 }, (_, at) => entrant(`P${at}`, { club: `Club ${at % 7}` }));
  const competition = play(event(field, { clubMatesApart: 3 }), 1);
  const round = draft(competition);
  const scores = new Map(standings(competition).map((line) => [line.entrant, line.points]));
  expect(kindsOf(competition, round)).toEqual([]);
  expect(
    round.games.filter(({ first, second }) => second && scores.get(first) !== scores.get(second)),
  ).toEqual([]);
  expect(scores.get(round.games.at(-1)!.first)).toBe(0);
});
