import { draftWarnings, nextSeason, standings, tiesOf, type Competition, type TieBreak } from '..';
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
} from '../testing/events';

const CHESS = { win: 1, draw: 0.5, bye: 1 };

function valuesOf(competition: Competition): Record<string, number[]> {
  return Object.fromEntries(
    standings(competition).map((line) => [line.entrant, line.tieBreaks.map(({ value }) => value)]),
  );
}

describe('an unplayed round', () => {
  const tieBreaks: TieBreak[] = ['buchholz', 'sonnebornBerger', 'victoryPoints'];

  test.each([CHESS, {}])('counts a bye as a win over an average opponent, at the points %j', (points) => {
    const { A, E } = valuesOf(event('ABCDE', { tieBreaks, points }, ['A>B:5:0 C>D E', 'A>C:5:0 E>D:5:0 B']));
    const win = 'win' in points ? 1 : 3;
    expect(A).toEqual([2 * win, 2 * win, 10]);
    // D lost both games, so all that E has comes from the bye.
    expect(E).toEqual([win, win, 10]);
  });

  test('counts as a draw for the opponents of a player who has left, and a forfeit as at most its absentee', () => {
    const { A, C } = valuesOf(
      event('ABCD', { tieBreaks: ['buchholz'], points: CHESS }, ['A>B C>>D', 'A>C D']),
    );
    expect({ A, C }).toEqual({ A: [0.5 + 1], C: [1 + 2] });
  });

  test('is a game like any other where all play all', () => {
    expect(
      valuesOf(event('ABC', { format: 'roundRobin', tieBreaks: ['sonnebornBerger'] }, ['A>>B C', 'B>C A'])).A,
    ).toEqual([3]);
  });

  test.each([
    ['fide', 'B'],
    ['ignored', 'A'],
  ] as const)('by the rule %s, puts %s first when A beat B and then dropped', (unplayedRounds, first) => {
    const played = event('ABC', { tieBreaks: ['headToHead'], unplayedRounds }, ['A>B', 'B>C']);
    expect(standings(change(played, 'A', { active: false }))[0]).toMatchObject({ entrant: first, place: 1 });
  });
});

test('a half-point bye leaves a player out of one round, and is not their turn at the bye', () => {
  const start = change(event('ABCD'), 'D', { halfPointByes: [1] });
  const round = draft(start);
  expect(meetingsIn(round)).toBe('A-B C D');
  expect(draftWarnings(start, round)).toEqual([]);
  const after = publish(start, round);
  expect(standings(after).find((line) => line.entrant === 'D')!.points).toBe(1);
  expect(draft(after).games.every(({ second }) => second)).toBe(true);
});

test('a late entrant does not get the bye on arrival', () => {
  for (let seed = 0; seed < 20; seed++) {
    const late = change(play({ ...event(6), seed }, 1, atRandom(randomOf(seed))), 'Late', {});
    expect(draft(late).games.find(({ second }) => !second)!.first).not.toBe('Late');
  }
});

test('a tie at a cut is warned of until an organiser has chosen', () => {
  const level = event('ABC', { topCut: 2 }, ['A>B C', 'B>C A', 'C>A B']);
  expect(draftWarnings(level, draft(level))[0]).toMatchObject({
    kind: 'tie',
    message: expect.stringMatching(/A, B and C are level.*A and B will make the cut/),
  });
  const chosen = [...'CAB'].reduce((all, id, at) => change(all, id, { tieRank: at + 1 }), level);
  expect(draft(chosen).seeds).toEqual(['C', 'A']);
  expect(tiesOf(chosen)).toMatchObject([{ chosen: true }]);
  expect(standings(chosen).map(({ place }) => place)).toEqual([1, 1, 1]);
  expect(tiesOf(change(level, 'C', { active: false }))).toEqual([]);
});

describe('a league of three divisions of four', () => {
  const field = [...'ABCDEFGHIJKL'].map((id, at) => entrant(id, { division: 1 + Math.floor(at / 4) }));
  const finished = play(event(field, { format: 'league' }));

  test.each([
    ['', 'ABCE DFGI HJKL'],
    ['E', 'ABCF DGHI JKL'],
    ['A', 'BCDE FGHI JKL'],
    ['D', 'ABCE FGHI JKL'],
    ['AB', 'CDEF GHIJ KL'],
    ['I', 'ABCE DFGJ HKL'],
  ])('after "%s" have dropped, is next %s', (gone, expected) => {
    const left = [...gone].reduce((all, id) => change(all, id, { active: false }), finished);
    const next = nextSeason(left).filter(({ active }) => active);
    const members = (number: number) =>
      next.flatMap(({ id, division }) => (division === number ? [id] : [])).join('');
    expect([1, 2, 3].map(members).join(' ')).toBe(expected);
    expect(standings(left).filter((line) => line.movement && gone.includes(line.entrant))).toEqual([]);
  });
});
