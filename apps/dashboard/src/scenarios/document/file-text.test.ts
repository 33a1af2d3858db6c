import fc from 'fast-check';
import { EXAMPLE, parsed, RULESETS } from '../../games/editor-kit/testing/example';
import { fileTextOf } from './file-text';
import {
  appended,
  listAt,
  movedFirst,
  valueAt,
  without,
  withValue,
  type Path,
  type ScenarioFile,
} from '../../games/editor-kit/paths';

const SHARING = `# The club's own.
name: Sharing # working title
zone: &zone [[0, 0], [9, 0], [9, 9]]
killZone: *zone
units:
  - &rifles
    id: alpha
    grade: line
    hidden: true
    weapons: &kit [m16, grenade]
  # Bravo is short of men.
  - <<: *rifles
    id: bravo
  # Charlie is green.
  - id: charlie
    grade: green
    weapons: *kit
`;

function pathsIn(value: unknown, path: Path = []): Path[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => {
    const own = [...path, Array.isArray(value) ? Number(key) : key];
    return [own, ...pathsIn(part, own)];
  });
}

test('a file that was not edited comes back as it was', () => {
  const source = SHARING.replaceAll('\n', '\r\n');
  expect(fileTextOf(parsed(source), source)).toEqual({ text: source, format: 'yaml' });
});

test('an edit changes its own line and no other', () => {
  const { text } = fileTextOf(withValue(parsed(SHARING), ['name'], 'Shared'), SHARING);
  expect(text).toBe(SHARING.replace('Sharing', 'Shared'));
});

test('a comment stays with its item when the one before is deleted', () => {
  const edited = withValue(without(parsed(SHARING), ['units', 1]), ['units', 1, 'grade'], 'elite');
  const { text } = fileTextOf(edited, SHARING);
  expect(text).toContain('# Charlie is green.\n  - id: charlie\n    grade: elite\n    weapons: *kit');
  expect(text).not.toContain('Bravo');
});

test('editing an anchor leaves whatever shared it alone', () => {
  const edited = withValue(parsed(SHARING), ['units', 0, 'grade'], 'elite');
  const { units } = parsed(fileTextOf(edited, SHARING).text);
  expect(units.map(({ grade }: any) => grade)).toEqual(['elite', 'line', 'green']);
});

test('JSON stays JSON', () => {
  const original = RULESETS[1].scenarios[0]!;
  const edited = { ...original, name: 'A "new" name' };
  const { text, format } = fileTextOf(edited, JSON.stringify(original));
  expect([format, JSON.parse(text)]).toEqual(['json', edited]);
});

test.each([
  ['anchors and merges', SHARING],
  ['the docs’ example', EXAMPLE],
  ['no source', null],
])('after any edits to %s, the file reads back as the scenario', (_, source) => {
  const awkward = fc.constantFrom<unknown>(
    'no',
    '12',
    'a: b # c',
    '*kit',
    ' two\n\nlines\n',
    '',
    'Zoë, [1]',
    0.1,
    false,
    [],
    { x: 1 },
  );
  const edit = fc.record({
    at: fc.nat(),
    how: fc.constantFrom('set', 'remove', 'copy', 'first'),
    value: awkward,
  });
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 5 }), (edits) => {
      const edited = edits.reduce<ScenarioFile>(
        (file, { at, how, value }) => {
          const paths = pathsIn(file);
          const path = paths[at % paths.length];
          if (!path) return file;
          if (how === 'remove') return without(file, path);
          const list = path.slice(0, -1);
          if (how === 'set' || !Array.isArray(listAt(file, list))) return withValue(file, path, value);
          return (how === 'copy' ? appended(file, list, valueAt(file, path)) : movedFirst(file, path)).file;
        },
        parsed(source ?? EXAMPLE),
      );
      expect(parsed(fileTextOf(edited, source).text)).toEqual(edited);
    }),
    { seed: 1, numRuns: 150 },
  );
});
