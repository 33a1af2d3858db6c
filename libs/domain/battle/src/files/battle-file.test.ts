import { concede, Duelling, shoot } from '../testing/duelling';
import { BATTLE_FORMAT, LARGEST_BATTLE_FILE, readBattleFile, writeBattleFile } from './battle-file';
import { problemInWords } from './problems';

const { entries } = new Duelling().by('blue', shoot, concede);
const annex = { players: { blue: 'Zoë' } };
const text = writeBattleFile(entries, annex);

test.each([
  ['as written', text],
  [
    'indented, with a mark and Windows line endings',
    `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`,
  ],
])('a file %s reads back', (_form, written) => {
  expect(readBattleFile(written)).toEqual({ ok: true, value: { format: BATTLE_FORMAT, entries, annex } });
});

test('the annex can be erased', () => {
  const erased = JSON.stringify({ format: BATTLE_FORMAT, entries });
  expect(readBattleFile(erased)).toMatchObject({ value: { entries, annex: {} } });
});

const withEntries = (list: string) => `{"format":"${BATTLE_FORMAT}","entries":[${list}]}`;

test.each([
  ['empty', ' \n', 'The file is empty'],
  ['cut short', text.slice(0, 500), 'it is not JSON'],
  ['something else', 'null', 'This is not a Sandtable battle file'],
  ['newer', text.replace('battle/1', 'battle/2'), 'the newer format sandtable-battle/2'],
  ['without entries', withEntries(''), 'The file has no entries'],
  ['damaged', text.replace('"seq":4', '"seq":"4"'), 'Entry 4 is damaged: seq: Invalid input'],
  ['unstorable', text.replace('Zoë', '\\ud800'), 'The annex is damaged: players.blue: Text may not hold'],
  ['too large', ' '.repeat(LARGEST_BATTLE_FILE + 1), 'larger than the limit of 32 MB'],
  ['one huge entry', withEntries(`"${'x'.repeat(5e6)}"`), 'Entry 1 is larger than the limit of 4 MB'],
  ['all mistakes', withEntries(`{"events":[${'0,'.repeat(2e5)}0]}`), 'Entry 1 is damaged'],
  ['nested without end', withEntries('['.repeat(1e5) + ']'.repeat(1e5)), 'Entry 1 is '],
])('a file that is %s is refused with the cause', (_what, written, expected) => {
  const read = readBattleFile(written);
  expect(read.ok || read.problems.map(problemInWords).join()).toContain(expected);
});
