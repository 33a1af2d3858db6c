import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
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

test('a player who is no longer listed has dropped, and their results stand', async () => {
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

test('it says which column it took for what, and takes others', async () => {
  const czech = file('czech.csv', 'Jméno;Síla\nAnne;1700\nBob;1600');
  expect((await run('pair', czech)).err).toMatch(
    /No column was found for the name.*A +Jméno +Anne.*--column name=A/s,
  );
  const games = file('games.csv', 'Kolo;Player;Opponent;Result\n1;Ann;Bob;win');
  const options = ['--column', 'name=Jméno', '--column', 'round=A', '--match', 'Ann=Anne'];
  const { code, err } = await run('pair', czech, '--results', games, ...options);
  expect(err).toContain('czech.csv: Taking headings in row 1, name from A "Jméno".');
  expect(code).toBe(0);
});

test('it prints and writes the standings, with Buchholz and Sonneborn-Berger', async () => {
  const games = results('1,Anne,Bob,1-0\n1,Cyd,Dee,½-½\n2,Anne,Cyd,1-0\n2,Bob,Dee,1-0');
  const options = ['--results', games, '--points', '1,0.5,0', '--tie-breaks', 'buchholz'];
  const { out } = await run(
    'pair',
    players,
    ...options,
    '--standings',
    '--standings-file',
    file('table.csv'),
  );
  expect(readFileSync(file('table.csv'), 'utf8').trim().split('\r\n')).toEqual([
    'Place,Name,Points,Buchholz,Sonneborn-Berger,Won,Drawn,Lost,Byes',
    '1,Anne,2,1.5,1.5,2,0,0,0',
    '2,Bob,1,2.5,0.5,1,0,1,0',
    '3,Cyd,0.5,2.5,0.25,0,1,1,0',
    '4,Dee,0.5,1.5,0.25,0,1,1,0',
  ]);
  expect(out).toMatch(/^3 +Cyd +0.5 +2.5 +0.25 /m);
});

test('the built command reads a workbook in its thread', () => {
  execFileSync(process.execPath, ['tools/bundle.mjs', file('built')]);
  const workbook = 'libs/domain/competition/fixtures/sheets/libreoffice-event.xlsx';
  const args = [
    file('built/cli/sandtable.mjs'),
    'pair',
    workbook,
    '--results',
    workbook,
    '--standings',
    '--json',
  ];
  const { standings } = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' }));
  expect(standings[0]).toMatchObject({ name: 'Ann Alder', points: 3, victoryPoints: 12 });
}, 60_000);

test.each([
  [() => [players, '--column', 'nick=A'], 'There is no field "nick"'],
  [() => [players, '--results', results('1,Anne (late),Bob,win')], 'Is it Anne?'],
  [() => [players, '--points', '1,0'], 'three or four numbers'],
  [() => [players, '--standings-file', players], 'would be written over'],
  [() => [players, '--results', results('1,Xavier,Yves,win')], 'Xavier is not among the players.'],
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
