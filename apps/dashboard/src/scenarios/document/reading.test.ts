import { fieldName, prepareSetup } from '@sandtable/battle';
import { EXAMPLE, parsed, RULESETS } from '../../games/editor-kit/testing/example';
import { withDefaults, withoutDefaults } from '../../games/editor-kit/fields';
import { withValue, type ScenarioFile } from '../../games/editor-kit/paths';
import { problemsIn } from '../../games/editor-kit/problems';
import { readScenario } from './reading';

const [armour] = RULESETS;
const lineOf = (part: string) => EXAMPLE.slice(0, EXAMPLE.indexOf(part)).split('\n').length;

test('the example in the docs is ready to play', () => {
  expect(prepareSetup(RULESETS, { scenario: { text: EXAMPLE } })).toMatchObject({
    ok: true,
    setup: { scenario: { name: 'The Copse' } },
  });
});

test.each([
  ['turnLimit: 6', 'turnLimit: soon', 'turnLimit', false],
  ['width: 36', 'width: 1000000000', 'map.width', false],
  ['ruleset: armour-battles', 'ruleset: chess', 'ruleset', false],
  ['reserve: true', 'reserve: true, veteran: true', 'sides.blue.units[1].veteran', false],
  ['type: m4-75', 'type: t-34', 'sides.blue.units[0].type', true],
  ['[36, 14]', '[50, 14]', 'map.terrain[1].points[1]', true],
  ['name: US Patrol', 'name: ""', 'sides.blue.name', true],
])('"%s" written as "%s" is a mistake in %s; the editor can open it: %s', (right, wrong, field, opens) => {
  const { mistakes, file } = readScenario(RULESETS, EXAMPLE.replace(right, wrong));
  expect(mistakes.map(({ path, line }) => [fieldName(path), line])).toEqual([[field, lineOf(right)]]);
  expect(file !== undefined).toBe(opens);
});

test('one side’s places are judged while the other is still empty', () => {
  const empty = withValue(parsed(EXAMPLE), ['sides', 'red', 'units'], []);
  const strayed = withValue(empty, ['sides', 'blue', 'units', 0, 'at', 'x'], 18);
  expect(problemsIn(armour, strayed, armour.pack).map(({ message }) => message)).toEqual([
    'It has no units yet',
    expect.stringMatching(/^Able reaches 19/),
  ]);
});

describe.each(RULESETS.flatMap((ruleset) => ruleset.scenarios.map((scenario) => ({ ruleset, scenario }))))(
  '$scenario.id',
  ({ ruleset, scenario }) => {
    test('on a table that is shrunk, lists the troops who are stranded as well as the terrain', () => {
      const small = withValue(withValue({ ...scenario }, ['map', 'width'], 12), ['map', 'depth'], 12);
      const fields = problemsIn(ruleset, small, ruleset.pack).map(({ path }) => fieldName(path));
      expect(fields).toContainEqual(expect.stringMatching(/^map\.terrain/));
      expect(fields).toContainEqual(expect.stringMatching(/^sides\.\w+\.units.*\.at$/));
    });

    test('is the same scenario with its defaults left out, and has no problems', () => {
      const file = withoutDefaults(ruleset.schemas.scenario, scenario) as ScenarioFile;
      expect(file).not.toHaveProperty('format');
      expect(ruleset.schemas.scenario.parse(file)).toEqual(scenario);
      expect(withDefaults(ruleset.schemas.scenario, file)).toEqual(scenario);
      expect(problemsIn(ruleset, file, ruleset.pack)).toEqual([]);
    });
  },
);
