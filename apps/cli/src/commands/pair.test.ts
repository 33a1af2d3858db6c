import { commandWith, scratchFiles } from '../testing/run';

const run = commandWith([]);
const file = scratchFiles();
const players = file('players.csv', 'name,club\nAnne,North\nBob,North\nCyd,South\nDee,South\n');
const results = (rows: string) => file('results.csv', `round,player,opponent,result\n${rows}`);

async function pair(...args: string[]) {
  const { pairs, bye, warnings } = JSON.parse((await run('pair', ...args, '--json')).out);
  return { pairs: (pairs as string[][]).map((names) => names.sort().join('-')).sort(), bye, warnings };
}

test('the first round keeps club-mates apart, and a seed repeats it', async () => {
  const draws = await Promise.all(
    ['1', '1', '2', '3', '4', '5'].map(async (seed) => (await pair(players, '--seed', seed)).pairs.join()),
  );
  expect(draws[0]).toBe(draws[1]);
  expect(new Set(draws)).toEqual(new Set(['Anne-Cyd,Bob-Dee', 'Anne-Dee,Bob-Cyd']));
});

test('a later round avoids rematches, and warns when it cannot', async () => {
  const two = '1,Anne,Bob,win\n1,Cyd,Dee,win\n2,Anne,Cyd,draw\n2,Bob,Dee,loss\n';
  expect(await pair(players, '--results', results(two))).toEqual({
    pairs: ['Anne-Dee', 'Bob-Cyd'],
    bye: null,
    warnings: expect.not.arrayContaining([expect.stringContaining('rematch')]),
  });
  const { warnings } = await pair(players, '--results', results(`${two}3,Anne,Dee,win\n3,Bob,Cyd,win`));
  expect(warnings.filter((warning: string) => warning.includes('rematch'))).toHaveLength(2);
});

test('a player who is no longer listed has dropped, and his results stand', async () => {
  const paired = await pair(players, '--results', results('1,Anne,Bob,win\n1,Cyd,Xavier,win\n1,Dee,,win'));
  expect(paired.warnings[0]).toMatch('Xavier has results but is not among the players');
  expect(paired.pairs.join('-').split('-').sort()).toEqual(['Anne', 'Bob', 'Cyd', 'Dee']);
});

test('without --json it prints the tables and the bye', async () => {
  const rated = file('rated.csv', 'name;rating\nAnne;1700\nBob;1600\nCyd;1500');
  expect((await run('pair', rated)).out).toBe(
    'Round 1, seed 1\n\nTable  First side  Second side\n1      Anne        Bob\nBye    Cyd\n',
  );
});

test.each([
  [() => [file('twice.csv', 'name\nAnne\nBob\nanne')], 'twice.csv: row 4 (anne): Row 2 has the same name.'],
  [() => [file('one.csv', 'name\nAnne')], 'one.csv: A round needs at least two players'],
  [() => [file('absent.csv')], 'there is no such file'],
  [
    () => [file('crowd.csv', `name${Array.from({ length: 4097 }, (_, at) => `\nP${at}`).join('')}`)],
    'The limit is 4,096 players.',
  ],
  [() => [players, '--results', results('1,Ann,Bob,win')], 'Ann is not among the players. Is it Anne?'],
  [() => [players, '--results', results('1,Anne,Bob,')], 'Round 1 still has 1 game with no result.'],
])('failure %# names its cause', async (args, words) => {
  expect(await run('pair', ...args(), '--json')).toEqual({
    code: 1,
    out: '',
    err: expect.stringContaining(words),
  });
});
