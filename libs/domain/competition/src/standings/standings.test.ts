import { ratings, setUpWarnings, standings, winRates, type Outcome, type TieBreak } from '..';
import { event } from '../testing/events';
import { afterPeriod } from './ratings';

function table(field: string, tieBreaks: TieBreak[], rounds: string[]): string[] {
  return standings(event(field, { tieBreaks, unplayedRounds: 'ignored' }, rounds)).map(
    (line) =>
      `${line.place} ${line.entrant} ${line.points}: ${line.tieBreaks.map(({ value }) => value).join(' ')}`,
  );
}

test('every tie-break is shown for everybody, and can ignore unplayed rounds', () => {
  const all: TieBreak[] = ['strengthOfSchedule', 'buchholz', 'sonnebornBerger', 'victoryPoints'];
  expect(table('ABCDE', all, ['A>B:6:2 C=D:4:4 E', 'A>E:5:1 C>>B D'])).toEqual([
    '1 A 6: 0.75 3 3 11',
    '2 C 4: 2 4 2 4',
    '2 D 4: 2 4 2 4',
    '4 E 3: 3 6 0 1',
    '5 B 0: 3 6 0 2',
  ]);
});

test('a cycle of wins falls to the next tie-break', () => {
  expect(table('ABC', ['headToHead', 'victoryPoints'], ['A>B:1:0', 'B>C:2:0', 'C>A:3:0'])).toEqual([
    '1 C 3: 1 3',
    '2 B 3: 1 2',
    '3 A 3: 1 1',
  ]);
});

test('tie-breaks apply in their order, and head to head only among players who have all met', () => {
  const rounds = ['B>A:1:0', 'A>C:9:0'];
  expect(table('ABC', ['headToHead', 'victoryPoints'], rounds)[0]).toBe('1 B 3: 1 1');
  expect(table('ABC', ['victoryPoints', 'headToHead'], rounds)[0]).toBe('1 A 3: 9 0');
  expect(table('ABCDE', ['headToHead'], ['B>A D>E', 'A>C']).slice(0, 3)).toEqual([
    '1 A 3: 0',
    '1 B 3: 0',
    '1 D 3: 0',
  ]);
});

test('sums of decimal points that are equal tie', () => {
  const lines = standings(
    event('ABC', { points: { win: 0.3, draw: 0.1, bye: 0.2 }, tieBreaks: [] }, ['A>C B', 'B=C']),
  );
  expect(lines.map(({ place, points }) => [place, points])).toEqual([
    [1, 0.3],
    [1, 0.3],
    [3, 0.1],
  ]);
});

test.each([
  [event(1), 'at least two'],
  [event(4, { rounds: 4 }), 'will force rematches'],
  [event(9, { rounds: 3 }), '4 rounds leave only one'],
  [event(8, { topCut: 8 }), 'leaves out none'],
  [event(8, { points: { win: 0 } }), 'A win should score more'],
  [event(8, { seeding: 'rating' }), '8 players with none'],
])('set-up %# is warned of', (competition, words) => {
  expect(setUpWarnings(competition).map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});

describe('ratings', () => {
  const DAY = 86_400_000;
  const game = (id: string, day: number, outcome: Outcome) => ({
    id,
    at: day * DAY,
    first: 'A',
    second: 'B',
    outcome,
  });

  test("reproduce the worked example of Glickman's paper", () => {
    const against = (rating: number, deviation: number, score: number) => ({
      opponent: { rating, deviation, volatility: 0.06 },
      score,
    });
    const after = afterPeriod({ rating: 1500, deviation: 200, volatility: 0.06 }, [
      against(1400, 30, 1),
      against(1550, 100, 0),
      against(1700, 300, 0),
    ]);
    // The paper rounds as it goes, which moves its last digit.
    expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.01);
    expect(after.deviation).toBeCloseTo(151.52, 2);
    expect(after.volatility).toBeCloseTo(0.05999, 4);
  });

  test('follow the games in order of time, and pass over forfeits', () => {
    const [b, a] = ratings([
      game('late', 2, 'secondWon'),
      game('forfeit', 3, 'secondForfeited'),
      game('early', 1, 'firstWon'),
    ]);
    expect(a).toMatchObject({
      player: 'A',
      games: 2,
      provisional: true,
      history: [{ game: 'early' }, { game: 'late' }],
    });
    expect(a!.history[0]!.change).toBeCloseTo(162.31, 1);
    expect(a!.rating + b!.rating).toBeCloseTo(3000);
  });

  test('begin at the starting rating', () => {
    const [a, b] = ratings([game('1', 0, 'firstWon')], { A: 2100 });
    expect(a!.rating - a!.history[0]!.change).toBeCloseTo(2100);
    expect(b!.rating - b!.history[0]!.change).toBeCloseTo(1500);
    expect(a!.history[0]!.change).toBeLessThan(50);
  });

  test('move further after a long absence', () => {
    const changeAfter = (day: number) =>
      ratings([game('1', 0, 'draw'), game('2', day, 'firstWon')])[0]!.history[1]!.change;
    expect(changeAfter(3650)).toBeGreaterThan(changeAfter(1) + 5);
  });
});

test('win rates count played games, by scenario and side', () => {
  const outcomes: Outcome[] = ['firstWon', 'firstWon', 'draw', 'secondWon', 'firstForfeited'];
  expect(
    winRates(
      outcomes.map((outcome) => ({ scenario: 'Ford', firstSide: 'Attack', secondSide: 'Defence', outcome })),
    ),
  ).toEqual([
    { scenario: 'Ford', side: 'Attack', games: 4, wins: 2, draws: 1, losses: 1, winRate: 0.5 },
    { scenario: 'Ford', side: 'Defence', games: 4, wins: 1, draws: 1, losses: 2, winRate: 0.25 },
  ]);
});
