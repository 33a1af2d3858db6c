import {
  draftWarnings,
  fixtures,
  isFinished,
  nextSeason,
  pairNextRound,
  plannedRounds,
  playersOf,
  setUpWarnings,
  splitIntoDivisions,
  standings,
  swapPlayers,
  type Competition,
} from '..';
import { change, draft, event, meetingsIn, play, publish, valueOf } from '../testing/events';

const gamesOf = ({ rounds }: Competition) =>
  rounds.flatMap(({ games }) => games).filter(({ second }) => second);
const meetingsOf = (competition: Competition) =>
  gamesOf(competition).map((game) => playersOf(game).sort().join(''));

test.each([2, 3, 4, 5, 6, 7, 8, 11, 12])(
  '%i players all meet once, and then once with sides changed',
  (count) => {
    const rounds = count - 1 + (count % 2);
    const single = play(event(count, { format: 'roundRobin' }));
    expect([single.rounds.length, gamesOf(single).length, new Set(meetingsOf(single)).size]).toEqual([
      rounds,
      (count * (count - 1)) / 2,
      (count * (count - 1)) / 2,
    ]);
    for (const { id } of single.entrants) {
      const firsts = gamesOf(single).filter(({ first }) => first === id).length;
      expect(Math.abs(2 * firsts - (count - 1))).toBe(1 - (count % 2));
    }
    expect(isFinished(single)).toBe(true);

    const double = event(count, { format: 'roundRobin', legs: 2 });
    expect(plannedRounds(double)).toBe(2 * rounds);
    expect(new Set(gamesOf(play(double)).map(({ first, second }) => `${first} ${second}`)).size).toBe(
      count * (count - 1),
    );
  },
);

test('a free round scores nothing', () => {
  const lines = standings(play(event('ABC', { format: 'roundRobin' })));
  expect(lines.map(({ points, byes }) => [points, byes])).toEqual([
    [6, 1],
    [3, 1],
    [0, 1],
  ]);
});

test('a player who drops keeps his results and forfeits the rest, and nobody else is moved', () => {
  const started = play(event('ABCD', { format: 'roundRobin' }), 1);
  const dropped = change(started, 'A', { active: false });
  expect(fixtures(dropped).map(meetingsIn)).toEqual(fixtures(started).map(meetingsIn));
  expect(standings(play(dropped)).find(({ entrant }) => entrant === 'A')).toMatchObject({
    wins: 1,
    forfeits: 2,
  });
});

test.each(['ABCD', 'ABCDE'])('a late entrant and a swap still leave %s and Z meeting once each', (field) => {
  const started = change(play(event(field, { format: 'roundRobin' }), 1), 'Z', {});
  const round = draft(started);
  const finished = play(publish(started, valueOf(swapPlayers(started, round, round.games[0]!.first, 'Z'))));
  expect(new Set(meetingsOf(finished)).size).toBe((field.length * (field.length + 1)) / 2);
  expect(pairNextRound(finished)).toMatchObject({ code: 'finished' });
});

test('a field too large for all to play all is warned of and refused', () => {
  const competition = event(129, { format: 'roundRobin' });
  expect(setUpWarnings(competition)[0]!.message).toMatch('At most 128');
  expect(pairNextRound(competition)).toMatchObject({ code: 'notAllowed' });
  expect(pairNextRound(event(128, { format: 'roundRobin' })).ok).toBe(true);
});

describe('a league', () => {
  const start = event('ABCDEFG', { format: 'league' });
  const league = { ...start, entrants: splitIntoDivisions(start, 2) };

  test('keeps games within divisions, and moves players up and down', () => {
    const finished = play(league);
    expect(meetingsOf(finished).sort().join(' ')).toBe('AB AC AD BC BD CD EF EG FG');
    expect(
      standings(finished).map((line) =>
        `${line.division}.${line.place} ${line.entrant} ${line.movement ?? ''}`.trim(),
      ),
    ).toEqual(['1.1 A', '1.2 B', '1.3 C', '1.4 D relegated', '2.1 E promoted', '2.2 F', '2.3 G']);
    expect(nextSeason(finished).map(({ division }) => division)).toEqual([1, 1, 1, 2, 1, 2, 2]);
  });

  test('pairs the next week while games are still open', () => {
    const open = publish(league, draft(league), () => null);
    expect(draft(open).number).toBe(2);
  });

  test('warns of a swap across divisions', () => {
    const swapped = valueOf(swapPlayers(league, draft(league), 'A', 'G'));
    expect(draftWarnings(league, swapped)[0]!.message).toMatch('different divisions');
  });
});
