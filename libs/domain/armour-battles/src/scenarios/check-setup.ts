import { listed, problemIf, SIDES, type Problem, type Side } from '@sandtable/battle';
import { bearingTo, isPointOnTable, type MapFile } from '@sandtable/battlefield';
import { deploymentProblem } from '../battlefield/deployment';
import { unitOf } from '../rules/forces';
import type { ArmourSetup, Scenario } from '../schemas/scenario';
import { initialState } from '../state/initial-state';

type Path = Problem['path'];

function repeatedIds(scenario: Scenario): Problem[] {
  const lists: [Path, { id: string }[]][] = [
    ...SIDES.map((side): [Path, { id: string }[]] => [['sides', side, 'units'], scenario.sides[side].units]),
    ...SIDES.map((side): [Path, { id: string }[]] => [
      ['sides', side, 'batteries'],
      scenario.sides[side].batteries,
    ]),
    [['objectives'], scenario.objectives],
  ];
  const seen = new Set<string>();
  return lists.flatMap(([path, items]) =>
    items.flatMap(({ id }, index) =>
      problemIf(seen.size === seen.add(id).size, [...path, index, 'id'], `"${id}" is used twice`),
    ),
  );
}

function unknownTypes(items: { type: string }[], rows: { id: string }[], path: Path): Problem[] {
  const known = rows.map(({ id }) => id);
  return items.flatMap(({ type }, index) =>
    problemIf(
      !known.includes(type),
      [...path, index, 'type'],
      `The table pack has no "${type}". It has ${listed(known) || 'none'}`,
    ),
  );
}

function forceProblems({ scenario, pack, table }: ArmourSetup, side: Side): Problem[] {
  const { units, batteries, mayHide } = scenario.sides[side];
  return [
    ...unknownTypes(units, pack.vehicles, ['sides', side, 'units']),
    ...unknownTypes(batteries, pack.batteries, ['sides', side, 'batteries']),
    ...units.flatMap(({ at, reserve, hidden }, index) => {
      const path = ['sides', side, 'units', index];
      return [
        ...problemIf(
          table === 'mapped' && !at && !reserve,
          path,
          'Give the unit a place with `at`, or `reserve: true`',
        ),
        ...problemIf(
          hidden && !mayHide,
          [...path, 'hidden'],
          'Only a side with `mayHide: true` can hide units',
        ),
        ...problemIf(hidden && reserve, [...path, 'hidden'], 'A reserve cannot be hidden'),
      ];
    }),
  ];
}

function mapProblems({ sides: { blue, red }, objectives }: Scenario, map: MapFile): Problem[] {
  const across = blue.edge === 'north' || blue.edge === 'south' ? map.depth : map.width;
  const depths = blue.deployDepth + red.deployDepth;
  return [
    ...problemIf(
      depths > across,
      ['sides', 'red', 'deployDepth'],
      `The zones are ${depths} inches deep together; the table is ${across}`,
    ),
    ...objectives.flatMap(({ x = -1, y = -1 }, index) =>
      problemIf(
        !isPointOnTable(map, { x, y }),
        ['objectives', index],
        'Give the objective an `x` and a `y` on the table',
      ),
    ),
  ];
}

function placementProblems(setup: ArmourSetup): Problem[] {
  const state = initialState(setup);
  return SIDES.flatMap((side) =>
    setup.scenario.sides[side].units.flatMap(({ id, reserve }, index) => {
      const message = reserve ? undefined : deploymentProblem(state, unitOf(state, id))?.message;
      return message ? [{ path: ['sides', side, 'units', index, 'at'], message }] : [];
    }),
  );
}

export function checkSetup(setup: ArmourSetup): Problem[] {
  const { scenario } = setup;
  const { blue, red } = scenario.sides;
  const isMapped = setup.table === 'mapped';
  const problems = [
    ...repeatedIds(scenario),
    ...SIDES.flatMap((side) => forceProblems(setup, side)),
    ...problemIf(
      Math.abs(bearingTo(blue.edge) - bearingTo(red.edge)) !== 180,
      ['sides', 'red', 'edge'],
      'The sides need opposite edges',
    ),
    ...problemIf(isMapped && !scenario.map, ['map'], 'A battle on a mapped table needs a map'),
  ];
  if (!isMapped || !scenario.map) return problems;
  // The state can be built only from a scenario whose references hold.
  const misplaced = problems.length === 0 ? placementProblems(setup) : [];
  return [...problems, ...mapProblems(scenario, scenario.map), ...misplaced];
}
