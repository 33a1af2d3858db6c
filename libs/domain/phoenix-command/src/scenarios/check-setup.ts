import {
  idsOf,
  listed,
  opponentOf,
  problemIf,
  SIDES,
  type Problem,
  type Setup,
  type Side,
} from '@sandtable/battle';
import { isPointOnTable, outlineOf, polygonsMeet, type Point } from '@sandtable/battlefield';
import { battlefieldOf } from '../battlefield/battlefield-for';
import { groundOf, pieceFor } from '../battlefield/ground';
import { faultInPlaces } from '../battlefield/routes';
import { objectionToRoute } from '../rules/actions';
import { objectionToTrigger } from '../rules/legality';
import { stragglersOf } from '../rules/stragglers';
import type { Scenario, UnitFile } from '../schemas/scenario';
import { figureIdOf, initialState } from '../state/initial-state';
import { forceOf, unitsOf, type State } from '../state/state';
import type { Pack } from '../tables/pack-schema';

type Path = Problem['path'];

const RANKS = { squad: 1, platoon: 2, company: 3 };

function unknown(id: string | undefined, rows: { id: string }[], path: Path): Problem[] {
  if (id === undefined || rows.some((row) => row.id === id)) return [];
  return [{ path, message: `The table pack has no "${id}". Choose ${listed(idsOf(rows), 'or')}` }];
}

function unitsIn({ sides }: Scenario): { side: Side; unit: UnitFile; path: Path }[] {
  return SIDES.flatMap((side) =>
    sides[side].units.map((unit, index) => ({ side, unit, path: ['sides', side, 'units', index] })),
  );
}

function figuresIn(
  scenario: Scenario,
): { side: Side; id: string; file: UnitFile['figures'][number]; path: Path }[] {
  return unitsIn(scenario).flatMap(({ side, unit, path }) =>
    unit.figures.map((file, index) => ({
      side,
      file,
      id: figureIdOf(unit, index),
      path: [...path, 'figures', index],
    })),
  );
}

function idProblems(scenario: Scenario): Problem[] {
  const named = [
    ...scenario.objectives.map(({ id }, index) => ({ id, path: ['objectives', index] })),
    ...SIDES.flatMap((side) =>
      scenario.sides[side].formations.map(({ id }, index) => ({
        id,
        path: ['sides', side, 'formations', index],
      })),
    ),
    ...unitsIn(scenario).map(({ unit, path }) => ({ id: unit.id, path })),
    ...figuresIn(scenario),
  ];
  const seen = new Set<string>();
  return named.flatMap(({ id, path }) =>
    problemIf(seen.size === seen.add(id).size, [...path, 'id'], `The id "${id}" is already taken`),
  );
}

function equipmentProblems(
  pack: Pack,
  file: Partial<Pick<UnitFile, 'grade' | 'armour' | 'weapons'>>,
  path: Path,
): Problem[] {
  return [
    ...unknown(file.grade, pack.grades, [...path, 'grade']),
    ...unknown(file.armour, pack.armour, [...path, 'armour']),
    ...(file.weapons ?? []).flatMap((id, index) => unknown(id, pack.weapons, [...path, 'weapons', index])),
  ];
}

function parentProblems(
  { sides }: Scenario,
  side: Side,
  parent: string | undefined,
  rank: number,
  path: Path,
): Problem[] {
  const above = sides[side].formations.find(({ id }) => id === parent);
  const isWrong = parent !== undefined && (!above || RANKS[above.echelon] <= rank);
  return problemIf(isWrong, [...path, 'parent'], `This side has no larger formation "${parent}"`);
}

function unitProblems(
  scenario: Scenario,
  { side, unit, path }: ReturnType<typeof unitsIn>[number],
): Problem[] {
  const trigger = unit.standingOrder && objectionToTrigger(unit.standingOrder);
  const points = unit.commandPoints + Number(unit.prepared);
  return [
    ...parentProblems(scenario, side, unit.parent, 0, path),
    ...problemIf(
      unit.hero && (unit.figures.length > 1 || unit.parent),
      [...path, 'hero'],
      'A hero is one figure, in no formation',
    ),
    ...problemIf(
      points > unit.commandRating,
      [...path, 'commandPoints'],
      `With any reserve, this is more than the Command Rating of ${unit.commandRating}`,
    ),
    ...problemIf(trigger, [...path, 'standingOrder'], trigger?.message.slice(0, -1) ?? ''),
  ];
}

function missingPlaces(scenario: Scenario): Problem[] {
  const message = 'A mapped table needs this';
  return [
    ...problemIf(!scenario.map, ['map'], message),
    ...figuresIn(scenario).flatMap(({ file, path }) => problemIf(!file.at, [...path, 'at'], message)),
    ...scenario.objectives.flatMap(({ at }, index) => problemIf(!at, ['objectives', index, 'at'], message)),
  ];
}

function placeProblems(scenario: Scenario, state: State): Problem[] {
  const { table } = state;
  if (!table) return [];
  const ground = groundOf(state, table);
  const offTable = (point: Point | null, path: Path): Problem[] =>
    problemIf(point && !isPointOnTable(table, point), path, 'This is off the table');
  const stragglers = new Set(
    unitsOf(state).flatMap((unit) => idsOf(stragglersOf(state, battlefieldOf(state), unit))),
  );
  return [
    ...state.objectives.flatMap(({ at }, index) => offTable(at, ['objectives', index, 'at'])),
    ...state.forces.flatMap(({ side, formingUpPoint }) =>
      offTable(formingUpPoint, ['sides', side, 'formingUpPoint']),
    ),
    ...problemIf(
      polygonsMeet(forceOf(state, 'blue').zone, forceOf(state, 'red').zone),
      ['sides', 'red', 'zone'],
      "This overlaps the other side's zone",
    ),
    ...figuresIn(scenario).flatMap(({ side, id, path }) => {
      const { zone } = forceOf(state, side);
      // Neither side sees the other while it deploys, so it could put a figure down on one who is fixed.
      const isInTheWay =
        zone.length === 0 &&
        polygonsMeet(outlineOf(pieceFor(ground, id)), forceOf(state, opponentOf(side)).zone);
      const fault = objectionToRoute(
        state,
        faultInPlaces(ground, [pieceFor(ground, id)], zone.length > 0 ? zone : undefined),
      );
      return [
        ...problemIf(fault, [...path, 'at'], fault?.message.slice(0, -1) ?? ''),
        ...problemIf(isInTheWay, [...path, 'at'], "This is inside the other side's zone"),
        ...problemIf(stragglers.has(id), [...path, 'at'], "This is outside his leader's Command Distance"),
      ];
    }),
  ];
}

export function checkSetup(setup: Setup<Scenario, Pack>): Problem[] {
  const { scenario, pack, table } = setup;
  const problems = [
    ...idProblems(scenario),
    ...SIDES.flatMap((side) =>
      scenario.sides[side].formations.flatMap(({ parent, echelon }, index) =>
        parentProblems(scenario, side, parent, RANKS[echelon], ['sides', side, 'formations', index]),
      ),
    ),
    ...unitsIn(scenario).flatMap((each) => [
      ...unitProblems(scenario, each),
      ...equipmentProblems(pack, each.unit, each.path),
    ]),
    ...figuresIn(scenario).flatMap(({ file, path }) => equipmentProblems(pack, file, path)),
    ...(scenario.map?.terrain ?? []).flatMap(({ material }, index) =>
      unknown(material, pack.materials, ['map', 'terrain', index, 'material']),
    ),
    ...(table === 'mapped' ? missingPlaces(scenario) : []),
  ];
  // The state can be built only from a scenario whose references hold.
  return problems.length > 0 ? problems : placeProblems(scenario, initialState(setup));
}
