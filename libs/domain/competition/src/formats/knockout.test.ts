import {
  bracket,
  correctResult,
  isFinished,
  obstacleToPairing,
  placings,
  plannedRounds,
  roundName,
  setUpWarnings,
  standings,
  swapPlayers,
  type Competition,
  type Result,
} from '..';
import { change, draft, event, meetingsIn, play, publish, result, valueOf } from '../testing/events';

const knockout = (field: string) => event(field, { format: 'knockout' });
const placesOf = (competition: Competition) =>
  placings(competition)
    .map(({ entrant, place }) => `${place}${entrant}`)
    .join(' ');

/** Enters a result for `player`'s game, as they see it. */
function correct(competition: Competition, round: number, player: string, outcome: 'wins' | 'loses') {
  const game = competition.rounds[round - 1]!.games.find(({ first, second }) =>
    [first, second].includes(player),
  )!;
  const entered = result((game.first === player) === (outcome === 'wins') ? 'firstWon' : 'secondWon');
  const correction = valueOf(correctResult(competition, round, game.number, entered));
  return { ...correction, competition: { ...competition, rounds: correction.rounds } };
}

test('the top seeds get the byes and meet last', () => {
  const start = knockout('ABCDEF');
  expect(setUpWarnings(start)[0]!.message).toMatch('2 byes');
  expect(
    bracket(start).map(({ name, matches }) => [
      name,
      matches.map(({ upper, lower }) => `${upper?.seed ?? '?'}v${lower?.seed ?? '?'}`).join(' '),
    ]),
  ).toEqual([
    ['Quarter-finals', '1v? 4v5 2v? 3v6'],
    ['Semi-finals', '1v? 2v?'],
    ['Final', '?v?'],
  ]);
  const finished = play(start);
  expect(finished.rounds.map(meetingsIn)).toEqual(['A B C-F D-E', 'A-D B-C', 'A-B']);
  expect(placesOf(finished)).toBe('1A 2B 3C 3D 5E 5F');
  expect([isFinished(finished), obstacleToPairing(finished)?.code]).toEqual([true, 'finished']);
});

test.each<[Result, string | null, string]>([
  [result('draw', 3, 4), 'B', 'victoryPoints'],
  [result('draw', 4, 4), 'A', 'seed'],
  [result('firstForfeited'), 'B', 'forfeit'],
  [result('bothForfeited'), null, 'forfeit'],
])('%j sends %s on, by %s', (given, winner, decidedBy) => {
  const start = knockout('AB');
  expect(bracket(publish(start, draft(start), () => given))[0]!.matches[0]).toMatchObject({
    winner,
    decidedBy,
  });
});

test('a double forfeit gives the next opponent a bye, and a player who drops forfeits', () => {
  const start = knockout('ABCDEFGH');
  const played = publish(start, draft(start), ({ number }) =>
    result(number === 1 ? 'bothForfeited' : 'firstWon'),
  );
  const next = draft(change(played, 'B', { active: false }));
  expect(meetingsIn(next)).toBe('B-C D');
  expect(next.games[1]).toMatchObject({ first: 'B', result: { outcome: 'firstForfeited' }, table: null });
});

test('a swap in the first round changes the bracket, and later rounds allow none', () => {
  const start = knockout('ABCD');
  const played = publish(start, valueOf(swapPlayers(start, draft(start), 'B', 'D')));
  expect(meetingsIn(draft(played))).toBe('A-C');
  expect(swapPlayers(played, draft(played), 'A', 'C').ok).toBe(false);
});

test('a correction voids only the later games that it changes, and they come back as results name their players', () => {
  const corrected = correct(play(knockout('ABCDEFGH')), 1, 'H', 'wins');
  expect(corrected.reseated).toEqual([
    { round: 2, game: 1 },
    { round: 3, game: 1 },
  ]);
  expect(corrected.warnings).toHaveLength(2);
  expect(corrected.rounds.slice(1).map(meetingsIn)).toEqual(['B-C D-H', '']);
  expect(corrected.rounds[1]!.games.map((game) => game.result !== null)).toEqual([false, true]);
  expect(isFinished(corrected.competition)).toBe(false);

  const replayed = correct(corrected.competition, 2, 'H', 'wins').competition;
  expect(placesOf(correct(replayed, 3, 'H', 'wins').competition)).toMatch(/^1H 2B 3C 3D 5/);
});

describe('a top cut', () => {
  const swiss = event('ABCDEF', { rounds: 1, topCut: 4, tieBreaks: ['victoryPoints'] }, [
    'A>F:9:1 B>E:8:2 C>D:7:3',
  ]);

  test('takes the top of the table, passing over a player who has dropped', () => {
    expect(draft(swiss)).toMatchObject({ stage: 'cut', seeds: [...'ABCD'] });
    expect(draft(change(swiss, 'B', { active: false })).seeds).toEqual([...'ACDE']);
    expect([plannedRounds(swiss), roundName(swiss, draft(swiss))]).toEqual([3, 'Semi-finals']);
  });

  test('decides the placings, while no drop, entry or game in it changes the Swiss standings', () => {
    const semis = play(swiss, 1, () => result('secondWon'));
    const finished = play(change(change(semis, 'A', { active: false }), 'Z', {}));
    expect(standings(finished)).toEqual(standings(swiss));
    expect(placesOf(finished)).toBe('1C 2A 3B 4D 5E 6F');
  });

  test('is seeded again after a Swiss correction, unless it is under way', () => {
    const waiting = correct(
      play(swiss, 1, () => null),
      1,
      'F',
      'wins',
    );
    expect(waiting.rounds[1]!.seeds).toEqual([...'BCFD']);
    expect(meetingsIn(waiting.rounds[1]!)).toBe('B-D C-F');
    const underWay = correct(play(swiss, 1), 1, 'F', 'wins');
    expect([underWay.reseated, underWay.warnings[0]!.message]).toEqual([
      [],
      expect.stringContaining('keeps its seeds'),
    ]);
  });
});
