import { planResults, readResults } from '.';
import type { Competition } from '..';
import { entrant, event, play, result } from '../testing/events';

const HEADING = 'round,player,opponent,result,player VP,opponent VP\n';

async function plan(competition: Competition, rows: string, heading = HEADING) {
  const planned = planResults(competition, (await readResults(heading + rows)).lines);
  return { ...planned, said: planned.rows.map(({ action, detail }) => `${action} ${detail}`.trim()) };
}

test('results are entered from either side, corrected, or left as they are', async () => {
  const competition = event('ABCDEFG', {}, ['A-B C>D:5:1 E>F:3:2 G']);
  const { said, results } = await plan(competition, 'Round 1,b,A,Won.,7,2\n1,C,D,½-½\n1.0,F,E,L\n1,G,BYE,');
  expect(said).toEqual(['add win, 7 to 2', 'change win, 5 to 1 → draw', 'none', 'none']);
  expect(results).toEqual([
    { round: 1, game: 1, result: result('secondWon', 2, 7) },
    { round: 1, game: 2, result: result('draw') },
  ]);
});

test('rounds played on paper are added in order, and a second import changes nothing', async () => {
  const rows = '2,A,C,double forfeit\n1,A,B,forfeit win\n1,B,A,forfeit loss\n1,C,,win';
  const { newRounds } = await plan(event('ABC'), rows);
  expect(
    newRounds.map(({ games }) => games.map((game) => [game.first, game.second, game.result?.outcome])),
  ).toEqual([
    [
      ['A', 'B', 'secondForfeited'],
      ['C', null, undefined],
    ],
    [['A', 'C', 'bothForfeited']],
  ]);
  expect(await plan({ ...event('ABC'), rounds: newRounds }, rows)).toMatchObject({
    results: [],
    newRounds: [],
  });
});

test.each([
  ['1,Anne,Cyd,win', 'Anne is not paired with Cyd in round 1.'],
  ['1,Anne,,win', 'Anne has no bye in round 1.'],
  ['1,Anen,Bob,win', 'Anen is not among the players. Is it Anne?'],
  ['1,Anne,Bob,1', 'must say win, draw, loss'],
  ['1,Anne,Bob,win\n1,Bob,Anne,win', 'Row 2 gives this game another result.'],
  ['2,Anne,Cyd,win\n2,Bob,Anne,win', 'Row 2 already gives one of these players a game in round 2.'],
  ['2,Anne,anne,win', 'are the same'],
  ['2,Anne,,loss', 'The opponent is missing.'],
  [',Anne,Bob,win', 'The round is missing.'],
  ['3,Anne,Bob,win', 'Round 2 must come before round 3.'],
  ['4,Anne,Bob,win', 'the last is round 3'],
])('%j is a problem', async (rows, words) => {
  const { said } = await plan(
    event(
      ['Anne', 'Bob', 'Cyd'].map((name) => entrant(name)),
      {},
      ['Anne-Bob Cyd'],
    ),
    rows,
  );
  expect(said.at(-1)).toMatch(/^problem/);
  expect(said.at(-1)).toContain(words);
});

test('victory points that could be read in two ways are not guessed at', async () => {
  const { said } = await plan(event('AB'), '1;A;B;win;1.250;0', HEADING.replaceAll(',', ';'));
  expect(said[0]).toContain('could mean 1.25 or 1250');
});

test('in a knockout, later rows are checked against the bracket as earlier rows leave it', async () => {
  const finished = play(event('ABCD', { format: 'knockout' }));
  const { said, notes } = await plan(finished, '1,D,A,win\n2,D,B,win');
  expect(said).toEqual(['change loss → win', 'add win']);
  expect(notes).toEqual([expect.stringContaining('no longer counts')]);
  expect((await plan(finished, '1,D,A,win\n2,A,B,win')).said[1]).toMatch('not paired');
});
