import { duel } from '../testing';
import { problemInWords } from './problems';
import { readDocument } from './document';
import { prepareSetup, type SetupRequest } from './setup';
import { decodeText } from './decode-text';

const SCENARIO = `ruleset: duel
id: dusk
name: Café “Dusk”
sides:
  blue:
    name: North
  red:
    name: South
`;

const prepare = (text: string, more?: Partial<SetupRequest>) =>
  prepareSetup([duel], { scenario: { text }, ...more });

function complaint(text: string, more?: Partial<SetupRequest>): string {
  const prepared = prepare(text, more);
  return prepared.ok ? 'none' : `${prepared.source}, ${prepared.problems.map(problemInWords).join('; ')}`;
}

function laughs(first: string): string {
  const levels = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n}, `.repeat(10)}]`);
  return [`l0: &l0 ${first}`, ...levels].join('\n');
}

test('a scenario gets its defaults, and the options and pack that were asked for', () => {
  expect(prepare(SCENARIO, { options: { hitsToWin: 5 }, pack: 'target: 2', table: 'real' })).toMatchObject({
    setup: {
      scenario: { summary: '', options: { hitsToWin: 5 } },
      pack: { target: 2 },
      table: 'real',
      dice: 'server',
    },
  });
});

test.each([
  [
    'a wrong type',
    SCENARIO.replace('South', '[1]'),
    'line 8, sides.red.name: Invalid input: expected string',
  ],
  [
    'a missing field',
    SCENARIO.replace('name: South', 'briefing: Hold'),
    'line 7, sides.red.name: This field is required',
  ],
  ['a misspelt field', `${SCENARIO}sumary: x`, 'line 9, sumary: There is no such field'],
  ['a repeated field', `${SCENARIO}id: noon`, 'line 9: "id" is given twice'],
  [
    "the ruleset's own check",
    SCENARIO.replace('South', 'North'),
    'line 8, sides.red.name: Both sides have this name',
  ],
  ['an unknown game', SCENARIO.replace('duel', 'chess'), 'line 1, ruleset: Invalid input: expected "duel"'],
  ['a NUL', SCENARIO.replace('South', '"a\\0"'), 'line 8, sides.red.name: Text may not hold a NUL'],
  ['a tab', SCENARIO.replace('  red', '\tred'), 'line 7: Tabs are not allowed'],
  ['a mistake in JSON', '{\n"ruleset": "duel",\n"id": 7\n}', 'line 3, id: Invalid input: expected string'],
  ['a stray bracket', '{\n"id": "a",\n"b": c\n}\n}', 'line 5: This } closes nothing'],
  ['a Markdown fence', `\`\`\`yaml\n${SCENARIO}\`\`\``, 'line 1: Remove the ``` lines'],
  ['a comment in JSON', '// Mine\n{\n"id": "a"\n}', 'line 1: A comment starts with #'],
  ['a no-break space', SCENARIO.replace('id: ', 'id:\u00a0'), 'line 2: This line has a no-break space'],
  ['two documents', `${SCENARIO}---\nid: noon`, 'line 9: A second document starts here'],
  ['nothing', '# To do\n', 'The file is empty'],
  ['too much', '#'.repeat(1_000_001), 'The file is larger than the limit of 1 MB'],
  ['endless brackets', '['.repeat(900_000), 'line 1: Nested more than 40 deep'],
  ['endless values', `[${'0,'.repeat(400_000)}]`, 'line 1: A file may hold up to 150000 values'],
  ['an alias of itself', 'a: &a [*a]', 'line 1: An alias may not be inside its own anchor'],
  [
    'aliases of aliases',
    laughs('[lol]'),
    'line 6: With its aliases written out, a file may hold up to 150000',
  ],
  [
    'aliases of an empty list',
    laughs('[]'),
    'line 7: With its aliases written out, a file may hold up to 150000',
  ],
  [
    'aliases of a long text',
    `a: &a ${'x'.repeat(400_000)}\nb: *a\nc: *a`,
    'line 3: With its aliases written out, the file is larger than the limit of 1 MB',
  ],
  ['endless aliases', `a: &a 1\nb: [${'*a,'.repeat(1001)}]`, 'line 2: A file may use up to 1000 aliases'],
])('%s is reported in its place', (_what, text, expected) => {
  expect(complaint(text)).toContain(`scenario, ${expected}`);
});

test('one anchor may be used a thousand times', () => {
  const read = readDocument(`a: &a [m16]\nb: [${'*a,'.repeat(1000)}]`);
  expect(read).toMatchObject({ value: { value: { b: Array(1000).fill(['m16']) } } });
});

test('brackets and stars inside text are only text', () => {
  const summary = `summary: |\n  ]] *a\noptions: { hitsToWin: 1 } # ]`;
  expect(prepare(SCENARIO.replace('South', '"}"') + summary)).toMatchObject({
    setup: { scenario: { summary: ']] *a\n' } },
  });
});

test('a mistake in the pack or the options is laid at their door', () => {
  expect(complaint(SCENARIO, { pack: '\ntarget: 9' })).toMatch(/^pack, line 2, target: Too big/);
  expect(complaint(SCENARIO, { options: { fog: true } })).toBe('options, fog: There is no such field');
  expect(complaint('', { scenario: { id: 'noon' } })).toBe(
    'scenario, There is no scenario "noon". Choose dawn',
  );
});

test.each([
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${SCENARIO}`)],
  ['UTF-16LE with a mark', Buffer.from(`\uFEFF${SCENARIO}`, 'utf16le')],
  ['UTF-16BE without one', Buffer.from(SCENARIO, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(SCENARIO.replace('“', '\x93').replace('”', '\x94'), 'latin1')],
  ['decomposed accents', Buffer.from(SCENARIO.normalize('NFD'))],
  ['Windows line endings', Buffer.from(SCENARIO.replaceAll('\n', '\r\n'))],
  ['old Mac line endings', Buffer.from(SCENARIO.replaceAll('\n', '\r'))],
])('a file in %s reads like the clean one', (_form, bytes) => {
  expect(prepare(decodeText(bytes))).toMatchObject({ setup: { scenario: { name: 'Café “Dusk”' } } });
});
