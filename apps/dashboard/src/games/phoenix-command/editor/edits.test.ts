import { phoenixCommand, scenarioSchema } from '@sandtable/phoenix-command';
import { moved, turned, type Shape } from '../../editor-kit/shapes';
import { valueAt, withValue, type ScenarioFile } from '../../editor-kit/paths';
import { problemsIn } from '../../editor-kit/problems';
import { RULESETS } from '../../editor-kit/testing/example';
import { withFormation, withoutFigure, withoutFormation, withUnit, withUnitCopied } from './edits';

const EMPTY: ScenarioFile = {
  ...{ ruleset: 'phoenix-command', id: 'test', name: 'Test', turns: 5 },
  map: { width: 30, depth: 20, terrain: [] },
  sides: { blue: { name: 'Blue', edge: 'west', units: [] }, red: { name: 'Red', edge: 'north', units: [] } },
};
const recruits = (size: number) => ({ size, grade: 'line', weapon: 'm16', base: 0.8 });
const blueOf = (file: ScenarioFile) => scenarioSchema.parse(file).sides.blue;
const problems = (file: ScenarioFile) => problemsIn(RULESETS[1], file, phoenixCommand.pack);
const opposed = withUnit(EMPTY, 'red', { x: 15, y: 2 }, recruits(1)).file;
const team = ['sides', 'blue', 'units', 0];

test.each([1, 2, 5, 10])('%i figures placed in a corner stand on the table, apart and in command', (size) => {
  const { file } = withUnit(opposed, 'blue', { x: 0, y: 20 }, recruits(size));
  expect(blueOf(file).units[0]!.figures).toHaveLength(size);
  expect(problems(file)).toEqual([]);
});

test('a team turns about its middle, and keeps its shape at the table’s edge', () => {
  const { file } = withUnit(opposed, 'blue', { x: 10, y: 10 }, recruits(3));
  const shape: Shape = {
    type: 'spots',
    paths: [0, 1, 2].map((index) => [...team, 'figures', index, 'at']),
    radius: 40,
    facing: 90,
  };
  const after = moved(turned(file, shape, 90), shape, { x: 9000, y: 0 });
  expect(blueOf(after).units[0]!.figures.map(({ at }) => at)).toEqual(
    [28.6, 27.2, 30].map((x) => ({ x, y: 10, facing: 180 })),
  );
});

test('a copy of a team shares no id with it', () => {
  const { file } = withUnit(opposed, 'blue', { x: 10, y: 10 }, recruits(2));
  const copy = withUnitCopied(withValue(file, [...team, 'figures', 0, 'id'], 'sergeant'), team);
  expect(valueAt(copy.file, copy.path)).toMatchObject({
    id: 'bravo',
    figures: [{ name: 'Bravo 1' }, { name: 'Bravo 2' }],
  });
  expect(problems(copy.file).filter(({ path }) => path.at(-1) === 'id')).toEqual([]);
});

test('a new formation takes in the loose teams, and passes them up when it is deleted', () => {
  const { file } = withUnit(opposed, 'blue', { x: 10, y: 10 }, recruits(4));
  const squad = withFormation(file, 'blue', blueOf(file), 'squad', 'Squad');
  const platoon = withFormation(squad.file, 'blue', blueOf(squad.file), 'platoon', 'Platoon');
  expect(blueOf(platoon.file)).toMatchObject({
    units: [{ parent: 'squad-1' }],
    formations: [{ parent: 'platoon-1' }, {}],
  });
  const after = withoutFormation(platoon.file, squad.path);
  expect(blueOf(after)).toMatchObject({
    units: [{ parent: 'platoon-1' }],
    formations: [{ id: 'platoon-1' }],
  });
  expect(problems(after)).toEqual([]);
});

test('a unit goes with its last figure', () => {
  const after = withoutFigure(opposed, ['sides', 'red', 'units', 0, 'figures', 0]);
  expect(valueAt(after, ['sides', 'red', 'units'])).toEqual([]);
});
