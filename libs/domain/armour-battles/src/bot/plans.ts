import { isRefusal } from '@sandtable/battle';
import { inches, lastStandingPoint, pathUpTo, type Path } from '@sandtable/battlefield';
import { GOING, pieceFor, tableKnownTo } from '../battlefield/ground';
import { mappedBattlefield } from '../battlefield/mapped';
import { furthestAlong, route } from '../battlefield/routes';
import { cannotJoin, COMMAND_RANGE, largestGroup, readyUnits } from '../rules/command-groups';
import type { Unit } from '../schemas/forces';
import type { OrderOf } from '../schemas/orders';
import type { State } from '../schemas/state';
import type { Allowance } from '../schemas/terms';

// A cut path ends on a rounded point, which can tip it over a limit by a hair.
const MARGINS = [0, 2, inches(0.25)];

/** The longest legal move along a path, or undefined if the unit cannot get anywhere on it. */
export function moveAlong(
  view: State,
  unit: Unit,
  path: Path,
  allowance: Allowance,
  { facing, reversing = false }: { facing?: number; reversing?: boolean } = {},
): OrderOf<'Move'> | undefined {
  const table = tableKnownTo(view, unit.side);
  const piece = pieceFor(view, unit);
  const furthest = furthestAlong(table, piece, path, allowance, reversing);
  for (const margin of MARGINS) {
    const at = lastStandingPoint(table, piece, path, furthest - margin, GOING, facing);
    const order: OrderOf<'Move'> = {
      type: 'Move',
      unit: unit.id,
      path: pathUpTo(piece.pose, path, at),
      reversing,
    };
    if (facing !== undefined) order.facing = facing;
    if (!isRefusal(route(view, unit, order, allowance))) return order;
  }
  return undefined;
}

/** The units that could join this leader, nearest first. */
export function possibleFollowers(view: State, leader: Unit): Unit[] {
  if (leader.suppressed) return [];
  const awayOf = (unit: Unit): number =>
    view.ground ? (mappedBattlefield.commandDistance(view, leader, unit) ?? 0) : 0;
  // Most are too far away, and a refusal for each would cost more than all the rest.
  return readyUnits(view, leader.side)
    .map((unit) => ({ unit, away: awayOf(unit) }))
    .filter(({ unit, away }) => unit.id !== leader.id && away <= COMMAND_RANGE)
    .sort((a, b) => a.away - b.away)
    .map(({ unit }) => unit)
    .filter((unit) => (view.ground ? !cannotJoin(view, mappedBattlefield, leader, unit) : !unit.suppressed));
}

/** As many of `followers` as a group holds, in their order. */
export function fullGroup(leader: Unit, followers: readonly Unit[]): Unit[] {
  return followers.reduce(
    (group, unit) => (group.length < largestGroup([...group, unit]) ? [...group, unit] : group),
    [leader],
  );
}
