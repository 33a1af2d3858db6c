import { linkSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { scratchFiles } from '../testing/run';
import { writeAtomically } from './files';
import { withProgress } from './progress';

const file = scratchFiles();

test('a file is replaced whole, never written over, and no draft is left', async () => {
  mkdirSync(file('out'));
  linkSync(file('out/battle.json', 'old'), file('same-bytes'));
  await writeAtomically(file('out/battle.json'), 'new');
  expect(['out/battle.json', 'same-bytes'].map((name) => readFileSync(file(name), 'utf8'))).toEqual([
    'new',
    'old',
  ]);
  expect(readdirSync(file('out'))).toEqual(['battle.json']);
});

test('a file that cannot be written is named, with the cause', async () => {
  await expect(writeAtomically(file('nowhere/a.json'), '')).rejects.toThrow(
    'a.json: there is no such file or folder',
  );
});

test.each([
  [false, 'Game 3\n'],
  [true, '\rGame 1\rGame 2\rGame 3\r      \r'],
])('progress goes to standard error (on a terminal: %s)', (interactive, expected) => {
  let [shown, clock] = ['', 0];
  const terminal = { interactive, out: jest.fn(), err: (text: string) => (shown += text) };
  const work = (report: (status: string) => void) => {
    for (; clock <= 3000; clock += 1000) report(`Game ${clock / 1000}`);
  };
  withProgress(terminal, work, () => clock);
  expect([shown, terminal.out.mock.calls]).toEqual([expected, []]);
});
